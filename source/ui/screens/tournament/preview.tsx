import { Box } from 'ink';
import type { ReactNode } from 'react';
import { settingsIn } from '../../../state/setup/drafts';
import { plannedTournament, tournamentForm } from '../../../state/setup/draw';
import { compareFormats, type Forecast } from '../../../state/tournament/forecast';
import type { TournamentRecord } from '../../../state/tournament/record';
import { SIDES, tournamentView } from '../../../state/tournament/view';
import { unlessRefused } from '../../../text/input-error';
import { duration, grouped } from '../../../text/numbers';
import { Drawing } from '../../components/drawing';
import { chosen } from '../../components/list';
import { Pane } from '../../components/pane';
import { type Column, Table } from '../../components/table';
import { Line } from '../../components/text';
import { useLook } from '../../display';
import { block } from '../../drawing/arrange';
import { drawHand } from '../../drawing/hands';
import { useStore } from '../../store';
import { theme } from '../../theme';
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
  const settings = settingsIn(state, tournamentForm(state));
  const record = unlessRefused(() => plannedTournament(state));
  if (record && settings.whoPlays === 'duel') return <Duel setup={record.setup} size={size} />;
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

function Duel({ setup, size }: PreviewProps & { setup: TournamentRecord['setup'] }): ReactNode {
  const look = useLook();
  const area = { width: size.width - 2, height: Math.floor((size.height - 6) / 2) };
  return (
    <Pane {...size} title="A duel" caption={`first to ${Math.ceil(setup.bestOf / 2)}`} isCentred>
      {SIDES.map((side) => (
        <Box key={side} flexDirection="column" alignItems="center" marginTop={side}>
          <Drawing
            lines={block(drawHand(side === 0 ? 'scissors' : 'paper', side, area, look)).map(
              (line) => theme.muted(line),
            )}
          />
          <Line bold>{setup.entrants[side]}</Line>
        </Box>
      ))}
    </Pane>
  );
}
