import { chunk } from 'es-toolkit';
import type { ReactNode } from 'react';
import {
  describeMargin,
  type GameView,
  namesIn,
  type Side,
  SIDES,
  throwName,
  type TournamentView,
  winnerOfThrow,
} from '../../../state/tournament/view';
import { padEnd, wrap } from '../../../text/width';
import { Drawing } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { type Area, insideBorder, type Look, useLook } from '../../display';
import { blankLines, block, centred, sideBySide } from '../../drawing/arrange';
import { drawHand } from '../../drawing/hands';
import { shortNames } from '../../drawing/short-names';
import { theme } from '../../theme';

const RULE = 'Paper beats rock, rock beats scissors, and scissors beats paper.';
const REFEREEING = 'Enter shows the room a pairing. Then you record who won.';
const HAND: Area = { width: 22, height: 7 };

export function LastGamePane({ view, size }: { view: TournamentView; size: Area }): ReactNode {
  const look = useLook();
  return (
    <Pane {...size} title="Last game">
      <Drawing lines={drawLastGame(view, insideBorder(size), look)} />
    </Pane>
  );
}

function drawLastGame(view: TournamentView, inside: Area, look: Look): string[] {
  const game = view.lastGame;
  if (!game) {
    const rule = wrap(view.isRefereed ? REFEREEING : RULE, inside.width - 2);
    return centred(
      rule.map((line) => theme.muted(line)),
      inside,
    );
  }
  const half = Math.floor((inside.width - 2) / 2);
  const names = namesIn(game, shortNames(view.names, half - 1));
  const winner =
    game.winner === undefined
      ? undefined
      : namesIn(game, shortNames(view.names, inside.width - 12))[game.winner];
  const verdict =
    winner === undefined
      ? `${game.score.join('–')} so far`
      : theme.good(`${winner} wins${describeMargin(game)}`);

  const last = game.throws.at(-1);
  if (!last) return centred([theme.strong(names.join(' v ')), verdict], inside);

  const table = [
    theme.strong(padEnd(names[0], half) + names[1]),
    ...drawThrows(game, half, inside.height - 2),
  ];
  const hasHands =
    inside.width >= 2 * HAND.width + 2 && inside.height >= table.length + HAND.height + 3;
  const hand = (side: Side): string[] =>
    block(drawHand(last[side], side, HAND, look)).map((line) =>
      (game.winner === side ? theme.gold : theme.muted)(line),
    );
  const hands = hasHands
    ? [
        '',
        ...centred(sideBySide(SIDES.map(hand), '  '), { width: inside.width, height: HAND.height }),
      ]
    : [];
  const lines = [...table.map((line) => ` ${line}`), ...hands];
  return [...lines, ...blankLines(inside.height - lines.length - 1), ` ${verdict}`];
}

/** A line for each throw, or their initials when a long game needs the room. */
function drawThrows({ throws }: GameView, half: number, rows: number): string[] {
  if (throws.length <= rows) {
    return throws.map((pair) => {
      const winner = winnerOfThrow(pair);
      const [first, second] = SIDES.map((side) =>
        winner === side ? theme.good(`${throwName(pair[side])} ✓`) : throwName(pair[side]),
      );
      return winner === undefined
        ? theme.muted(`${padEnd(first!, half)}${padEnd(second!, half - 2)} =`)
        : padEnd(first!, half) + second;
    });
  }
  const initials = throws.map(
    (pair) =>
      `${throwName(pair[0])[0]}${'><'[winnerOfThrow(pair) ?? -1] ?? '='}${throwName(pair[1])[0]}`,
  );
  const lines = chunk(initials, Math.floor(half / 2)).map((line) => line.join(' '));
  return lines.length > rows ? ['…', ...lines.slice(1 - rows)] : lines;
}
