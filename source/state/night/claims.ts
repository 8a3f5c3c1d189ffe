import { compact, difference } from 'es-toolkit';
import { spotsIn, union } from '../../engine/bingo/masks';
import {
  cardsIn,
  readCardNumber,
  writeRanges,
  type CardRanges,
} from '../../engine/night/card-ranges';
import { prizeOnCall } from '../../engine/night/moves';
import type { Claim } from '../../engine/night/night';
import { abridged, counted } from '../../text/numbers';
import type { CardFace } from '../bingo/view';
import {
  celebrate,
  closeScreen,
  confirm,
  notify,
  openScreen,
  patchOpen,
  patchScreen,
  warn,
  type AppState,
  type ScreenReducer,
} from '../core/app-state';
import { lastMove } from '../core/history';
import { recordOf, travel } from '../core/session';
import {
  describeInPlay,
  describeUnprinted,
  isSoldInBooks,
  namesOutOfPlay,
  readBooks,
  withBookOf,
} from './books';
import { cardOfHolder } from './holders';
import { makeMove, nightViewOf } from './moves';
import type { PublicNight } from './record';
import { claimOn, isHidden, nightView, type NightView } from './view';
import { describeCard, describeUnequalShare, explainClaim } from './wording';

export function openClaim(state: AppState): AppState {
  const paused = { ...state, isAutoplaying: false };
  return recordOf(state, 'night').setup.pack === undefined
    ? openScreen(paused, {
        name: 'read-back',
        field: 'balls',
        draft: '',
        winner: '',
        heard: [],
        prize: 0,
      })
    : openScreen(paused, { name: 'claim', typed: '', card: undefined });
}

export const reduceClaim: ScreenReducer<'claim'> = (state, screen, action) => {
  switch (action.type) {
    case 'type-card':
      return patchScreen(state, screen, { typed: action.typed, card: undefined });
    case 'check-card':
      return showVerdict(state, readCardNumber(screen.typed));
    case 'check-holder':
      return showVerdict(state, cardOfHolder(nightViewOf(state), action.text));
    case 'admit-card': {
      const card = screen.card!;
      const inPlay = withBookOf(card, nightViewOf(state));
      return showVerdict(setInPlay(state, inPlay), card);
    }

    case 'show-all':
      return patchScreen(state, screen, { showsAll: !screen.showsAll });
    case 'allow-late':
      return closeScreen(awardCard(state, screen.card!, true));
    case 'take-win-back': {
      const card = describeCard(nightViewOf(state), screen.card!);
      return notify(closeScreen(travel(state, 'undo')), `${card} is not a winner.`);
    }
  }
};

export function awardCard(state: AppState, card: number, overruled: boolean): AppState {
  return celebrate(makeMove(state, { type: 'award-card', card, overruled }));
}

/** Shows a card's verdict. A win is recorded at once, since the room has seen it. */
function showVerdict(state: AppState, card: number): AppState {
  const shown = patchOpen(state, 'claim', {
    typed: '',
    card,
    showsAll: false,
  });
  const record = recordOf(state, 'night');
  if (claimOn(record, card)?.outcome !== 'win') return shown;
  const [doubt] = doubtsAboutSharing(nightView(record), card);
  const awarded = awardCard(shown, card, false);
  return doubt ? warn(awarded, `${doubt} They will share it, unless you press n.`) : awarded;
}

export function doubtsAboutSharing(view: NightView, card: number): string[] {
  return compact(
    view
      .judge(card)
      .map(
        ({ outcome, stage, completedOnCall }) =>
          outcome === 'win' &&
          describeUnequalShare(view, stage, describeCard(view, card), completedOnCall!),
      ),
  );
}

/** Whether the last move was the win of this card. */
export function hasJustWon(record: PublicNight, card: number | undefined): boolean {
  const move = lastMove(record);
  return move?.type === 'award-card' && move.card === card;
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
      ? `In play: ${describeInPlay(nightViewOf(changed))}.`
      : `The ${noun}s in play are ${writeRanges(inPlay)}.`;
  const unprinted = describeUnprinted(state, record.setup.pack, inPlay, noun);
  if (unprinted) return warn(changed, `${now} ${unprinted}`);
  if (dropped.length === 0) return notify(changed, now);
  return warn(
    changed,
    `${now} That takes ${counted(dropped.length, noun)} out of play, unless you undo it.`,
  );
}

/** Who can see a screen. With only one screen, it is `both`. */
export type Audience = 'room' | 'host' | 'both';

type ClaimShown = { face: CardFace & { latest?: number }; words: string; prize: string };

/** A claimed card and its verdict, as they may be shown. A mark on a word whose clue is still unanswered gives the answer away, so the room sees it only on the host's screen, and only on a complete card. */
export function claimShown(
  view: NightView,
  card: number,
  claim: Claim,
  audience: Audience,
): ClaimShown {
  const { variant, game } = view;
  const { numbers, marks, shape, pattern } = claim;
  const isComplete = claim.completedOnCall !== null;
  const name = describeCard(view, card);
  const words = explainClaim(claim, name, variant);
  const prize = prizeOnCall(claim.stage, claim.completedOnCall ?? game.balls.length);
  const isSecret = (spot: number): boolean => numbers[spot] !== 0 && isHidden(view, numbers[spot]!);
  const secrets = union(spotsIn(marks).map((spot) => Number(isSecret(spot)) << spot));

  if (secrets === 0 || audience === 'host' || (audience === 'both' && isComplete)) {
    const won = isComplete ? shape : 0;
    return {
      face: { numbers, marks, won, wanted: shape, latest: game.balls.at(-1) },
      words,
      prize,
    };
  }
  return {
    face: { numbers, marks: marks & ~secrets, won: 0, wanted: 0 },
    words: isComplete ? words : `${name} has not won ${pattern.title}.`,
    prize,
  };
}

/** Changes the books in play. It asks first if that takes out somebody who is known by name. */
export function askToSetInPlay(state: AppState, text: string): AppState {
  const view = nightViewOf(state);
  const inPlay = readBooks(text, view);
  const losing = difference(
    namesOutOfPlay({ holders: view.holders, inPlay }),
    namesOutOfPlay(view),
  );
  if (losing.length === 0) return setInPlay(state, inPlay);
  const question = `That takes ${abridged(losing, 8).join(', ')} out of play. Is that right?`;
  return confirm(state, [question, 'To add a latecomer, type a comma and their number.'], {
    screen: 'night',
    type: 'set-cards-in-play',
    text: writeRanges(inPlay),
  });
}
