import { difference, uniq } from 'es-toolkit';
import { readBalls, readBallsUnlessName } from '../../engine/bingo/calls';
import { fewestCalls } from '../../engine/bingo/patterns';
import {
  type CardRanges,
  cardsIn,
  mergeRanges,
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
import { makeMove } from './make-move';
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
    case 'admit-card': {
      const card = screen.card!;
      return showVerdict(
        setInPlay(
          state,
          mergeRanges([...nightView(recordOf(state, 'night')).inPlay!, [card, card]]),
        ),
        card,
      );
    }
    case 'record-win':
      return celebrate(
        closeScreen(
          makeMove(state, { type: 'award-card', card: screen.card!, overruled: action.overruled }),
        ),
      );
  }
}

function showVerdict(state: AppState, card: number): AppState {
  const shown = patchScreen(state, screenNamed(state, 'claim'), { typed: '', card });
  return claimOn(recordOf(state, 'night'), card)?.outcome === 'win' ? celebrate(shown) : shown;
}

export function setInPlay(state: AppState, inPlay: CardRanges): AppState {
  const record = recordOf(state, 'night');
  const before = nightView(record);
  const dropped = difference(cardsIn(before.inPlay ?? []), cardsIn(inPlay));
  // A latecomer's book may have been printed with a name since the night began.
  const holders = state.packs
    .find(({ code }) => code === record.setup.pack)
    ?.holders?.filter(([card]) => !before.holders.has(card));
  const changed = makeMove(state, {
    type: 'set-in-play',
    inPlay,
    ...(holders?.length && { holders }),
  });
  const now = `The cards in play are ${writeRanges(inPlay)}.`;
  if (dropped.length === 0) return notify(changed, now);
  return warn(
    changed,
    `${now} That takes ${counted(dropped.length, 'card')} out of play, unless you undo it.`,
  );
}

/** The numbers so far, with those that are still being typed. */
export function ballsHeard(record: PublicNight, { heard, draft }: ScreenOf<'read-back'>): number[] {
  // The last digit typed may be the first of two.
  const finished = draft.replace(/(?<!\d)[a-z]?\d$/i, '');
  return uniq([...heard, ...(unlessRefused(() => readBalls(variantIn(record), finished)) ?? [])]);
}

/** Why what has been read out is not yet a win. The host may have checked it by eye, so silence raises none. */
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

/** What was read out goes on the record, so that a correction can check it again. */
export function awardName(
  state: AppState,
  name: string,
  stage: number | undefined,
  read: readonly number[],
): AppState {
  return celebrate(
    makeMove(state, {
      type: 'award-name',
      name: readName(name),
      stage,
      ...(read.length > 0 && { read }),
    }),
  );
}

/** A line is numbers to check, or else the winner's name. */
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
