import { Box } from 'ink';
import type { ReactNode } from 'react';
import { gameOfMatch } from '../../../state/tournament/match';
import { isDrawable, namesIn, type Side, tournamentView } from '../../../state/tournament/view';
import { centre } from '../../../text/width';
import { Drawing } from '../../components/drawing';
import { Centred } from '../../components/text';
import { useArea, useLook } from '../../display';
import { bigText } from '../../drawing/lettering';
import { type ScreenProps, useRecord, useStore } from '../../store';
import { hueAt } from '../../theme';
import { MatchFrame } from './match-frame';

const CAUGHT = 'That looks like a score, so nobody has won yet. Finish it and press Enter.';
const FORFEITS = 'For a forfeit: ← or →, then x. If both forfeit: b.';

export function RefereedMatch({ screen }: ScreenProps<'match'>): ReactNode {
  const game = gameOfMatch(useStore().state);
  const record = useRecord('tournament');
  const names = namesIn(game, tournamentView(record).names);
  const isDrawn = isDrawable(tournamentView(record), game) ? ', d for a draw' : '';
  const isScore = screen.asksFor !== 'winner';
  const question = isScore
    ? [
        screen.asksFor === 'caught-score'
          ? CAUGHT
          : `Type the score, with ${names[0]} first, such as 21-17.`,
        `Score: ${screen.typed}_`,
      ]
    : [`Press 1 for ${names[0]}, 2 for ${names[1]}${isDrawn}, or s to type a score.`];
  const headline = isScore
    ? screen.typed.replace(/[,:]/g, ' ').trim().replace(/ +/g, ' ') || 'Score'
    : record.setup.bestOf > 1
      ? game.score.join(' - ')
      : 'Who won';
  return (
    <MatchFrame
      game={game}
      pointedAt={screen.side}
      headline={headline}
      details={[...question, FORFEITS]}
      player={(side) => <Contestant names={names} side={side} />}
    />
  );
}

function Contestant({ names, side }: { names: readonly string[]; side: Side }): ReactNode {
  const size = useArea();
  const look = useLook();
  const draw = (name: string, height: number): string[] => {
    const whole = bigText(name, { width: size.width - 2, height }, look);
    return whole.length > 0
      ? whole
      : bigText(name.split(' ')[0]!, { width: size.width - 2, height }, look);
  };
  // Neither name towers over the other.
  const tallest = Math.min(size.height - 3, Math.ceil(size.height * 0.6));
  const height = Math.min(...names.map((name) => draw(name, tallest).length || tallest));
  return (
    <>
      <Drawing
        lines={draw(names[side]!, height).map((line) =>
          hueAt(side * 4).text(centre(line, size.width)),
        )}
      />
      <Box marginTop={1}>
        <Centred bold>{`${side + 1} ${names[side]}`}</Centred>
      </Box>
    </>
  );
}
