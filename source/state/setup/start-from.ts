import { isEqual, memoize, omit, orderBy, pick, uniqBy } from 'es-toolkit';
import { quoted, tidy } from '../../text/clean';
import { memoizeWeakly } from '../../text/memoize';
import { shortDate } from '../../text/numbers';
import { clip } from '../../text/width';
import { bingoSettingsOf } from '../bingo/settings';
import { bookSizeOf } from '../cards/job';
import { cardsSettingsOf, type CardsSettings } from '../cards/settings';
import { run, screenNamed, topScreen, withDraft, type AppState } from '../core/app-state';
import {
  presentIn,
  printedPack,
  type NameList,
  type PrintedPack,
  type Remembered,
} from '../core/remembered';
import { draftGiving } from '../core/settings';
import type { GameSummary, SavedGame, SaveSummary } from '../core/tasks';
import { GAMES, titleOf } from '../games/games';
import { freeTitle } from '../lists/stored-lists';
import { nightSettingsOf, type NightSettings } from '../night/settings';
import { openForm } from './drafts';
import {
  FORM_SETTINGS,
  type Drafts,
  type FormName,
  type FormSettings,
  type Source,
} from './form-settings';
import { tournamentSettingsOf } from './new-tournament';

// Setting an event up once: a form is filled in from an earlier game's save, or from a printed pack.

const LONGEST_ABOUT = 48;

/** Stands for the blank form among the ids of sources. */
const BLANK = 'blank';

type Event = SaveSummary & GameSummary;

type Earlier = Pick<AppState, 'earlier'>;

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
function eventsFor({ earlier }: Earlier, form: FormName): Map<string, Event> {
  return latestByTitle(earlier)[form === 'refereed' ? 'tournaments' : 'nights'];
}

const latestByTitle = memoizeWeakly((earlier: readonly SaveSummary[]) => {
  const events = earlier.filter((save): save is Event => save.problem === undefined);
  const byTitle = (some: Event[]): Map<string, Event> =>
    new Map(uniqBy(some, ({ title }) => keyOf(title)).map((event) => [keyOf(event.title), event]));
  return {
    tournaments: byTitle(events.filter(({ isRefereed }) => isRefereed)),
    nights: byTitle(events.filter(({ kind }) => kind === 'night')),
  };
});

const keyOf = (title: string): string => tidy(title).toLowerCase();

/** What a form can start from, the latest first. A pack that has been played is offered as its night. */
export function sourcesFor(state: AppState, form: FormName): Source[] {
  return sourcesAmong(state.earlier)(state.packs)(form);
}

const sourcesAmong = memoizeWeakly((earlier: AppState['earlier']) =>
  memoizeWeakly((packs: AppState['packs']) =>
    memoize((form: FormName): Source[] => {
      const events = [...eventsFor({ earlier }, form).values()];
      const played = new Set(events.map(({ pack }) => pack));
      const unplayed = uniqBy(
        form === 'refereed' ? [] : packs,
        ({ title, code }) => title ?? code,
      ).filter(({ code }) => !played.has(code));
      const dated = [
        ...events.map((event) => ({ at: event.savedAt, source: eventSource(event) })),
        ...unplayed.map((pack) => ({
          at: pack.printedAt ?? '',
          source: packSource({ earlier }, pack),
        })),
      ];
      return orderBy(dated, ['at'], ['desc']).map(({ source }) => source);
    }),
  ),
);

/** Fills a form that has not been touched from the latest event, or from a pack that was printed since. */
export function startFromLatest(state: AppState): AppState {
  const screen = topScreen(state);
  if (
    screen.name !== 'form' ||
    state.origins[screen.form] ||
    Object.keys(state.drafts[screen.form]).length > 0
  ) {
    return state;
  }
  const [latest] = sourcesFor(state, screen.form);
  return latest ? startFrom(state, screen.form, latest) : state;
}

function eventSource({ id, title, playedAt, about }: Event): Source {
  const date = shortDate(playedAt);
  const hint = `Played on ${date}. ${clip(about, LONGEST_ABOUT)}.`;
  return { id, isPack: false, label: `${title}, ${date}`, hint, event: title };
}

/** New cards are hosted like the last night of their title, or else like the one that they were printed to follow. */
function packSource(state: Earlier, { code, title, follows }: PrintedPack): Source {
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

function lastNightCalled(state: Earlier, title: string | undefined): Event | undefined {
  return title === undefined ? undefined : eventsFor(state, 'night').get(keyOf(title));
}

/** Fills in the open form. Coming back to a source, or to the blank form, finds it as it was left. */
export function startFrom(state: AppState, form: FormName, source: Source | undefined): AppState {
  const origin = state.origins[form];
  const left: Record<string, Drafts[FormName]> = {
    ...origin?.left,
    [origin?.source?.id ?? BLANK]: state.drafts[form],
  };
  const kept = left[source?.id ?? BLANK];
  const chosen = withDraft(
    { ...state, origins: { ...state.origins, [form]: { source, left } } },
    form,
    kept ?? {},
  );
  if (!source || kept) return chosen;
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
  const origins = { ...state.origins, [form]: { source, left: {} } };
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
  // The programme follows from `lastTime`, unless one has been planned since.
  return fill(state, 'night', omit(settings, ['programme', 'voice']));
}

function cardsSettingsFor(remembered: Remembered, night: NightSettings): Partial<CardsSettings> {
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
    ...printedPack(remembered, code),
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
    draftGiving(FORM_SETTINGS[form], { ...values, ...(players && { players }) }, state),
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
      name: freeTitle(state, 'nameLists', state.origins[form]?.source?.label.slice(0, 40)),
    }
  );
}
