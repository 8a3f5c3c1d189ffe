import { compact } from 'es-toolkit';
import type { Word } from '../../engine/bingo/variant';
import { takes } from '../../engine/tournament/formats';
import { describeAsOneName } from '../../text/names';
import { counted } from '../../text/numbers';
import { type AppState, ask, notify, openScreen, run } from '../app-state';
import { type KindSettings, likelyVariant, variantFor } from '../bingo/kind-settings';
import { startBingo } from '../bingo/reducer';
import { bingoNames } from '../bingo/settings';
import { WORD_LISTS } from '../bingo/word-lists';
import { newCardsJob, USUAL_FILE } from '../cards/settings';
import { GAMES } from '../games/games';
import { freshSeed, seedForSetUp, startGame } from '../games/session';
import { newNight, plannedProgramme } from '../night/settings';
import { nextGame } from '../tournament/boards';
import { openCareers } from '../tournament/careers-screen';
import { describeField } from '../tournament/forecast';
import { playGame, viewOf } from '../tournament/match';
import { entrantsIn, newTournament } from '../tournament/settings';
import { choose } from './drafts';
import { openDraw } from './draw';
import { openEntrants } from './entrants';
import { patternFileQuestion } from './in-hand';
import { ownList } from './players';
import type { FormName, FormSettings } from './tables';

export type Button = { caption: string; hint: string; press: (state: AppState) => AppState };

/** What a set-up screen adds to its table of settings. */
export type Form<S> = {
  title: string;
  status?: (settings: S) => string;
  /** How to edit the settings that are neither typed nor picked from choices. */
  openers?: { [Key in keyof S]?: (state: AppState) => AppState };
  /** By the row that each stands under. */
  buttons: (state: AppState, settings: S) => { [Key in keyof S]?: Button[] };
  submit?: (state: AppState, settings: S) => AppState;
};

function listButtons(state: AppState, form: 'tournament' | 'bingo' | 'cards'): Button[] {
  return [
    {
      caption: state.entrants.length > 0 ? 'Edit your list' : 'Use your own list',
      hint: 'Type or paste names, or load them from a file.',
      press: (current) => openEntrants(choose(current, form, { players: ownList(current) })),
    },
  ];
}

function wordButtons({ words = [] }: KindSettings): Button[] {
  const answer = { screen: 'form', type: 'read-words' } as const;
  const readsBack = ({ word, clue }: Word): boolean =>
    !/[;"=]|: | [-–—] /.test(word) &&
    !/[;"]/.test(clue ?? '') &&
    (clue === undefined) === (words[0]?.clue === undefined);
  const isOwn = !Object.values(WORD_LISTS).some((list) => list.words() === words);
  return compact([
    {
      caption: 'Use your own words',
      hint: 'Type them, paste them or read a file.',
      press: (state: AppState) =>
        ask(state, {
          question:
            'Type or paste the words with commas between, as word = clue if they have clues. Or give the name of a file.',
          isPath: true,
          takesList: true,
          answer,
        }),
    },
    isOwn &&
      words.every(readsBack) && {
        caption: 'Change these words',
        hint: 'Add one, or mend its spelling.',
        press: (state: AppState) =>
          ask(state, {
            question: 'Change the words, with semicolons between.',
            value: words.map(writeWord).join('; '),
            answer,
          }),
      },
  ]);
}

export function writeWord({ word, clue }: Word): string {
  return clue === undefined ? word : `${word} = ${clue}`;
}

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
    buttons: (state) => ({
      players: listButtons(state, 'tournament'),
      draw: [
        {
          caption: 'Arrange the draw',
          hint: 'See the whole draw, and shuffle or reorder it.',
          press: openDraw,
        },
      ],
      bestOf: [
        {
          caption: 'Titles and games',
          hint: "Each person's record, from your saved tournaments.",
          press: openCareers,
        },
      ],
    }),
    submit(state, settings) {
      const started = startGame(state, newTournament(settings, seedForSetUp(state)));
      return settings.whoPlays === 'duel' ? playGame(started, nextGame(viewOf(started))) : started;
    },
  },
  bingo: {
    title: GAMES.bingo.name,
    buttons: (state, settings) => ({
      words: wordButtons(settings),
      players: listButtons(state, 'bingo'),
    }),
    submit(state, settings) {
      const started = startBingo(state, settings, seedForSetUp(state));
      const doubt = describeAsOneName(bingoNames(settings));
      return doubt ? notify(started, doubt) : started;
    },
  },
  night: {
    title: GAMES.night.name,
    openers: {
      programme: (state) => openScreen(state, { name: 'programme', index: 0, isLive: false }),
      nicknames: (state) =>
        ask(state, {
          question: 'Read the nicknames from which file?',
          isPath: true,
          answer: { screen: 'form', type: 'read-nicknames' },
        }),
    },
    buttons: (_, settings) => ({ words: wordButtons(settings) }),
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
    buttons: (state, settings) => ({
      words: wordButtons(settings),
      players: listButtons(state, 'cards'),
    }),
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
    buttons: (_, settings) => ({
      words: wordButtons(settings),
      secondsPerCall: [
        {
          caption: 'Your own pattern',
          hint: 'From a text file.',
          press: (state) => ask(state, patternFileQuestion('form', likelyVariant(settings))),
        },
      ],
    }),
  },
};
