import type { ReactNode } from 'react';
import type { ScreenOf } from '../../../state/screens';
import { recordOf } from '../../../state/session';
import {
  describeRound,
  gamesOf,
  type GameView,
  namesIn,
  type Side,
  SIDES,
  throwName,
  tournamentView,
  winnerOfThrow,
} from '../../../state/tournament/view';
import { Drawing } from '../../components/drawing';
import { GamePage } from '../../components/page';
import { Pane } from '../../components/pane';
import { type Area, insideBorder, useArea, useLook } from '../../display';
import { block, centred } from '../../drawing/arrange';
import { drawHand } from '../../drawing/hands';
import { bigText } from '../../drawing/lettering';
import { useStore } from '../../store';
import { hueAt, theme } from '../../theme';

type Props = { game: GameView; side: Side; size: Area };

const CHANT = ['Paper…', 'Scissors…', 'Rock…'];

export function MatchScreen({ screen }: { screen: ScreenOf<'match'> }): ReactNode {
  const { state } = useStore();
  const look = useLook();
  const body = useArea();
  const record = recordOf(state, 'tournament');
  const view = tournamentView(record);
  const { referee, bestOf, human } = record.setup;
  const played = gamesOf(view, screen.round)[screen.seed]!;
  const beat = state.animation?.name === 'countdown' ? state.animation.frame : undefined;
  const game = beat === undefined ? played : beforeLastThrow(played);
  const names = namesIn(game, view.names);

  const strip = {
    width: body.width,
    height: body.height >= 20 ? Math.max(7, Math.floor(body.height / 4)) : 4,
  };
  const half = Math.floor(body.width / 2);
  const sizeOf = (side: Side): Area => ({
    width: side === 0 ? half : body.width - half,
    height: body.height - strip.height,
  });
  const [headline, detail] = referee
    ? [
        bestOf > 1 ? game.score.join(' - ') : 'Who won',
        `Press 1 for ${names[0]}, or 2 for ${names[1]}. For a forfeit: ← or →, then x.`,
      ]
    : commentary(game, human!, names, beat);
  const big = bigText(
    headline.replace('…', ''),
    { width: strip.width - 4, height: strip.height - 3 },
    look,
  );
  const Player = referee ? Contestant : Thrower;
  return (
    <GamePage
      status={`${describeRound(game.round, view.rounds.length)}${bestOf > 1 ? ` · best of ${bestOf} · ${game.score.join('–')}` : ''}`}
    >
      {SIDES.map((side) => {
        const isChosen = referee && screen.side === side;
        const title = `${isChosen ? '❯ ' : ''}${names[side]}${game.seats[side] === human ? ' (you)' : ''}`;
        const tone = game.winner === side ? 'gold' : isChosen ? 'accent' : 'muted';
        return (
          <Pane
            key={side}
            {...sizeOf(side)}
            title={title}
            aside={theme.muted(`seed ${game.seeds[side]}`)}
            tone={tone}
          >
            <Player game={game} side={side} size={insideBorder(sizeOf(side))} />
          </Pane>
        );
      })}
      <Pane {...strip}>
        <Drawing
          lines={centred(
            [...(big.length > 0 ? big : [headline]).map((line) => theme.gold(line)), detail],
            insideBorder(strip),
          )}
        />
      </Pane>
    </GamePage>
  );
}

/** The throw is already on the record during the countdown, which must not give it away. */
function beforeLastThrow(game: GameView): GameView {
  const winner = winnerOfThrow(game.throws.at(-1)!);
  const score = [
    game.score[0] - Number(winner === 0),
    game.score[1] - Number(winner === 1),
  ] as const;
  return { ...game, throws: [], score, winner: undefined };
}

function commentary(
  game: GameView,
  human: number,
  names: readonly string[],
  beat: number | undefined,
): [string, string] {
  const ask = 'Press r for rock, p for paper or s for scissors.';
  const last = game.throws.at(-1);
  if (beat !== undefined) return [CHANT[beat]!, CHANT.slice(0, beat + 1).join(' ')];
  if (!last) return ['Your throw', ask];
  const winner = winnerOfThrow(last);
  if (winner === undefined) return ['Tie', `A tie. ${ask}`];
  const reason = `${throwName(last[winner])} beats ${last[1 - winner]}.`;
  if (game.winner === undefined) {
    return [game.score.join(' - '), `${reason} Throw again with r, p or s.`];
  }
  return [
    game.seats[winner] === human ? 'You win!' : 'You lose',
    `${reason} ${names[winner]} wins. Press Enter.`,
  ];
}

function Thrower({ game, side, size }: Props): ReactNode {
  const { animation } = useStore().state;
  const thrown = game.throws.at(-1)?.[side];
  const hand = block(
    drawHand(thrown ?? 'rock', side, { width: size.width, height: size.height - 2 }, useLook()),
  );
  const paint = thrown ? hueAt(side * 4).text : theme.muted;
  const lines = [
    ...hand.map((line) => paint(line)),
    '',
    theme.strong(thrown ? throwName(thrown) : ''),
  ];
  const isRaised = animation?.name === 'countdown' && animation.frame % 2 === 0;
  return <Drawing lines={centred(lines, size).slice(isRaised ? 1 : 0)} />;
}

function Contestant({ game, side, size }: Props): ReactNode {
  const names = namesIn(game, tournamentView(recordOf(useStore().state, 'tournament')).names);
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
  const big = draw(names[side], height).map((line) => hueAt(side * 4).text(line));
  return (
    <Drawing lines={centred([...big, '', theme.strong(`${side + 1}  ${names[side]}`)], size)} />
  );
}
