import { BALL_COUNT, ballName } from '../../engine/bingo/balls';
import { type CardRanges, writeRanges } from '../../engine/bingo/card-ranges';
import type { Verdict } from '../../engine/bingo/claim';
import type { PlayedStage, Winner } from '../../engine/bingo/night-game';
import type { Programme, Stage } from '../../engine/bingo/night-moves';
import type { Pattern } from '../../engine/bingo/patterns';
import { sealOf } from '../../engine/random';
import { unlessRefused } from '../../text/input-error';
import { counted } from '../../text/numbers';
import { remembered } from '../history';
import { nightFor, type NightRecord } from './record';

export type { PlayedStage, Programme, Stage, Verdict };
export { writeRanges };

export const HOSTING_REMINDER = 'Enlarge the font, and keep the laptop awake.';

export type NightGameView = {
  number: number;
  balls: readonly number[];
  stages: readonly PlayedStage[];
};

export type NightView = {
  games: NightGameView[];
  game: NightGameView;
  /** Absent between games. */
  stage: PlayedStage | undefined;
  /** Absent when the cards have run out. */
  nextStages: readonly Stage[] | undefined;
  programme: Programme;
  inPlay: CardRanges | undefined;
  hasBooks: boolean;
  isOver: boolean;
  /** Absent with a real cage, since then the program draws nothing. */
  seal: string | undefined;
};

/** Only ever asked questions, so one replay serves a record's view, verdicts and tally. */
const replayed = remembered(nightFor);

export const nightView = remembered((record: NightRecord): NightView => {
  const night = replayed(record);
  return {
    games: night.games,
    game: night.game,
    stage: night.game.stage,
    nextStages: night.nextStages,
    programme: night.programme,
    inPlay: night.inPlay,
    hasBooks: (night.pack?.games ?? 1) > 1,
    isOver: night.isOver,
    seal: record.setup.cage ? undefined : sealOf(record.setup.randomSeed),
  };
});

export function verdictOn(record: NightRecord, card: number): Verdict {
  return replayed(record).judge(card);
}

export type ClaimOutcome = Verdict['outcome'] | 'recorded';

export function outcomeFor(record: NightRecord, card: number): ClaimOutcome {
  const { outcome } = verdictOn(record, card);
  return nightView(record).stage!.winners.some((winner) => winner.card === card)
    ? 'recorded'
    : outcome;
}

/** The shape with which a card has just won the open stage. */
export function winningShape(record: NightRecord): number | undefined {
  const card = nightView(record).stage?.winners.at(-1)?.card;
  return card === undefined ? undefined : unlessRefused(() => verdictOn(record, card).shape);
}

/** Counts only: the room can see the screen, and must not learn whose cards they are. */
export const describeSurvey = remembered((record: NightRecord): string => {
  const { complete, oneAway } = replayed(record).survey();
  return `${oneAway.length} one away · ${complete.length === 0 ? 'none has won' : `${complete.length} already won`}`;
});

export function describeVerdict(
  { outcome, completedOnCall, missing }: Verdict,
  card: number,
  { title }: Pattern,
): string {
  switch (outcome) {
    case 'win':
      return `Bingo! Card ${card} wins ${title}, completed on call ${completedOnCall}.`;
    case 'late':
      return `Late. Card ${card} completed ${title} on call ${completedOnCall}, before the latest call.`;
    case 'not-yet':
      return `Not yet. Card ${card} still needs ${missing.map(ballName).join(', ')} for ${title}.`;
  }
}

export function describeWinner({ card, name, overruled }: Winner): string {
  return name ?? `card ${card}${overruled ? ' (late, overruled)' : ''}`;
}

export function describeStage({ pattern, prize }: Stage): string {
  return prize === '' ? pattern.title : `${pattern.title}, for ${prize}`;
}

export function describeWinners({ winners }: PlayedStage): string {
  return (
    winners.map((winner) => `${describeWinner(winner)} on call ${winner.call}`).join(', ') ||
    'no winner'
  );
}

/** The games that got under way. */
export function playedGames(view: NightView): NightGameView[] {
  return view.games.filter(({ balls, stages }) => balls.length > 0 || stages[0]!.isClosed);
}

/** The stages that were reached. */
export function playedStages({ stages }: NightGameView): PlayedStage[] {
  const open = stages.find(({ isClosed }) => !isClosed);
  return stages.filter((stage) => stage.isClosed || stage === open);
}

export function nightProgress(record: NightRecord): string {
  const view = nightView(record);
  if (view.isOver) return `${counted(playedGames(view).length, 'game')} played`;
  return `Game ${view.game.number} · call ${view.game.balls.length} of ${BALL_COUNT}`;
}
