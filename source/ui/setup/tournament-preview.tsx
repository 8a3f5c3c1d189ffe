import { Box } from 'ink';
import type { ReactNode } from 'react';
import { SIDES } from '../../engine/tournament/moves';
import type { TournamentRecord } from '../../state/formats/record';
import { tournamentView } from '../../state/formats/view';
import { settingsIn } from '../../state/setup/drafts';
import { compareFormats, type Forecast } from '../../state/setup/forecast';
import { plannedTournament, tournamentForm } from '../../state/setup/seeding';
import { describeTarget } from '../../state/tournament/story';
import { unlessRefused } from '../../text/input-error';
import { duration, grouped } from '../../text/numbers';
import { Drawing } from '../components/drawing';
import { chosen } from '../components/list';
import { Pane } from '../components/pane';
import { type Column, Table } from '../components/table';
import { Line } from '../components/text';
import { useLook } from '../display';
import { block } from '../drawing/arrange';
import { drawHand } from '../drawing/hands';
import { OpeningPane } from '../formats/opening-pane';
import { useStore } from '../store';
import { theme } from '../theme';
import type { PreviewProps } from './previews';

const COLUMNS: Column[] = [
  {},
  { heading: 'Games', width: 5, isRight: true },
  { heading: 'Each', width: 6, isRight: true },

  { heading: 'About', width: 6, isRight: true },
];

const figuresOf = (forecast: Forecast | undefined): string[] =>
  forecast
    ? [
        grouped(forecast.games),
        String(forecast.fewestGames),
        forecast.minutes ? duration(forecast.minutes, 'short') : '–',
      ]
    : ['–', '–', '–'];

/** The draw that has been chosen. A referee also sees what each format would mean for the field. */
export function TournamentPreview({ size }: PreviewProps): ReactNode {
  const { state } = useStore();
  const settings = settingsIn(state, tournamentForm(state));
  const record = unlessRefused(() => plannedTournament(state));
  if (record && settings.whoPlays === 'duel') return <Duel setup={record.setup} size={size} />;
  if (settings.whoPlays !== 'referee') return <Draw record={record} size={size} />;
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
          columns={settings.venueTables ? COLUMNS : COLUMNS.slice(0, -1)}
          rows={formats.map(({ title, shortTitle = title, isChosen, forecast }) => ({
            cells: [isNarrow ? shortTitle : title, ...figuresOf(forecast)],
            style: chosen(isChosen),
          }))}
        />
      </Pane>
      <Draw record={record} size={draw} />
    </Box>
  );
}

type Props = PreviewProps & { record: TournamentRecord | undefined };

function Draw({ record, size }: Props): ReactNode {
  return record ? (
    <OpeningPane view={tournamentView(record)} size={size} />
  ) : (
    <Pane {...size} title="The draw" />
  );
}

function Duel({ setup, size }: PreviewProps & { setup: TournamentRecord['setup'] }): ReactNode {
  const look = useLook();
  const area = { width: size.width - 2, height: Math.floor((size.height - 6) / 2) };
  return (
    <Pane {...size} title="A duel" caption={describeTarget(setup.bestOf)} isCentred>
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
