import { pick } from 'es-toolkit';
import { takes } from '../../engine/formats';
import { counted } from '../../text/numbers';
import type { KindSettings } from '../bingo/kind-settings';
import { bingoSettingsOf, checkedNames, newBingo, type BingoSettings } from '../bingo/settings';
import { newCardsJob, USUAL_FILE } from '../cards/settings';
import { ask, openScreen, run, type AppState } from '../core/app-state';
import { freshSeed, recordOf, seedForSetUp } from '../core/session';
import { GAMES } from '../games/games';
import { startGame } from '../games/start';
import { openLists } from '../lists/picker';
import { newNight } from '../night/settings';
import { forgetForm, listsChosen, settingsIn } from './drafts';
import { describeField } from './forecast';
import type { FormName, FormSettings } from './form-settings';
import { newTournament, sameAgain } from './new-tournament';
import { cardsExpected, openPatterns } from './odds-context';
import type { OddsSettings } from './odds-settings';
import { startNight } from './rollover';
import { openSeeding } from './seeding';
import { entrantsIn, type TournamentSettings } from './tournament-settings';
import { worded } from './wording';

/** What a set-up screen adds to its table of settings. */
export type Form<S> = {
  title: string;
  status?: (settings: S) => string;
  /** What Enter opens on a row. */
  openers?: { [Key in keyof S]?: (state: AppState) => AppState };
  /** The odds that it can open, for the game as it is set up so far. */
  odds?: (settings: S) => Partial<OddsSettings>;
  /** What its last row says. */
  start?: string;
  /** Refuses settings that are each right, but do not go together. */
  check?: (settings: S) => unknown;
  submit?: (state: AppState, settings: S) => AppState;
};

const players = (state: AppState): AppState => openLists(state, 'nameLists', listsChosen(state));
const words = (state: AppState): AppState => openLists(state, 'wordLists', listsChosen(state));

const kindOf = (settings: KindSettings): KindSettings =>
  pick(settings, ['kind', 'words', 'size', 'hasFree']);

const TOURNAMENT: Omit<Form<TournamentSettings>, 'title'> = {
  status(settings) {
    const { length } = entrantsIn(settings);
    // A format that gives points has tables, and so no byes to speak of.
    return length === 2 || (length > 2 && takes(settings, 'points'))
      ? counted(length, 'player')
      : describeField(length);
  },
  openers: { players, seeding: openSeeding },
  start: 'Start',
  check: (settings) => newTournament(settings, ''),
  submit: (state, settings) => startGame(state, newTournament(settings, seedForSetUp(state))),
};

export const FORMS: { [Name in FormName]: Form<FormSettings[Name]> } = {
  tournament: { ...TOURNAMENT, title: GAMES.tournament.name },
  refereed: {
    ...TOURNAMENT,
    title: 'Run a tournament',
    submit: (state, settings) => TOURNAMENT.submit!(forgetForm(state, 'refereed'), settings),
  },
  bingo: {
    title: GAMES.bingo.name,
    openers: { words, players },
    start: 'Start',
    check: checkedNames,
    submit: (state, settings) => startBingo(state, settings, seedForSetUp(state)),
  },
  night: {
    title: GAMES.night.name,
    openers: {
      words,
      pack: (state) =>
        ask(state, {
          question: worded(state, 'Which pack? Its code is at the foot of every card.'),
          answer: { screen: 'form', type: 'use-pack' },
        }),
      programme: (state) => openScreen(state, { name: 'programme', index: 0, isLive: false }),
      nicknames: (state) =>
        ask(state, {
          question: 'Read the nicknames from which file?',
          isPath: true,
          answer: { screen: 'form', type: 'read-nicknames' },
        }),
    },
    odds: (settings) => ({
      ...kindOf(settings),
      ...pick(settings, ['skipsUnused', 'secondsPerCall']),
      pattern: settings.programme[0]![0]!.pattern,
      cards: cardsExpected(settings.inPlay),
    }),
    start: 'Start the night',
    check: (settings) => newNight(settings, ''),
    submit: (state, { programme }) => startNight(state, programme),
  },
  cards: {
    title: 'Print bingo cards',
    openers: { words, players },
    odds: (settings) => ({ ...kindOf(settings), cards: settings.count }),
    start: 'Make the cards',
    check: (settings) => newCardsJob(settings, ''),
    submit: (state, settings) =>
      run(state, {
        type: 'print-cards',
        job: newCardsJob(settings, freshSeed(state)),
        path: settings.file ?? USUAL_FILE,
        ending: settings.isForPhones ? 'html' : 'pdf',
        follows: state.origins.cards?.source?.event,
        overwrite: false,
      }),
  },
  odds: {
    title: 'Odds',
    openers: {
      words,
      pattern: (state) => openPatterns(state, 'odds', settingsIn(state, 'odds').pattern.name),
    },
  },
};

function startBingo(state: AppState, settings: BingoSettings, randomSeed: string): AppState {
  const started = startGame(state, newBingo(settings, randomSeed));
  return { ...started, isAutoplaying: settings.msPerBall !== undefined };
}

/** Starts the open game afresh, with the same settings and a new game code. */
export function playAgain(state: AppState): AppState {
  const { record } = state.session!;
  return record.kind === 'bingo'
    ? startBingo(state, bingoSettingsOf(record.setup), freshSeed(state))
    : startGame(state, sameAgain(recordOf(state, 'tournament'), freshSeed(state)));
}
