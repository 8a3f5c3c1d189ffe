import { pick } from 'es-toolkit';
import { takes } from '../../engine/tournament/formats';
import { describeAsOneName } from '../../text/names';
import { counted } from '../../text/numbers';
import { type AppState, ask, notify, openScreen, run } from '../app-state';
import { type KindSettings, variantFor } from '../bingo/kind-settings';
import { startBingo } from '../bingo/reducer';
import { bingoNames } from '../bingo/settings';
import { worded } from '../bingo/wording';
import { newCardsJob, USUAL_FILE } from '../cards/settings';
import { GAMES } from '../games/games';
import { freshSeed, seedForSetUp, startGame } from '../games/session';
import { openLists } from '../lists/picker';
import { openPatterns } from '../night/pattern-list';
import { newNight, plannedProgramme } from '../night/settings';
import { nextGame } from '../tournament/boards';
import { describeField } from '../tournament/forecast';
import { playGame, viewOf } from '../tournament/match';
import { entrantsIn, newTournament, type TournamentSettings } from '../tournament/settings';
import { settingsIn } from './drafts';
import { openDraw } from './draw';
import { cardsInRoom } from './in-hand';
import type { OddsSettings } from './odds-settings';
import type { FormName, FormSettings } from './tables';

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
  submit?: (state: AppState, settings: S) => AppState;
};

const players = (state: AppState): AppState => openLists(state, 'nameLists');
const words = (state: AppState): AppState => openLists(state, 'wordLists');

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
  openers: { players, draw: openDraw },
  start: 'Start',
  submit(state, settings) {
    const started = startGame(state, newTournament(settings, seedForSetUp(state)));
    return settings.whoPlays === 'duel' ? playGame(started, nextGame(viewOf(started))) : started;
  },
};

export const FORMS: { [Name in FormName]: Form<FormSettings[Name]> } = {
  tournament: { ...TOURNAMENT, title: GAMES.tournament.name },
  refereed: { ...TOURNAMENT, title: 'Run a tournament' },
  bingo: {
    title: GAMES.bingo.name,
    openers: { words, players },
    start: 'Start',
    submit(state, settings) {
      const started = startBingo(state, settings, seedForSetUp(state));
      const doubt = describeAsOneName(bingoNames(settings));
      return doubt ? notify(started, doubt) : started;
    },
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
      cards: cardsInRoom(settings.inPlay),
    }),
    start: 'Start the night',
    submit(state, settings) {
      const ready = {
        ...state,
        programme: plannedProgramme(state, variantFor(settings)) ? undefined : state.programme,
        secondsPerCall: settings.secondsPerCall,
        isHighContrast: state.isHighContrast || settings.isHighContrast,
      };
      return startGame(ready, newNight(settings, seedForSetUp(state)));
    },
  },
  cards: {
    title: 'Print bingo cards',
    openers: { words, players },
    odds: (settings) => ({ ...kindOf(settings), cards: settings.count }),
    start: 'Make the cards',
    submit: (state, settings) =>
      run(state, {
        type: 'print-cards',
        job: newCardsJob(settings, freshSeed(state)),
        path: settings.file ?? USUAL_FILE,
        ending: settings.isForPhones ? 'html' : 'pdf',
        follows: state.origins.cards?.source.event,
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
