import { sum, sumBy } from 'es-toolkit';
import { formatNameOf, formatOf, FORMATS } from '../../engine/tournament/formats';
import { fieldSize } from '../../engine/tournament/formats/elimination';
import { FORMAT_NAMES, type TournamentSetup } from '../../engine/tournament/moves';
import { unlessRefused } from '../../text/input-error';
import { counted } from '../../text/numbers';
import type { TournamentRecord } from './record';
import { newTournament, type TournamentOptions } from './setup';

/** What a format means for a field. Play-offs and a second final are extra. */
export type Forecast = { games: number; fewestGames: number; minutes: number };

/** Without a number of tables, every game that can be played is played at once. */
export function forecastOf(setup: TournamentSetup, minutesAGame: number): Forecast {
  const { waves, fewestGames } = formatOf(setup).size(setup);
  const turns = Math.ceil(
    sumBy(waves, (games) => Math.max(1, games / (setup.tables ?? Infinity))) - 1e-9,
  );
  return { games: sum(waves), fewestGames, minutes: turns * minutesAGame };
}

export function describeMinutes(minutes: number): string {
  if (minutes < 60) return `${minutes}m`;
  return minutes >= 600
    ? `${Math.round(minutes / 60)}h`
    : `${Math.floor(minutes / 60)}h${String(minutes % 60).padStart(2, '0')}`;
}

export function byeCount(players: number): number {
  return players < 2 ? 0 : fieldSize(players) - players;
}

export function describeField(players: number): string {
  if (players < 2) return `${counted(players, 'player')}: a tournament needs at least 2`;
  const byes = byeCount(players);
  return `${counted(players, 'player')}: ${byes === 0 ? 'no byes' : counted(byes, 'bye')}, ${counted((players - byes) / 2, 'game')} in round 1`;
}

export type FormatForecast = { title: string; isChosen: boolean; forecast: Forecast | undefined };

/** The chosen format with its options, and every other with its defaults. One that cannot take the field has no forecast. */
export function compareFormats(
  options: TournamentOptions | undefined,
  minutesAGame: number,
): FormatForecast[] {
  return FORMAT_NAMES.map((format) => {
    const isChosen = format === formatNameOf(options ?? {});
    const tried =
      options &&
      (isChosen
        ? options
        : { names: options.names, referee: true, tables: options.tables, format });
    const record = tried && unlessRefused(() => newTournament({ ...tried, shuffle: false }, ''));
    return {
      title: FORMATS[format].title,
      isChosen,
      forecast: record && forecastOf(record.setup, minutesAGame),
    };
  });
}

export function describeFormat({ setup }: TournamentRecord): string {
  return `${formatOf(setup).title} · ${counted(setup.entrants.length, 'player')}`;
}
