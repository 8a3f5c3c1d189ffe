import { compact, differenceBy, maxBy } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { idOf, type Choice } from '../../state/formats/game-view';
import { nextGame, panelHolding } from '../../state/formats/panels';
import { gamesToPlay } from '../../state/formats/queue';
import type { PublicTournament } from '../../state/formats/record';
import type { Series } from '../../state/formats/series';
import { isOver, tournamentView, type TournamentView } from '../../state/formats/view';
import { boardNumber, describeChoice, describeResult, sideNames } from '../../state/formats/words';
import type { Look } from '../../text/look';
import { BigLines } from '../components/drawing';
import { Pane } from '../components/pane';
import { useArea, useLook, type Area } from '../display';
import { bigGrid, type BigGrid } from '../drawing/lettering';
import { fitted } from '../drawing/short-names';
import { Ending, FinalPlaces } from '../formats/ending';
import { Overview } from '../formats/overview';
import { SeasonPane } from '../formats/series-screen';
import { colors } from '../theme';
import { GamesColumn } from './games-column';
import { refereeLayout } from './layout';

/** The least that shows the games to come beside the standings or the bracket. With less, it is only those games. */
const ROWS_FOR_PANELS = 11;
const ROWS_FOR_NEXT = 3;
/** The widths that names are cut to, in turn, until they can be lettered. The whole names stand above them. */
const NAME_WIDTHS = [Infinity, 16, 12, 9, 7];
const MOST_BANNERS = 8;

type Props = { record: PublicTournament; series?: Series };

/** A tournament for the room: who plays where in large letters, who is next, and the stage that is being played. */
export function RefereedRoom({ record, series }: Props): ReactNode {
  const view = tournamentView(record);
  const { width, height } = useArea();
  // Without a number of tables, a chess round's games all have their boards.
  const playing = view.choices
    .map((choice) => ({
      ...choice,
      table:
        choice.table ??
        (view.sport?.numbersBoards && !record.setup.venueTables
          ? boardNumber(record, choice.game)
          : undefined),
    }))
    .filter(({ table }) => table);
  const grid = bannersFor(view, playing, { width, height }, useLook());
  const banner = {
    width: grid?.cell.width ?? 0,
    height: 2 + Math.max(0, ...(grid?.pictures ?? []).map(({ length }) => length)),
  };
  const below = {
    width,
    height: height - (grid ? banner.height * Math.ceil(playing.length / grid.columns) : 0),
  };
  const sides = sideNames(record);
  const next = differenceBy(gamesToPlay(view).waiting, playing, ({ game }) => game).slice(
    0,
    playing.length,
  );
  return (
    <Box flexWrap="wrap" width={width}>
      {grid?.pictures.map((picture, index) => (
        <Pane
          key={index}
          {...banner}
          title={describeChoice(playing[index]!, view)}
          caption={sides?.join(' v ')}
          tone="accent"
          isCentred
        >
          <BigLines lines={picture} color={colors.accent} />
        </Pane>
      ))}
      {below.height >= ROWS_FOR_PANELS ? (
        <Panels record={record} series={series} size={below} omitsPlaying={grid !== undefined} />
      ) : (
        <Pane {...below} title={next.length > 0 ? 'Up next' : 'Latest'} paddingX={1}>
          <Text>
            {next.map((choice) => describeChoice(choice, view)).join(' · ') ||
              (view.lastGame?.isDecided && describeResult(view.lastGame, view.names))}
          </Text>
        </Pane>
      )}
    </Box>
  );
}

/** The games at the tables in large letters. They take half of the height, or more if that is the only way. */
function bannersFor(
  { names }: TournamentView,
  playing: readonly Choice[],
  area: Area,
  look: Look,
): BigGrid | undefined {
  if (playing.length === 0 || playing.length > MOST_BANNERS) return undefined;
  for (const nameWidth of NAME_WIDTHS) {
    for (const height of [Math.floor(area.height * 0.52), area.height - ROWS_FOR_NEXT]) {
      const pairs = playing.map(({ game, table }) => [
        table,
        ...idOf(game).entrants.map((entrant) => fitted(names, entrant, nameWidth)),
      ]);
      const grids = [
        pairs.map(([table, left, right]) => [`${table}: ${left} - ${right}`]),
        pairs.map(([table, left, right]) => [`${table}: ${left}`, String(right)]),
      ].map((texts) => bigGrid(texts, { ...area, height }, { width: 2, height: 2 }, look));
      const best = maxBy(compact(grids), ({ letterHeight }) => letterHeight);
      if (best) return best;
    }
  }
  return undefined;
}

type PanelsProps = {
  record: PublicTournament;
  series: Series | undefined;
  size: Area;
  omitsPlaying: boolean;
};

function Panels({ record, series, size, omitsPlaying }: PanelsProps): ReactNode {
  const view = tournamentView(record);
  const game = nextGame(view);
  const { list, panel } = refereeLayout(size, view, true);
  if (series && series.events.length > 1) {
    return (
      <>
        <FinalPlaces view={view} scroll={0} size={list} />
        <SeasonPane series={series} size={panel} />
      </>
    );
  }
  return (
    <>
      {isOver(view) ? (
        <Ending view={view} scroll={0} size={list} />
      ) : (
        <GamesColumn record={record} size={list} omitsPlaying={omitsPlaying} />
      )}
      <Overview
        view={view}
        panel={panelHolding(view, game)}
        focus={{ game, isMarked: false }}
        size={panel}
        champion="first"
        isForRoom
      />
    </>
  );
}
