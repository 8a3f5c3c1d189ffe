import { Box, type TextProps } from 'ink';
import type { ReactNode } from 'react';
import { settingsIn } from '../../../state/setup/drafts';
import { plannedTournament } from '../../../state/setup/draw';
import { compareFormats, describeMinutes, type Forecast } from '../../../state/tournament/forecast';
import { tournamentView } from '../../../state/tournament/view';
import { unlessRefused } from '../../../text/input-error';
import { grouped } from '../../../text/numbers';
import { chosen } from '../../components/list';
import { Pane } from '../../components/pane';
import { Cell } from '../../components/text';
import { useStore } from '../../store';
import { colors } from '../../theme';
import type { PreviewProps } from '../setup/previews';
import { OpeningPane } from './opening-pane';

const FIGURE_WIDTHS = [5, 6, 6];

/** What each format would mean for this field, and the draw for the one that is chosen. */
export function TournamentPreview({ size }: PreviewProps): ReactNode {
  const { state } = useStore();
  const settings = settingsIn(state, 'tournament');
  const record = unlessRefused(() => plannedTournament(state));
  const minutes = settings.whoPlays === 'referee';
  const row = (title: string, figures: readonly string[], style: TextProps): ReactNode => (
    <Box key={title}>
      <Cell {...style}>{title}</Cell>
      {figures.map((figure, at) => (
        <Cell key={at} width={FIGURE_WIDTHS[at]} isRight {...style}>
          {figure}
        </Cell>
      ))}
    </Box>
  );
  const figuresOf = (forecast: Forecast | undefined): string[] =>
    (forecast
      ? [grouped(forecast.games), String(forecast.fewestGames), describeMinutes(forecast.minutes)]
      : ['–', '–', '–']
    ).slice(0, minutes ? 3 : 2);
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
        {row('', ['Games', 'Each', ...(minutes ? ['About'] : [])], { color: colors.muted })}
        {formats.map(({ title, isChosen, forecast }) =>
          row(
            isNarrow ? title.replace(' elimination', ' elim') : title,
            figuresOf(forecast),
            chosen(isChosen),
          ),
        )}
      </Pane>
      {record ? (
        <OpeningPane view={tournamentView(record)} size={draw} />
      ) : (
        <Pane {...draw} title="The draw" />
      )}
    </Box>
  );
}
