// A claim on a shop-bought card: its balls are read out and checked, and then the winner is named.

import { difference, isSubset, uniq } from 'es-toolkit';
import { readBalls } from '../../engine/bingo/calls';
import { fewestCalls } from '../../engine/bingo/patterns';
import { prizeOnCall, type Stage } from '../../engine/night/moves';
import { quoted } from '../../text/clean';
import { catchRefusal, refuse, unlessRefused } from '../../text/input-error';
import { readName } from '../../text/names';
import { moved } from '../../text/numbers';
import { variantIn } from '../bingo/record';
import {
  celebrate,
  closeScreen,
  confirm,
  patchScreen,
  type AppState,
  type ScreenReducer,
} from '../core/app-state';
import type { ScreenOf } from '../core/screens';
import { makeMove, nightViewOf } from './moves';
import type { PublicNight } from './record';
import type { NamedClaim } from './screens';
import type { NightView } from './view';

type ReadBack = ScreenOf<'read-back'>;

/** The balls read out so far, including those on the line that is still being typed. */
export function ballsHeard(record: PublicNight, { field, heard, draft }: ReadBack): number[] {
  // The last digit typed may be the first of two.
  const finished = field === 'balls' ? draft.replace(/(?<!\d)[a-z]?\d$/i, '') : '';
  return uniq([...heard, ...(unlessRefused(() => readBalls(variantIn(record), finished)) ?? [])]);
}

/** Names those of some balls that have not been called, if there are any. */
export function describeUncalled(
  { variant, game }: NightView,
  balls: readonly number[],
): string | undefined {
  const uncalled = difference(balls, game.balls).map((ball) => variant.nameOf(ball));
  return uncalled.length > 0 ? `Not called: ${uncalled.join(', ')}` : undefined;
}

const ballsNeeded = ({ variant, game }: NightView, prize: number): number =>
  fewestCalls(game.openStages[prize]!.pattern, variant);

/** Why what was read out is not a win. If nothing was, the host has checked by eye, and there is no doubt. */
export function doubtAbout(
  view: NightView,
  heard: readonly number[],
  prize: number,
): string | undefined {
  const needed = ballsNeeded(view, prize);
  const isShort = heard.length > 0 && heard.length < needed;
  const { title } = view.game.openStages[prize]!.pattern;
  return (
    describeUncalled(view, heard) ??
    (isShort ? `${heard.length} called so far, and ${title} needs ${needed}` : undefined)
  );
}

/** Records a win, with what was read out so that a correction can check it again. */
export function awardName(
  state: AppState,
  name: string,
  { stage, read, overruled }: NamedClaim,
): AppState {
  if (/^\s*[a-z]?\d+[\s,;]+[a-z]?\d+\b/i.test(name)) {
    refuse(`${quoted(name)} begins with numbers. Give the winner's name alone.`);
  }
  return celebrate(
    makeMove(state, {
      type: 'award-name',
      name: readName(name),
      stage,
      ...(read.length > 0 && { read }),
      ...(overruled && { overruled }),
    }),
  );
}

export const reduceReadBack: ScreenReducer<'read-back'> = (state, screen, action) => {
  const view = nightViewOf(state);
  const { variant, game } = view;
  const { field, draft, heard, prize } = screen;
  const patch = (changes: Partial<ReadBack>): AppState =>
    patchScreen({ ...state, afterCaret: 0 }, screen, changes);
  switch (action.type) {
    case 'choose-prize':
      return patchScreen(state, screen, { prize: moved(prize, action.by, game.openStages.length) });
    case 'switch-field':
    case 'take-balls': {
      if (field === 'winner') return patch({ field: 'balls', draft: '', winner: draft });
      // Letters alone cannot be balls, so they move to the field that they were meant for.
      if (variant.typedAs === 'digits' && /^\D*\p{L}\D*$/u.test(draft)) {
        return patch({ field: 'winner' });
      }
      const balls = catchRefusal(
        () => readBalls(variant, draft),
        ({ message }) => refuse(`${message} The winner's name goes in the next field.`),
      );
      const all = uniq([...heard, ...balls]);
      const isWhole = balls.length >= ballsNeeded(view, prize) && !doubtAbout(view, all, prize);
      return action.type === 'switch-field' || balls.length === 0 || isWhole
        ? patch({ heard: all, field: 'winner', draft: screen.winner })
        : patch({ heard: all, draft: '' });
    }
    case 'ask-to-record': {
      if (!/[^\d\s,;]/.test(draft)) {
        refuse(`Type the winner's name. Tab goes back to the ${variant.nouns.face}s.`);
      }
      const doubt = doubtAbout(view, heard, prize);
      const how = describeUncalled(view, heard) ? 'Overrule, and record' : 'Even so, record';
      const record = { screen: 'read-back', type: 'record-win' } as const;
      return doubt === undefined
        ? reduceReadBack(state, screen, record)
        : confirm(state, [`${doubt}.`, `${how} a win for ${readName(draft)}?`], record);
    }
    case 'record-win': {
      const stage = game.stages.indexOf(game.openStages[prize]!);
      const overruled = describeUncalled(view, heard) !== undefined;
      return closeScreen(awardName(state, draft, { stage, read: heard, overruled }));
    }
  }
};

/** What a claim would be paid once a jackpot's calls have run out, and the call that decides it. */
export function describeJackpotClaim(
  { game }: NightView,
  stage: Stage,
  heard: readonly number[],
): string | undefined {
  if (game.balls.length <= (stage.within ?? Infinity)) return undefined;
  const completed = isSubset(game.balls, heard) ? game.completedOn(stage, heard) : undefined;
  const prize = prizeOnCall(stage, completed ?? game.balls.length) || 'no prize';
  return completed === undefined
    ? `Unless the whole card is read out, it counts from call ${game.balls.length}: ${prize}.`
    : `It was complete on call ${completed}: ${prize}.`;
}
