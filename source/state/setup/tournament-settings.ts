import { isEqual, pick } from 'es-toolkit';
import { formatOf, FORMATS, takes } from '../../engine/formats';
import type { FormatOption } from '../../engine/formats/format';
import {
  FORMAT_NAMES,
  SPORT_NAMES,
  TIE_BREAK_NAMES,
  type FormatName,
  type Points,
  type SportName,
  type TieBreakName,
  type TournamentSetup,
} from '../../engine/formats/moves';
import { USUAL_POINTS } from '../../engine/formats/tally';
import { LEAGUE_TIE_BREAKS, SWISS_TIE_BREAKS } from '../../engine/formats/tie-breaks';
import { USUAL_MINUTES } from '../../engine/referee/delays';
import { sportOf, SPORTS } from '../../engine/referee/sports';
import type { OpponentKind } from '../../engine/tournament/moves';
import { fieldSize, PSR } from '../../engine/tournament/psr';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { distinctNames, matchNames, readLabel, splitNames } from '../../text/names';
import { readCount, readTime } from '../../text/numbers';
import { listOf, presentIn, type NameList } from '../core/remembered';
import { choicesFrom, readNames, SWITCH, type Setting, type Settings } from '../core/settings';
import { readSeasonPoints, USUAL_SEASON_POINTS } from '../formats/series';
import { readBestOf, readPoints } from '../formats/verify';
import { describeList, playersSetting } from '../lists/players-setting';

export type TournamentSettings = {
  /** The list of players. Without one, the house players play. */
  players: NameList | undefined;
  whoPlays: 'computer' | 'human' | 'duel' | 'referee';
  humans: readonly string[];
  duellists: readonly string[];
  opponents: OpponentKind;
  sport: SportName | undefined;
  scores: boolean;
  sides: boolean;
  venueTables: number | undefined;
  startTime: string | undefined;
  minutes: number;
  format: FormatName;
  bracket: TournamentSetup['bracket'] | undefined;
  thirdPlace: boolean;
  rounds: number | undefined;
  groups: number | undefined;
  advance: number | undefined;
  points: Points | undefined;
  tieBreaks: readonly TieBreakName[] | undefined;
  seeding: 'listed' | 'random' | 'arranged';
  /** The seeds, as they were arranged by hand. */
  order: readonly string[];
  bestOf: number;
  seasonPoints: readonly number[] | undefined;
  title: string;
};

/** Games long enough to learn an opponent's habit, or for it to learn yours. */
const BEST_OF_AGAINST = { random: 1, habits: 7, adaptive: 21 };

const BEST_OF_IN_A_DUEL = 5;

/** A duel is one game, so it has no list, format or draw to choose. */
export const hasField = ({ whoPlays }: TournamentSettings): boolean => whoPlays !== 'duel';
export const isRefereed = ({ whoPlays }: TournamentSettings): boolean => whoPlays === 'referee';

const isPlayed = (settings: TournamentSettings): boolean => !isRefereed(settings);

/** The part of a row that only some formats take. `lacking` is what the others have none of. */
function ofFormat(
  option: FormatOption,
  lacking: string,
): Pick<Setting<never, TournamentSettings>, 'whyNot' | 'shownIf'> {
  const formats = FORMAT_NAMES.filter((format) => takes({ format }, option));
  return {
    shownIf: hasField,
    whyNot: ({ format }) =>
      !formats.includes(format) &&
      `does not fit --format ${format}, which has no ${lacking}. It goes with ${formats.join(' or ')}.`,
  };
}

const formatDefaults = (settings: TournamentSettings): Partial<TournamentSetup> =>
  formatOf(settings).defaults?.(Math.max(2, entrantsIn(settings).length)) ?? {};

export function sportsTieBreaks(
  choice: Pick<TournamentSetup, 'sport' | 'format'>,
): TieBreakName[] | undefined {
  const sport = takes(choice, 'tieBreaks') ? sportOf(choice) : undefined;
  return (
    sport && [...((choice.format === 'swiss' && sport.swissTieBreaks) || []), ...sport.tieBreaks]
  );
}

export const TOURNAMENT_SETTINGS: Settings<TournamentSettings> = {
  players: {
    ...playersSetting('Players', `The ${PSR.NAMES.length} house players`),
    shownIf: hasField,
  },
  whoPlays: {
    flag: '--referee',
    help: 'People play in the room, and you record who won.',
    label: 'Who plays',
    hint: 'Watch the computer, play for the title yourself, or duel with a friend.',
    usual: 'computer',
    choices: choicesFrom({
      computer: 'The computer',
      human: 'You and the computer',
      duel: 'Two people: a duel',
    }),
    read: () => 'referee',
  },
  humans: {
    label: 'Your name',
    hint: 'You throw for this player with r, p or s. For several people at this keyboard, put commas between.',
    usual: [],
    suggested: ({ players }) => (players ? presentIn(players) : PSR.NAMES).slice(0, 1),
    shownIf: ({ whoPlays }) => whoPlays === 'human',
    read: (text) => splitNames(text),
    write: (names) => names.join(', '),
  },
  duellists: {
    label: 'Your names',
    hint: 'Two names. You take turns at the keyboard, and the throws are revealed together.',
    usual: ['Player 1', 'Player 2'],
    shownIf: ({ whoPlays }) => whoPlays === 'duel',
    read(text) {
      const names = splitNames(text, 2);
      return names.length === 2
        ? distinctNames(names)
        : refuse('A duel takes two names, with a comma between.');
    },
    write: (names) => names.join(', '),
  },
  opponents: {
    flag: '--opponents <kind>',
    label: 'Opponents',
    hint: `Habits can be learned and beaten. An adaptive opponent learns yours, given a long game such as best of ${BEST_OF_AGAINST.adaptive}.`,
    isExtra: ({ whoPlays }) => whoPlays === 'computer',
    usual: 'random',
    suggested: ({ whoPlays }) => (whoPlays === 'human' ? 'habits' : 'random'),
    shownIf: hasField,
    whyNot: (settings) =>
      isRefereed(settings) &&
      'does not fit a refereed tournament, which has no computer opponents.',
    choices: choicesFrom({
      random: 'Throw at random',
      habits: 'Have habits',
      adaptive: 'Learn your habits',
    }),
  },
  sport: {
    flag: '--sport <sport>',
    implies: { whoPlays: 'referee' },
    label: 'Sport',
    hint: 'It sets the points, tie-breaks, sides and scores, each of which you can still change.',
    usual: undefined,
    shownIf: isRefereed,
    choices: [
      { value: undefined, label: 'Any' },
      ...SPORT_NAMES.map((value) => ({ value, label: SPORTS[value].title })),
    ],
    help: `One of ${SPORT_NAMES.join(', ')}. It sets the points, tie-breaks, sides and scores, unless other options do.`,
    read: (text) =>
      SPORT_NAMES.find((name) => name === text) ??
      refuse(`--sport is one of ${SPORT_NAMES.join(', ')}, not ${quoted(text)}.`),
  },
  sides: {
    ...SWITCH,
    flag: '--sides',
    label: 'Sides',
    hint: 'The first-named player is White, or at home, and that is shared out fairly.',
    isExtra: true,
    usual: (settings) => sportOf(settings)?.sides !== undefined,
    shownIf: (settings) =>
      isRefereed(settings) && (!settings.sport || sportOf(settings)?.sides !== undefined),
  },
  scores: {
    ...SWITCH,
    flag: '--scores',
    implies: { whoPlays: 'referee' },
    label: 'Scores',
    hint: 'The referee records a score such as 21-17, and not only who won.',
    usual: (settings) => sportOf(settings)?.scores ?? false,
    shownIf: isRefereed,
  },
  venueTables: {
    flag: '--tables <n>',
    label: (settings) => sportOf(settings)?.tables ?? 'Tables',
    hint: 'How many games fit in the room at once. It then says who plays where, and who is next.',
    usual: undefined,
    whyNot: (settings) =>
      !isRefereed(settings) && 'is for games in the room, so they need --referee.',
    step: 1,
    read: (text) => readCount(text, 'The number of tables', LIMITS.tables),
  },
  startTime: {
    flag: '--start <hh:mm>',
    label: 'Start time',
    help: 'The time of the first games, such as 10am, for a timetable. It needs --tables.',
    hint: 'Such as 10am. Every game then has its time and place, on screen and on the printed sheet.',
    usual: undefined,
    whyNot: ({ venueTables }) =>
      venueTables === undefined && 'makes a timetable, so it needs --tables.',
    read: readTime,
  },
  minutes: {
    flag: '--minutes <n>',
    label: 'Minutes a game',
    hint: 'From the start of one game to the next, for the timetable and the length of each format.',
    isExtra: ({ startTime }) => startTime === undefined,
    usual: USUAL_MINUTES,
    whyNot: (settings) =>
      !isRefereed(settings) && 'is for games in the room, so it needs --referee.',
    step: 1,
    read: (text) => readCount(text, 'The minutes for a game', LIMITS.gameMinutes),
  },
  format: {
    flag: '--format <format>',
    label: 'Format',
    hint: 'The shape of the tournament.',
    isExtra: isPlayed,
    usual: 'knockout',
    shownIf: hasField,
    choices: FORMAT_NAMES.map((value) => ({
      value,
      label: FORMATS[value].title,
      hint: FORMATS[value].summary,
    })),
  },
  bracket: {
    ...ofFormat('bracket', 'choice of bracket'),
    flag: '--bracket <kind>',
    label: 'Bracket',
    help: 'Winners are seeded afresh after each round, or follow a fixed tree. Default: reseed, or with a referee fixed.',
    hint: "Winners are seeded afresh after each round, or follow a fixed tree, which is a referee's default.",
    isExtra: true,
    // With reseeding, one correction could pair half of the next round afresh.
    usual: (settings) =>
      takes(settings, 'bracket') ? (isRefereed(settings) ? 'fixed' : 'reseed') : undefined,
    choices: choicesFrom({ reseed: 'Reseed each round', fixed: 'Fixed tree' }),
  },
  rounds: {
    ...ofFormat('rounds', 'choice of rounds'),
    flag: '--rounds <n>',
    label: 'Rounds',
    isExtra: isPlayed,
    step: 1,
    hint: 'In Swiss: at most one fewer than the players, and by default as many as a knockout has.',
    usual: (settings) => formatDefaults(settings).rounds,
    read: (text) => readCount(text, 'The number of rounds', LIMITS.tournamentPlayers),
  },
  groups: {
    ...ofFormat('groups', 'groups'),
    flag: '--groups <n>',
    label: 'Groups',
    isExtra: isPlayed,
    step: 1,
    hint: 'Players are dealt into them in snake order, by default about four to each.',
    usual: (settings) => formatDefaults(settings).groups,
    read: (text) => readCount(text, 'The number of groups', LIMITS.tournamentPlayers),
  },
  advance: {
    ...ofFormat('advance', 'groups to go through from'),
    flag: '--advance <n>',
    label: 'Go through',
    isExtra: isPlayed,
    step: 1,
    hint: 'How many from each group reach the knockout, by default 2.',
    usual: (settings) => formatDefaults(settings).advance,
    read: (text) => readCount(text, 'The number who go through', LIMITS.leaguePlayers),
  },
  thirdPlace: {
    ...SWITCH,
    ...ofFormat('thirdPlace', 'third-place game'),
    flag: '--third-place',
    label: 'Third place',
    hint: 'The losing semifinalists play before the final.',
    isExtra: true,
  },
  points: {
    ...ofFormat('points', 'table to give points in'),
    flag: '--points <w,d,l>',
    label: 'Points',
    hint: `For a win, a draw and a loss in a table, by default ${USUAL_POINTS.join()}.`,
    isExtra: true,
    usual: (settings) => (takes(settings, 'points') ? sportOf(settings)?.points : undefined),
    read: readPoints,
    write: (points = USUAL_POINTS) => points.join(),
  },
  tieBreaks: {
    ...ofFormat('tieBreaks', 'table to break ties in'),
    flag: '--tie-breaks <names>',
    label: 'Tie-breaks',
    hint: `In order, with commas between: ${TIE_BREAK_NAMES.join(', ')}.`,
    help: `In order: ${TIE_BREAK_NAMES.join(', ')}. Default: the sport's, or ${LEAGUE_TIE_BREAKS.join()}, or in Swiss ${SWISS_TIE_BREAKS.join()}.`,
    isExtra: true,
    usual: (settings) => sportsTieBreaks(settings) ?? formatDefaults(settings).tieBreaks,
    write: (names = []) => names.join(', '),
    read: (text) => readNames(text, TIE_BREAK_NAMES, 'tie-break'),
  },
  seeding: {
    flag: '--shuffle',
    help: 'Draw the seeds at random.',
    label: 'Seeds',
    hint: 'Byes go to the top seeds, so a random draw is fairer when there are any. Enter shows the draw, to arrange it.',
    usual: 'listed',
    shownIf: hasField,
    suggested: (settings) => (byeCount(entrantsIn(settings).length) > 0 ? 'random' : 'listed'),
    choices: (settings) =>
      choicesFrom({
        listed: 'In list order',
        random: 'Random draw',
        arranged: 'As you arranged',
      }).filter(
        ({ value }) =>
          value !== 'arranged' ||
          isEqual(settings.order.toSorted(), entrantsIn(settings).toSorted()),
      ),
    read: () => 'random',
  },
  order: { usual: [] },
  bestOf: {
    flag: '--best-of <n>',
    label: 'Best of',
    hint: 'An odd number of throws, sets or legs. Ties do not count.',
    usual: (settings) => sportOf(settings)?.bestOf ?? 1,
    suggested: ({ whoPlays, opponents, sport }) =>
      ({
        computer: 1,
        referee: sportOf({ sport })?.bestOf ?? 1,
        duel: BEST_OF_IN_A_DUEL,
        human: BEST_OF_AGAINST[opponents],
      })[whoPlays],
    shownIf: (settings) => !sportOf(settings)?.isOneGame,
    read: readBestOf,
    step: 2,
  },
  title: {
    flag: '--title <text>',
    label: 'Title',
    hint: 'Names the event on screen, on paper and in the list of saves.',
    isExtra: true,
    usual: '',
    read: (text) => readLabel(text),
  },
  seasonPoints: {
    flag: '--season-points <points>',
    label: 'Season points',
    hint: `For each place, in the table of all the events with this title. The last repeats. By default ${USUAL_SEASON_POINTS.join()}.`,
    isExtra: true,
    usual: undefined,
    shownIf: isRefereed,
    read: readSeasonPoints,
    write: (points = USUAL_SEASON_POINTS) => points.join(),
  },
};

/** The tournament's settings as an organiser meets them: with a referee, and a list of their own. */
export const REFEREED_SETTINGS: Settings<TournamentSettings> = {
  // These rows come first.
  ...pick(TOURNAMENT_SETTINGS, [
    'title',
    'sport',
    'players',
    'format',
    'rounds',
    'groups',
    'advance',
  ]),
  ...TOURNAMENT_SETTINGS,
  title: {
    ...TOURNAMENT_SETTINGS.title,
    isExtra: false,
    suggested: () => 'Tournament',
    hint: 'It heads the screen and the sheet. Tournaments with one title are a season, with a table of its own.',
  },
  players: {
    ...TOURNAMENT_SETTINGS.players,
    suggested: (_, { nameLists }) => nameLists.at(-1) ?? listOf([], 'Nobody yet'),
    isStale: (list) => list === undefined,
    choices: (_, { nameLists }) =>
      nameLists.map((value) => ({ value, label: describeList(value) })),
  },
  whoPlays: { usual: 'referee' },
};

/** The names of those who play, in list order. */
export function entrantsIn(settings: TournamentSettings): readonly string[] {
  if (!hasField(settings)) return settings.duellists;
  return settings.players
    ? distinctNames(presentIn(settings.players))
    : houseField(settings.humans);
}

/** Among the house players, people who play under their own names take the first free places. */
export function houseField(humans: readonly string[]): string[] {
  const isAmong = (names: readonly string[], name: string): boolean =>
    matchNames(names, name).length > 0;
  const guests = humans.filter((name) => !isAmong(PSR.NAMES, name));
  return distinctNames(
    PSR.NAMES.map((name) => (isAmong(humans, name) ? name : (guests.shift() ?? name))).concat(
      guests,
    ),
  );
}

export function byeCount(players: number): number {
  return players < 2 ? 0 : fieldSize(players) - players;
}
