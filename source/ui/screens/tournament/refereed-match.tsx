import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { boardHolding } from '../../../state/tournament/boards';
import { entrantOf, namesIn } from '../../../state/tournament/game-view';
import { sideNames } from '../../../state/tournament/sides-and-boards';
import { canBeDrawn, gameAt, type Side, tournamentView } from '../../../state/tournament/view';
import { describeMatch } from '../../../state/tournament/words';
import { wrap } from '../../../text/width';
import { chosen } from '../../components/list';
import { GamePage } from '../../components/page';
import { Pane } from '../../components/pane';
import { Line, Muted } from '../../components/text';
import { useArea } from '../../display';
import { type ScreenProps, useRecord } from '../../store';
import { colors } from '../../theme';
import { Board } from './board';
import { GamesColumn } from './games-column';
import { tournamentLayout } from './layout';
import { fitted } from './name-pair';

const FINISH_SCORE = 'That looks like a score, so nobody has won yet. Finish it and press Enter.';
const FORFEITS = 'For a forfeit: ← or →, then x. If both forfeit: b.';
/** A pointer, a key, a side's name and half of what is between the two players. */
const AROUND_NAME = 19;
const LOWEST_BOARD = 9;

/** The question of who won, under the games and the board, which stay in view. */
export function RefereedMatch({ screen }: ScreenProps<'match'>): ReactNode {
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
    'rest-of-score': FINISH_SCORE,
  }[screen.asksFor];
  const hints = [question, FORFEITS].flatMap((hint) => wrap(hint, width - 2));
  const isTyping = screen.asksFor !== 'winner';
  const strip = { width, height: hints.length + (isTyping ? 5 : 4) };
  const { side, board } = tournamentLayout({ width, height: height - strip.height }, record, []);
  const player = (at: Side): ReactNode => (
    <Text bold {...chosen(screen.side === at)}>
      {screen.side === at ? '❯' : ' '} <Text color={colors.gold}>{at + 1}</Text>{' '}
      {fitted(view.names, entrantOf({ game, side: at }), Math.floor(width / 2) - AROUND_NAME)}
      {sides && <Muted> ({sides[at]})</Muted>}
    </Text>
  );
  return (
    <GamePage status={describeMatch(record, game)}>
      {board.height >= LOWEST_BOARD && (
        <>
          <GamesColumn
            record={record}
            size={side}
            index={view.choices.findIndex((choice) => choice.game === game)}
          />
          <Board
            view={view}
            board={boardHolding(view, game)}
            focus={{ game, isMarked: true, showsSeeds: false }}
            size={board}
            favoursChampion={false}
          />
        </>
      )}
      <Pane {...strip} title="Who won?" tone="accent" isCentred>
        <Line>
          {player(0)}
          <Muted>
            {record.setup.bestOf > 1 && !isTyping ? `    ${game.score.join('–')}  ` : '    v  '}
          </Muted>
          {player(1)}
        </Line>
        {isTyping && <Line bold color={colors.gold}>{`Score: ${screen.typed}_`}</Line>}
        <Box marginTop={1} flexDirection="column" alignItems="center">
          {hints.map((hint, row) => (
            <Text key={row}>{hint}</Text>
          ))}
        </Box>
      </Pane>
    </GamePage>
  );
}
