import { Box } from 'ink';
import type { ReactNode } from 'react';
import { settingsIn } from '../../../state/setup/drafts';
import { plannedTournament } from '../../../state/setup/draw';
import { compareFormats, type Forecast } from '../../../state/tournament/forecast';
import { tournamentView } from '../../../state/tournament/view';
import { unlessRefused } from '../../../text/input-error';
import { duration, grouped } from '../../../text/numbers';
import { chosen } from '../../components/list';
import { Pane } from '../../components/pane';
import { type Column, Table } from '../../components/table';
import { useStore } from '../../store';
import type { PreviewProps } from '../setup/previews';
import { OpeningPane } from './opening-pane';

const COLUMNS: Column[] = [
  {},
  { heading: 'Games', width: 5, isRight: true },
  { heading: 'Each', width: 6, isRight: true },
  { heading: 'About', width: 6, isRight: true },
];

const figuresOf = (forecast: Forecast | undefined): string[] =>
  forecast
    ? [grouped(forecast.games), String(forecast.fewestGames), duration(forecast.minutes, 'short')]
    : ['–', '–', '–'];

/** What each format would mean for this field, and the draw for the one that is chosen. */
export function TournamentPreview({ size }: PreviewProps): ReactNode {
  const { state } = useStore();
  const settings = settingsIn(state, 'tournament');
  const record = unlessRefused(() => plannedTournament(state));
  const formats = compareFormats(settings);
  const draw = { ...size, height: size.height - formats.length - 3 };
  const isNarrow = size.width < 42;
  return (
    <Box flexDirection="column">
      <Pane
        width={size.width}
        height={size.height - draw.height}
        title="Formats"
        caption="Each: the fewest played"
        paddingX={isNarrow ? 0 : 1}
      >
        <Table
          columns={COLUMNS.slice(0, settings.whoPlays === 'referee' ? 4 : 3)}
          rows={formats.map(({ title, isChosen, forecast }) => ({
            cells: [
              isNarrow ? title.replace(' elimination', ' elim') : title,
              ...figuresOf(forecast),
            ],
            style: chosen(isChosen),
          }))}
        />
      </Pane>
      {record ? (
        <OpeningPane view={tournamentView(record)} size={draw} />
      ) : (
        <Pane {...draw} title="The draw" />
      )}
    </Box>
  );
}
