// From a tournament's settings to its record, and back again for a repeat.

import { isEqual, pick, pickBy, range, sortBy } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { takes } from '../../engine/formats';
import { USUAL_RULES, type TournamentSetup } from '../../engine/formats/moves';
import { Random } from '../../engine/random';
import { USUAL_MINUTES } from '../../engine/referee/delays';
import { sportOf } from '../../engine/referee/sports';
import { humansOf, winsNeeded } from '../../engine/tournament/moves';
import { listOf } from '../core/remembered';
import { attributeErrorTo } from '../core/settings';
import { unplayed, type TournamentRecord } from '../formats/record';
import { checkField, checkSetup, findEntrant } from '../formats/verify';
import { tournamentView } from '../formats/view';
import {
  entrantsIn,
  hasField,
  houseField,
  isRefereed,
  sportsTieBreaks,
  type TournamentSettings,
} from './tournament-settings';

export function shuffledSeeds<T>(names: readonly T[], randomSeed: string): T[] {
  return new Random(randomSeed, 'draw').shuffled(names);
}

/** What the sport gives for a forfeit in a table. A walkover has a score only where other games have one. */
function forfeitRulesFor(
  settings: TournamentSettings,
): Pick<TournamentSetup, 'forfeitPoints' | 'walkover'> {
  const { forfeitPoints, walkover } = (takes(settings, 'points') && sportOf(settings)) || {};
  return {
    ...(forfeitPoints !== undefined && { forfeitPoints }),
    ...(walkover &&
      settings.scores && { walkover: times(winsNeeded(settings.bestOf), () => walkover) }),
  };
}

export function newTournament(settings: TournamentSettings, randomSeed: string): TournamentRecord {
  const { seeding, order, opponents, bracket = 'fixed' } = settings;
  const humans = hasField(settings) ? settings.humans : settings.duellists;
  const listed = attributeErrorTo(settings, 'players', () => checkField(entrantsIn(settings)));
  const entrants =
    seeding === 'random'
      ? shuffledSeeds(listed, randomSeed)
      : seeding === 'arranged'
        ? order
        : listed;
  const setup: TournamentSetup = {
    randomSeed,
    rules: USUAL_RULES,
    entrants,
    bracket,
    referee: isRefereed(settings),
    ...pick(settings, ['format', 'bestOf', 'thirdPlace']),
    ...pickBy(
      pick(settings, [
        'title',
        'sport',
        'sides',
        'scores',
        'venueTables',
        'startTime',
        'rounds',
        'groups',
        'advance',
        'points',
        'tieBreaks',
        'seasonPoints',
      ]),
      Boolean,
    ),
    ...(humans.length > 0 && {
      humans: attributeErrorTo(settings, 'humans', () =>
        humans.map((name) => findEntrant(entrants, name)),
      ),
    }),
    ...((settings.startTime || settings.minutes !== USUAL_MINUTES) && pick(settings, ['minutes'])),
    ...forfeitRulesFor(settings),
    ...(opponents !== 'random' && { opponents }),
    ...(seeding === 'random' && { isShuffled: true }),
  };
  attributeErrorTo(settings, 'format', () => checkSetup(setup));
  return unplayed(setup);
}

/** The settings for the same tournament again, under today's rules, with everybody who took part, even those who left early. */
export function tournamentSettingsOf(record: TournamentRecord): TournamentSettings {
  const { setup } = record;
  const { referee, venueTables, rounds, groups, advance, points } = setup;
  const { names } = tournamentView(record);
  const humans = humansOf(setup).map((entrant) => names[entrant]!);
  // Making the random draw again gives each entrant's place in the list that it was made from.
  const places = setup.isShuffled
    ? shuffledSeeds(range(setup.entrants.length), setup.randomSeed)
    : [];
  const entrants = sortBy(
    names.map((name, entrant) => ({ name, entrant })),
    [({ entrant }) => places[entrant] ?? entrant],
  ).map(({ name }) => ({ name, absent: false }));
  const isHouse = !referee && isEqual(entrants, listOf(houseField(humans)).entrants);
  return {
    players: isHouse ? undefined : { name: '', entrants },
    whoPlays: referee ? 'referee' : humans.length > 0 ? 'human' : 'computer',
    humans,
    duellists: [],
    opponents: setup.opponents ?? 'random',
    sport: setup.sport,
    scores: setup.scores ?? false,
    sides: setup.sides ?? false,
    venueTables,
    startTime: setup.startTime,
    minutes: setup.minutes ?? USUAL_MINUTES,
    format: setup.format,
    bracket: takes(setup, 'bracket') ? setup.bracket : undefined,
    thirdPlace: setup.thirdPlace,
    rounds,
    groups,
    advance,
    points: setup.followsSport ? sportOf(setup)?.points : points,
    tieBreaks: setup.followsSport ? sportsTieBreaks(setup) : setup.tieBreaks,
    seasonPoints: setup.seasonPoints,
    seeding: setup.isShuffled ? 'random' : 'listed',
    order: [],
    bestOf: setup.bestOf,
    title: setup.title ?? '',
  };
}

export function sameAgain(record: TournamentRecord, randomSeed: string): TournamentRecord {
  return newTournament(tournamentSettingsOf(record), randomSeed);
}
