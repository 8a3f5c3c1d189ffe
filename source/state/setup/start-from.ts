import { isEqual, omit, orderBy, pick, uniqBy } from 'es-toolkit';
import { quoted } from '../../text/clean';
import { matchNames } from '../../text/names';
import { abridged } from '../../text/numbers';
import { type AppState, run, screenNamed } from '../app-state';
import type { GameSummary, SavedGame, SaveSummary } from '../app/tasks';
import { bingoSettingsOf } from '../bingo/settings';
import { bookSizeOf } from '../cards/book-size';
import { type CardsSettings, cardsSettingsOf } from '../cards/settings';
import { GAMES, titleOf } from '../games/games';
import { freeTitle } from '../lists/shelves';
import { type NightSettings, nightSettingsOf } from '../night/settings';
import { tournamentSettingsOf } from '../tournament/settings';
import { openForm, withDraft } from './drafts';
import { type Known, type NameList, presentIn, type PrintedPack, printedPack } from './known';
import { askForJackpots, unwonJackpotsIn } from './rollover';
import { draftGiving } from './settings';
import { type FormName, type FormSettings, type Source, TABLES } from './tables';

// Setting an event up once: a form is filled in from an earlier game's save, or from a printed pack.

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

type Event = SaveSummary & GameSummary;

export const takesSources = (form: FormName): boolean =>
  ['refereed', 'night', 'cards'].includes(form);

/** Opens a form over the menu. One that can start from an earlier event has the saves listed. */
export function openSetUp(state: AppState, form: FormName): AppState {
  const opened = openForm(
    { ...state, screens: state.screens.slice(0, 1), isAutoplaying: false },
    form,
  );
  return takesSources(form) ? run(opened, { type: 'list-earlier' }) : opened;
}

/** The last event of each title, the latest first. */
function eventsFor({ earlier }: AppState, form: FormName): Event[] {
  const events = earlier.filter(
    (save): save is Event =>
      save.problem === undefined && (form === 'refereed' ? save.isRefereed : save.kind === 'night'),
  );
  return uniqBy(events, ({ title }) => title.toLowerCase());
}

/** What a form can start from, the latest first. A pack that has been played is offered as its night. */
export function sourcesFor(state: AppState, form: FormName): Source[] {
  const events = eventsFor(state, form);
  const unplayed = uniqBy(
    form === 'refereed' ? [] : state.packs,
    ({ title, code }) => title ?? code,
  ).filter(({ code }) => !events.some(({ about }) => about.includes(code)));
  const dated = [
    ...events.map((event) => ({ at: event.savedAt, source: eventSource(event) })),
    ...unplayed.map((pack) => ({ at: pack.printedAt ?? '', source: packSource(state, pack) })),
  ];
  return orderBy(dated, ['at'], ['desc']).map(({ source }) => source);
}

function eventSource({ id, title, playedAt, about }: Event): Source {
  const [, month, day] = playedAt.split(/\D/).map(Number) as [number, number, number];
  const date = `${day} ${MONTHS[month - 1]}`;
  const hint = `Played on ${date}. ${abridged(about.split(', '), 3).join(', ')}.`;
  return { id, isPack: false, label: `${title}, ${date}`, hint, event: title };
}

/** New cards are hosted like the last night of their title, or else like the one that they were printed to follow. */
function packSource(state: AppState, { code, title, follows }: PrintedPack): Source {
  const night =
    lastNightCalled(state, title) ??
    lastNightCalled(state, follows ?? (title ? undefined : GAMES.night.name));
  return {
    id: code,
    isPack: true,
    label: title ? `${title}, pack ${code}` : `Pack ${code}`,
    hint: `The printed pack ${code}${night ? `, with the programme of ${quoted(night.title)}` : ''}.`,
    event: night?.title,
  };
}

function lastNightCalled(state: AppState, title: string | undefined): Event | undefined {
  return eventsFor(state, 'night').find(
    (event) => title !== undefined && matchNames([event.title], title).length > 0,
  );
}

/** Fills in the open form. Without a source, it goes back to what it held before it had one. */
export function startFrom(state: AppState, form: FormName, source: Source | undefined): AppState {
  const before = state.origins[form]?.before ?? state.drafts[form];
  const chosen = withDraft(
    { ...state, origins: { ...state.origins, [form]: source && { source, before } } },
    form,
    source ? {} : before,
  );
  if (!source) return chosen;
  if (!source.isPack) return run(chosen, { type: 'start-from', id: source.id });
  const pack = printedPack(state, source.id)!;
  if (form === 'cards') return fill(chosen, 'cards', cardsSettingsOf(pack));
  const last = lastNightCalled(state, source.event);
  const withPack = fill(chosen, 'night', { pack: pack.code });
  return last ? run(withPack, { type: 'start-from', id: last.id, pack: pack.code }) : withPack;
}

export function hostPack(state: AppState, code: string): AppState {
  const source = packSource(state, printedPack(state, code)!);
  return startFrom(openSetUp(state, 'night'), 'night', source);
}

/** Opens the set-up for a new game like this one. */
export function setUpAgain(state: AppState, game: SavedGame): AppState {
  const { record } = game;
  const form = record.kind === 'tournament' && record.setup.referee ? 'refereed' : record.kind;
  const source = { id: '', isPack: false, label: titleOf(record), event: titleOf(record) };
  const origins = { ...state.origins, [form]: { source, before: state.drafts[form] } };
  return fillFromGame(openSetUp({ ...state, origins }, form), game);
}

/** Fills in the open form from a game. A night can be given another pack. */
export function fillFromGame(
  current: AppState,
  { record, secondsPerCall }: SavedGame,
  pack?: string,
): AppState {
  const { form } = screenNamed(current, 'form');
  // The code that `--seed` gave would bring the same balls or throws again.
  const state =
    current.chosenSeed === record.setup.randomSeed
      ? { ...current, chosenSeed: undefined }
      : current;
  if (record.kind === 'bingo') return fill(state, 'bingo', bingoSettingsOf(record.setup));
  if (record.kind === 'tournament') return fill(state, form, tournamentSettingsOf(record));
  const night = nightSettingsOf(record, secondsPerCall);
  if (form === 'cards') return fill(state, 'cards', cardsSettingsFor(state, night));
  const settings =
    pack === undefined || pack === night.pack
      ? night
      : {
          ...omit(night, ['inPlay', 'holders', 'tickets', 'kind', 'words', 'size', 'hasFree']),
          title: printedPack(state, pack)?.title ?? night.title,
          pack,
        };
  return askForJackpots(fill(state, 'night', settings), unwonJackpotsIn(record));
}

function cardsSettingsFor(known: Known, night: NightSettings): Partial<CardsSettings> {
  const { pack: code, title, inPlay = [], holders, words } = night;
  if (code === undefined) {
    return {
      ...pick(night, ['kind', 'words', 'size', 'hasFree', 'title']),
      games: night.programme.length,
    };
  }
  return cardsSettingsOf({
    code,
    cards: inPlay,
    words,
    ...printedPack(known, code),
    title,
    holders,
    ticketsInBook: bookSizeOf(night),
  });
}

function fill<Name extends FormName>(
  state: AppState,
  form: Name,
  values: Partial<FormSettings[Name]>,
): AppState {
  const players =
    'players' in values && listAmongKept(state, form, values.players as NameList | undefined);
  return withDraft(
    state,
    form,
    draftGiving(TABLES[form], { ...values, ...(players && { players }) }, state),
  );
}

/** The kept list with just these names, or else the names under the title of what they came from. */
function listAmongKept(
  state: AppState,
  form: FormName,
  list: NameList | undefined,
): NameList | undefined {
  if (!list) return undefined;
  const same = state.nameLists.find((kept) => isEqual(presentIn(kept), presentIn(list)));
  return (
    same ?? {
      ...list,
      name: freeTitle(state, 'nameLists', state.origins[form]?.source.label.slice(0, 40)),
    }
  );
}
