import { pick, sum, sumBy } from 'es-toolkit';
import { formatOf, FORMATS } from '../../engine/tournament/formats';
import { FORMAT_NAMES, type TournamentSetup } from '../../engine/tournament/moves';
import { planTimetable, turnsIn } from '../../engine/tournament/timetable';
import { unlessRefused } from '../../text/input-error';
import { counted } from '../../text/numbers';
import { NOTHING_KNOWN } from '../setup/known';
import { draftOf, resolveFlags } from '../setup/settings';
import type { TournamentRecord } from './record';
import { byeCount, newTournament, TOURNAMENT_SETTINGS, type TournamentSettings } from './settings';

/** What a format means for a field. Play-offs and a second final are extra. */
export type Forecast = { games: number; fewestGames: number; minutes: number };

/** Without a number of tables, every game that can be played is played at once. */
export function forecastOf(setup: TournamentSetup, minutesAGame: number): Forecast {
  const { waves, fewestGames } = formatOf(setup).size(setup);
  const turns = setup.startTime
    ? turnsIn(planTimetable(setup, []))
    : Math.ceil(sumBy(waves, (games) => Math.max(1, games / (setup.tables ?? Infinity))) - 1e-9);
  return { games: sum(waves), fewestGames, minutes: turns * minutesAGame };
}

export function describeField(players: number): string {
  if (players < 2) return `${counted(players, 'player')}: a tournament needs at least 2`;
  const byes = byeCount(players);
  return `${counted(players, 'player')}: ${byes === 0 ? 'no byes' : counted(byes, 'bye')}, ${counted((players - byes) / 2, 'game')} in round 1`;
}

export type FormatForecast = { title: string; isChosen: boolean; forecast: Forecast | undefined };

/** The chosen format with its options, and every other with its defaults. One that cannot take the field has no forecast. */
export function compareFormats(settings: TournamentSettings): FormatForecast[] {
  return FORMAT_NAMES.map((format) => {
    const isChosen = format === settings.format;
    const others = draftOf<TournamentSettings>({
      ...pick(settings, ['players', 'humans', 'whoPlays', 'tables', 'startTime']),
      format,
    });
    const tried = isChosen ? settings : resolveFlags(TOURNAMENT_SETTINGS, others, NOTHING_KNOWN);
    const record = unlessRefused(() => newTournament({ ...tried, draw: 'listed' }, ''));
    return {
      title: FORMATS[format].title,
      isChosen,
      forecast: record && forecastOf(record.setup, settings.minutes),
    };
  });
}

export function describeFormat({ setup }: TournamentRecord): string {
  return `${formatOf(setup).title} · ${counted(setup.entrants.length, 'player')}`;
}
