import { Box } from 'ink';
import type { ReactNode } from 'react';
import {
  canBeDrawn,
  gameAt,
  namesIn,
  type Pair,
  type Side,
  tournamentView,
} from '../../../state/tournament/view';
import { centre } from '../../../text/width';
import { Drawing } from '../../components/drawing';
import { Centred } from '../../components/text';
import { useArea, useLook } from '../../display';
import { bigText } from '../../drawing/lettering';
import { type ScreenProps, useRecord } from '../../store';
import { hueAt } from '../../theme';
import { MatchFrame } from './match-frame';

const FINISH_SCORE = 'That looks like a score, so nobody has won yet. Finish it and press Enter.';
const FORFEITS = 'For a forfeit: ← or →, then x. If both forfeit: b.';

export function RefereedMatch({ screen }: ScreenProps<'match'>): ReactNode {
  const record = useRecord('tournament');
  const view = tournamentView(record);
  const game = gameAt(view, screen);
  const names = namesIn(game, view.names);
  const orDraw = canBeDrawn(view, game) ? ', d for a draw' : '';
  const typed = `Score: ${screen.typed}_`;
  const question = {
    winner: [`Press 1 for ${names[0]}, 2 for ${names[1]}${orDraw}, or s to type a score.`],
    score: [`Type the score, with ${names[0]} first, such as 21-17.`, typed],
    'rest-of-score': [FINISH_SCORE, typed],
  }[screen.asksFor];
  const headline =
    screen.asksFor !== 'winner'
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

/** A player's name in large letters, or their first name if the whole does not fit. */
function Contestant({ names, side }: { names: Pair<string>; side: Side }): ReactNode {
  const size = useArea();
  const look = useLook();
  const draw = (name: string, height: number): string[] => {
    const area = { width: size.width - 2, height };
    const whole = bigText(name, area, look);
    return whole.length > 0 ? whole : bigText(name.replace(/ .*/, ''), area, look);
  };
  // Neither name towers over the other.
  const tallest = Math.min(size.height - 3, Math.ceil(size.height * 0.6));
  const height = Math.min(...names.map((name) => draw(name, tallest).length || tallest));
  const paint = hueAt(side * 4).text;
  return (
    <>
      <Drawing lines={draw(names[side], height).map((line) => paint(centre(line, size.width)))} />
      <Box marginTop={1}>
        <Centred bold>{`${side + 1} ${names[side]}`}</Centred>
      </Box>
    </>
  );
}
