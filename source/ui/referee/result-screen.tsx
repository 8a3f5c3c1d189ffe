import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { otherSide, type Side } from '../../engine/tournament/moves';
import { entrantOf, namesIn } from '../../state/formats/game-view';
import { panelHolding } from '../../state/formats/panels';
import { canBeDrawn, gameAt, tournamentView } from '../../state/formats/view';
import { describeMatch, sideNames } from '../../state/formats/words';
import { wrap } from '../../text/width';
import { chosen } from '../components/list';
import { GamePage } from '../components/page';
import { Pane } from '../components/pane';
import { Line, Lines, Muted } from '../components/text';
import { useArea } from '../display';
import { fitted } from '../drawing/short-names';
import { Overview } from '../formats/overview';
import { useRecord, type ScreenProps } from '../store';
import { colors } from '../theme';
import { GamesColumn } from './games-column';
import { refereeLayout } from './layout';

const FORFEITS = 'For a forfeit: ← or → to whoever gives up, then x. If both do: b.';
/** A pointer, a key, a side's name and half of what is between the two players. */
const AROUND_NAME = 19;
const LOWEST_PANEL = 9;

/** The question of who won, under the games and the overview, which stay in view. */
export function ResultScreen({ screen }: ScreenProps<'result'>): ReactNode {
  const record = useRecord('tournament');
  const view = tournamentView(record);
  const { width, height } = useArea();
  const game = gameAt(view, screen);
  const names = namesIn(game, view.names);
  const sides = sideNames(record);
  const orDraw = canBeDrawn(view, game) ? ', d for a draw' : '';
  const question = {
    winner: `Press 1 for ${names[0]}, 2 for ${names[1]}${orDraw}, or s to type a score.`,
    score: `Type the score, with ${names[0]} first, such as ${view.exampleScore}.`,
    'written-result': `Type 1 or 2 for the winner, or ${view.exampleScore}, and then Enter${orDraw && '. Press d for a draw'}.`,
  }[screen.asksFor];
  const forfeits =
    screen.side === undefined
      ? FORFEITS
      : `x is a forfeit by ${names[screen.side]}, and so a win for ${names[otherSide(screen.side)]}.`;
  const hints = [question, forfeits].flatMap((hint) => wrap(hint, width - 2));
  const isTyping = screen.asksFor !== 'winner';
  const strip = { width, height: hints.length + (isTyping ? 5 : 4) };
  const { list, panel } = refereeLayout({ width, height: height - strip.height }, view);
  const player = (at: Side): ReactNode => (
    <Text bold {...chosen(screen.side === at)}>
      {screen.side === at ? '❯' : ' '} <Text color={colors.gold}>{at + 1}</Text>{' '}
      {fitted(view.names, entrantOf({ game, side: at }), Math.floor(width / 2) - AROUND_NAME)}
      {sides && <Muted> ({sides[at]})</Muted>}
    </Text>
  );
  return (
    <GamePage status={describeMatch(record, game)}>
      {panel.height >= LOWEST_PANEL && (
        <>
          <GamesColumn
            record={record}
            size={list}
            index={view.choices.findIndex((choice) => choice.game === game)}
          />
          <Overview
            view={view}
            panel={panelHolding(view, game)}
            focus={{ game, isMarked: true }}
            size={panel}
            champion="if-room"
          />
        </>
      )}
      <Pane {...strip} title="Who won?" tone="accent" isCentred>
        <Line>
          {player(0)}
          <Muted>
            {record.setup.bestOf > 1 && screen.asksFor !== 'score'
              ? `    ${game.score.join('–')}  `
              : '    v  '}
          </Muted>
          {player(1)}
        </Line>
        {isTyping && (
          <Line
            bold
            color={colors.gold}
          >{`${screen.asksFor === 'score' ? 'Score' : 'Result'}: ${screen.typed}_`}</Line>
        )}
        <Box marginTop={1} flexDirection="column" alignItems="center">
          <Lines lines={hints} />
        </Box>
      </Pane>
    </GamePage>
  );
}
