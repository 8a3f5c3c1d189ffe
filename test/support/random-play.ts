import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { NINETY } from '../../source/engine/bingo/variants/ninety';
import { readSave } from '../../source/services/storage/saves/read-save';
import { isTyping } from '../../source/state/app/text-entry';
import { topScreen, type AppState } from '../../source/state/core/app-state';
import type { GameRecord } from '../../source/state/core/records';
import { interact, startInteraction, type Interaction } from '../../source/ui/app/interaction';
import { bindingsHere } from '../../source/ui/app/keymap';
import { ANY_TEXT } from '../../source/ui/binding';
import { stateWith } from './app';
import { fixture } from './folders';
import { aBingo, aTournament, numberedNames, playedOut } from './games';
import { aNight, aNightOf, LONG_WORDS } from './nights';

export const AWKWARD_NAMES = [
  '李雷 李雷 李雷 李雷',
  'Noor 🎉',
  'Zoë',
  'BYE',
  'Mohammed A',
  'Mohammed K',
  'The Extremely Punctual Quiz Team From Upper Netherby',
];

/** The menu, or a game of each kind, new or finished. */
export const anyStart = fc.constantFrom(
  undefined,
  aTournament(),
  aTournament({ names: AWKWARD_NAMES, referee: true, thirdPlace: true, bestOf: 3 }),
  aTournament({ names: numberedNames(3), referee: true, thirdPlace: true, bracket: 'reseed' }),
  aTournament({ names: numberedNames(2), humans: ['P1'], bestOf: 3 }),
  aTournament({ names: numberedNames(130), bestOf: 21 }),
  aTournament({
    names: AWKWARD_NAMES,
    format: 'groups',
    scores: true,
    venueTables: 2,
    thirdPlace: true,
  }),
  aTournament({ names: AWKWARD_NAMES, format: 'double', referee: true, venueTables: 3 }),
  aTournament({ names: numberedNames(3), format: 'swiss', referee: true }),
  aTournament({
    names: numberedNames(3),
    format: 'round-robin',
    humans: ['P0', 'P1'],
    opponents: 'habits',
  }),
  aBingo({ names: AWKWARD_NAMES, cardsEach: 3, games: 2 }),
  aBingo({ names: ['Solo'], games: 1, winsPerGame: 1 }),
  aBingo({ names: ['Me', 'You'], cardsEach: 2, human: 'Me', games: 2, winsPerGame: 1 }),
  aBingo({ variant: NINETY.spec, cardsEach: 2, games: 2 }),
  aBingo({ variant: LONG_WORDS.spec, games: 2 }),
  aNightOf(NINETY, 'tambola'),
  aNightOf(LONG_WORDS),
  aNightOf(LONG_WORDS, 'usual', { cage: true, pack: undefined, inPlay: undefined }),
  aNight({ lastBall: true }),
  aNight({ cage: true }),
  playedOut(aBingo({ games: 2 }), () => 'win'),
  ...['tournament-finished', 'night-finished'].map(
    (name) => readSave(readFileSync(fixture(`saves-v1/${name}.json`), 'utf8')).record,
  ),
  aNight({ pack: undefined, inPlay: undefined }),
);

const OTHER_KEYS = [...'abcehlnorsuvxyGP!1279', 'space', 'enter', 'backspace', 'left', 'up'];

export const anyPick = fc.noBias(fc.record({ binding: fc.nat(), choice: fc.nat() }));

/** Mostly a key that does something on the screen that is showing, so that play gets somewhere. */
export function keyFor({ binding, choice }: { binding: number; choice: number }, state: AppState) {
  const useful = bindingsHere(state).filter(
    ({ footer, label }) =>
      footer !== 'quit' &&
      label !== 'paste' &&
      label !== 'click' &&
      (!['menu', 'help'].includes(footer!) || choice % 6 === 0),
  );
  const keys =
    binding % 11 === 0 || useful.length === 0
      ? OTHER_KEYS
      : useful[binding % useful.length].keys.filter((key) => key !== 'paste');
  const key = keys[choice % keys.length].replace('tab+', '');
  return key === ANY_TEXT ? 'aeopPq1'[choice % 7] : key;
}

/** What each list answers Enter with, for tests that play without drawing. */
const SELECTIONS = {
  menu: 'open-item',
  saves: 'open-game',
  lists: 'pick-list',
  tournament: 'play-game',
  picker: 'pick-candidate',
  programme: 'change-pattern',
  patterns: 'pick-pattern',
};

export const playing = (record?: GameRecord, launch = {}) =>
  startInteraction(stateWith(record, launch), { width: 80, height: 24 });

/** One key, with no screen drawn and no task carried out. */
export function pressed(current: Interaction, key: string, at = 0): Interaction {
  const next = interact(
    { ...current, state: { ...current.state, task: undefined } },
    { type: 'key', key, text: key, at },
  );
  if (!next.isKeyForWidget) return next;
  const { name: screen, index } = topScreen(next.state);
  if (isTyping(next.state) && key.length === 1)
    return interact(next, { type: 'type-text', text: key });
  if (key === 'enter') return interact(next, { screen, type: SELECTIONS[screen], index });
  return ['down', 'j'].includes(key)
    ? pressed(next, 'tab', at)
    : ['up', 'k'].includes(key)
      ? pressed(next, 'shift+tab', at)
      : next;
}
