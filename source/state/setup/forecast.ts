import { pick, sum, sumBy } from 'es-toolkit';
import { formatOf, FORMATS } from '../../engine/formats';
import { FORMAT_NAMES, type TournamentSetup } from '../../engine/formats/moves';
import { planTimetable, turnsIn } from '../../engine/referee/timetable';
import { unlessRefused } from '../../text/input-error';
import { counted } from '../../text/numbers';
import { NOTHING_REMEMBERED } from '../core/remembered';
import { draftOf, resolveFlags } from '../core/settings';
import type { TournamentRecord } from '../formats/record';
import { newTournament } from './new-tournament';
import { byeCount, TOURNAMENT_SETTINGS, type TournamentSettings } from './tournament-settings';

/** What a format means for a field. Play-offs and a second final are extra. Swiss has a length only with a start time, since it may take weeks. */
export type Forecast = { games: number; fewestGames: number; minutes: number | undefined };

/** Forecasts a tournament. Without a number of tables, every game that can be played is played at once. */
export function forecastOf(setup: TournamentSetup, minutesAGame: number): Forecast {
  const { waves, fewestGames } = formatOf(setup).size(setup);
  const turns = setup.startTime
    ? turnsIn(planTimetable(setup, []))
    : Math.ceil(
        sumBy(waves, (games) => Math.max(1, games / (setup.venueTables ?? Infinity))) - 1e-9,
      );
  return {
    games: sum(waves),
    fewestGames,
    minutes: setup.format === 'swiss' && !setup.startTime ? undefined : turns * minutesAGame,
  };
}

export function describeField(players: number): string {
  if (players < 2) return `${counted(players, 'player')}: a tournament needs at least 2`;
  const byes = byeCount(players);
  return `${counted(players, 'player')}: ${byes === 0 ? 'no byes' : counted(byes, 'bye')}, ${counted((players - byes) / 2, 'game')} in round 1`;
}

export type FormatForecast = {
  title: string;
  shortTitle?: string;
  isChosen: boolean;
  forecast: Forecast | undefined;
};

/** The chosen format with its options, and every other with its defaults. One that cannot take the field has no forecast. */
export function compareFormats(settings: TournamentSettings): FormatForecast[] {
  return FORMAT_NAMES.map((format) => {
    const isChosen = format === settings.format;
    const others = draftOf<TournamentSettings>({
      ...pick(settings, ['players', 'humans', 'whoPlays', 'venueTables', 'startTime']),
      format,
    });
    const tried = isChosen
      ? settings
      : resolveFlags(TOURNAMENT_SETTINGS, others, NOTHING_REMEMBERED);
    const record = unlessRefused(() => newTournament({ ...tried, seeding: 'listed' }, ''));
    return {
      ...pick(FORMATS[format], ['title', 'shortTitle']),
      isChosen,
      forecast: record && forecastOf(record.setup, settings.minutes),
    };
  });
}

export function describeFormat({ setup }: TournamentRecord): string {
  return `${formatOf(setup).title} · ${counted(setup.entrants.length, 'player')}`;
}
