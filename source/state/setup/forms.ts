import { takes } from '../../engine/tournament/formats';
import { describeAsOneName } from '../../text/names';
import { counted } from '../../text/numbers';
import { type AppState, ask, notify, openScreen, run } from '../app-state';
import { variantFor } from '../bingo/kind-settings';
import { startBingo } from '../bingo/reducer';
import { bingoNames } from '../bingo/settings';
import { newCardsJob, USUAL_FILE } from '../cards/settings';
import { GAMES } from '../games/games';
import { freshSeed, seedForSetUp, startGame } from '../games/session';
import { openLists } from '../lists/picker';
import { newNight, plannedProgramme } from '../night/settings';
import { nextGame } from '../tournament/boards';
import { openCareers } from '../tournament/careers-screen';
import { describeField } from '../tournament/forecast';
import { playGame, viewOf } from '../tournament/match';
import { entrantsIn, newTournament } from '../tournament/settings';
import { openDraw } from './draw';
import { patternFileQuestion, variantInHand } from './in-hand';
import type { FormName, FormSettings } from './tables';

export type Button = { caption: string; hint: string; open: (state: AppState) => AppState };

/** What a set-up screen adds to its table of settings. */
export type Form<S> = {
  title: string;
  status?: (settings: S) => string;
  /** What Enter opens on a row. */
  openers?: { [Key in keyof S]?: (state: AppState) => AppState };
  /** By the row that each stands under. */
  buttons?: { [Key in keyof S]?: Button[] };
  submit?: (state: AppState, settings: S) => AppState;
};

const players = (state: AppState): AppState => openLists(state, 'nameLists');
const words = (state: AppState): AppState => openLists(state, 'wordLists');

export const FORMS: { [Name in FormName]: Form<FormSettings[Name]> } = {
  tournament: {
    title: GAMES.tournament.name,
    status(settings) {
      const { length } = entrantsIn(settings);
      // A format that gives points has tables, and so no byes to speak of.
      return length === 2 || (length > 2 && takes(settings, 'points'))
        ? counted(length, 'player')
        : describeField(length);
    },
    openers: { players },
    buttons: {
      draw: [
        {
          caption: 'Arrange the draw',
          hint: 'See the whole draw, and shuffle or reorder it.',
          open: openDraw,
        },
      ],
      bestOf: [
        {
          caption: 'Titles and games',
          hint: "Each person's record, from your saved tournaments.",
          open: openCareers,
        },
      ],
    },
    submit(state, settings) {
      const started = startGame(state, newTournament(settings, seedForSetUp(state)));
      return settings.whoPlays === 'duel' ? playGame(started, nextGame(viewOf(started))) : started;
    },
  },
  bingo: {
    title: GAMES.bingo.name,
    openers: { words, players },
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
      programme: (state) => openScreen(state, { name: 'programme', index: 0, isLive: false }),
      nicknames: (state) =>
        ask(state, {
          question: 'Read the nicknames from which file?',
          isPath: true,
          answer: { screen: 'form', type: 'read-nicknames' },
        }),
    },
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
    submit: (state, settings) =>
      run(state, {
        type: 'print-cards',
        job: newCardsJob(settings, freshSeed(state)),
        path: settings.file ?? USUAL_FILE,
        ending: settings.isForPhones ? 'html' : 'pdf',
        overwrite: false,
      }),
  },
  odds: {
    title: 'Odds',
    openers: { words },
    buttons: {
      secondsPerCall: [
        {
          caption: 'Your own pattern',
          hint: 'From a text file.',
          open: (state) => ask(state, patternFileQuestion('form', variantInHand(state))),
        },
      ],
    },
  },
};
