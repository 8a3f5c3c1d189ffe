import { difference, uniq } from 'es-toolkit';
import { readBalls, readBallsUnlessName } from '../../engine/bingo/calls';
import { fewestCalls } from '../../engine/bingo/patterns';
import {
  type CardRanges,
  cardsIn,
  readCardNumber,
  writeRanges,
} from '../../engine/night/card-ranges';
import { refuse, unlessRefused } from '../../text/input-error';
import { readName } from '../../text/names';
import { counted, moved } from '../../text/numbers';
import {
  type AppState,
  celebrate,
  closeScreen,
  confirm,
  notify,
  openScreen,
  patchScreen,
  screenNamed,
  warn,
} from '../app-state';
import { variantIn } from '../bingo/record';
import { recordOf } from '../games/session';
import type { ActionOf, ScreenOf } from '../screens';
import { describeInPlay, isSoldInBooks, withBookOf } from './books';
import { cardOfHolder } from './holders';
import { makeMove } from './moves';
import type { PublicNight } from './record';
import { claimOn, nightView, type NightView } from './view';

export function openClaim(state: AppState): AppState {
  const paused = { ...state, isAutoplaying: false };
  return recordOf(state, 'night').setup.pack === undefined
    ? openScreen(paused, { name: 'read-back', draft: '', heard: [], prize: 0 })
    : openScreen(paused, { name: 'claim', typed: '', card: undefined });
}

export function reduceClaim(
  state: AppState,
  screen: ScreenOf<'claim'>,
  action: ActionOf<'claim'>,
): AppState {
  switch (action.type) {
    case 'type-card':
      return patchScreen(state, screen, { typed: action.typed, card: undefined });
    case 'check-card':
      return showVerdict(state, readCardNumber(screen.typed));
    case 'check-holder':
      return showVerdict(state, cardOfHolder(nightView(recordOf(state, 'night')), action.text));
    case 'admit-card': {
      const card = screen.card!;
      const inPlay = withBookOf(card, nightView(recordOf(state, 'night')));
      return showVerdict(setInPlay(state, inPlay), card);
    }
    case 'record-win':
      return closeScreen(awardCard(state, screen.card!, action.overruled));
  }
}

export function awardCard(state: AppState, card: number, overruled: boolean): AppState {
  return celebrate(makeMove(state, { type: 'award-card', card, overruled }));
}

function showVerdict(state: AppState, card: number): AppState {
  const shown = patchScreen(state, screenNamed(state, 'claim'), { typed: '', card });
  return claimOn(recordOf(state, 'night'), card)?.outcome === 'win' ? celebrate(shown) : shown;
}

/** The change is told in books, unless the host gave it in cards. */
export function setInPlay(
  state: AppState,
  inPlay: CardRanges,
  unit: 'books' | 'cards' = 'books',
): AppState {
  const record = recordOf(state, 'night');
  const before = nightView(record);
  const dropped = difference(cardsIn(before.inPlay ?? []), cardsIn(inPlay));
  // A latecomer's book may have been printed with a name since the night began.
  const holders = state.packs
    .find(({ code }) => code === record.setup.pack)
    ?.holders?.filter(([card]) => !before.holders.has(card));
  const move = { type: 'set-in-play', inPlay } as const;
  const changed = makeMove(state, holders?.length ? { ...move, holders } : move);
  const noun = before.variant.nouns.card;
  const now =
    unit === 'books' && isSoldInBooks(before.variant)
      ? `In play: ${describeInPlay(nightView(recordOf(changed, 'night')))}.`
      : `The ${noun}s in play are ${writeRanges(inPlay)}.`;
  if (dropped.length === 0) return notify(changed, now);
  return warn(
    changed,
    `${now} That takes ${counted(dropped.length, noun)} out of play, unless you undo it.`,
  );
}

/** The balls read out so far, including those on the line that is still being typed. */
export function ballsHeard(record: PublicNight, { heard, draft }: ScreenOf<'read-back'>): number[] {
  // The last digit typed may be the first of two.
  const finished = draft.replace(/(?<!\d)[a-z]?\d$/i, '');
  return uniq([...heard, ...(unlessRefused(() => readBalls(variantIn(record), finished)) ?? [])]);
}

/** Why what was read out is not a win. If nothing was, the host has checked by eye, and there is no doubt. */
export function doubtAbout(
  view: NightView,
  heard: readonly number[],
  prize: number,
): string | undefined {
  const { variant, game } = view;
  const uncalled = difference(heard, game.balls).map((ball) => variant.nameOf(ball));
  if (uncalled.length > 0) return `Not called: ${uncalled.join(', ')}`;
  const { pattern } = game.openStages[prize]!;
  const needed = fewestCalls(pattern, variant);
  return heard.length > 0 && heard.length < needed
    ? `${heard.length} called so far, and ${pattern.title} needs ${needed}`
    : undefined;
}

/** Records a win on a shop-bought card, with what was read out so that a correction can check it again. */
export function awardName(
  state: AppState,
  name: string,
  stage: number | undefined,
  read: readonly number[],
): AppState {
  const move = { type: 'award-name', name: readName(name), stage } as const;
  return celebrate(makeMove(state, read.length > 0 ? { ...move, read } : move));
}

/** Checks a shop-bought card. Each typed line is either balls to check or the winner's name. */
export function reduceReadBack(
  state: AppState,
  screen: ScreenOf<'read-back'>,
  action: ActionOf<'read-back'>,
): AppState {
  const view = nightView(recordOf(state, 'night'));
  const { variant, game } = view;
  const { draft, heard, prize } = screen;
  if (action.type === 'record-win') {
    const stage = game.stages.indexOf(game.openStages[prize]!);
    return closeScreen(awardName(state, draft, stage, heard));
  }
  if (action.type === 'choose-prize') {
    return patchScreen(state, screen, { prize: moved(prize, action.by, game.openStages.length) });
  }

  if (draft.trim() === '') {
    refuse(`Type the ${variant.nouns.face}s as they are read out, or the winner's name.`);
  }
  const balls = readBallsUnlessName(variant, draft);
  if (balls) return patchScreen(state, screen, { heard: uniq([...heard, ...balls]), draft: '' });
  // A misspelt word looks like a name.
  const mayBeTypo = variant.typedAs === 'text' && heard.length === 0;
  const doubt = mayBeTypo
    ? `That is not one of the ${variant.nouns.face}s`
    : doubtAbout(view, heard, prize);
  return doubt === undefined
    ? reduceReadBack(state, screen, { type: 'record-win' })
    : confirm(state, [`${doubt}.`, `Record a win for ${readName(draft)} anyway?`], {
        screen: 'read-back',
        type: 'record-win',
      });
}
