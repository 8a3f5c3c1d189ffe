import { clamp, compact, range, sum } from 'es-toolkit';
import type { ReactNode } from 'react';
import { describeSplit, payoutsIn } from '../../state/night/payouts';
import { headingOfGame, nightView, wholeProgramme, type NightView } from '../../state/night/view';
import { describeClock, describeWinner } from '../../state/night/wording';
import { widest } from '../../text/width';
import { Pane } from '../components/pane';
import { Poster } from '../components/poster';
import { Table } from '../components/table';
import { useArea } from '../display';
import { colors } from '../theme';
import { newsOf, type NightProps } from './call-pane';

type Row = { game: number; cells: string[] };

const GAP = 3;

/** The room's screen before the first call and between games: the title, the winners so far and what comes next. */
export function Bill(props: NightProps): ReactNode {
  const body = useArea();
  const { record, showing } = props;
  const view = nightView(record);
  const next = view.game.number + Number(!view.stage);
  const rows = rowsOf(view, next);

  const shown = Math.min(rows.length, Math.floor(body.height / 2) - 2);
  const firstToCome = rows.filter(({ game }) => game < next).length;
  const first = clamp(firstToCome - Math.ceil(shown / 2), 0, rows.length - shown);
  const inView = rows.slice(first, first + shown);
  const hidden = rows.length - first - shown;
  const widths = fitted(
    inView[0]!.cells.map((_, column) => widest(inView.map(({ cells }) => cells[column]!))),
    body.width - 4,
  );
  const { notes } = newsOf(props)!;

  return (
    <>
      <Pane
        width={body.width}
        height={body.height - shown - 2}
        caption={view.stage && props.seal ? `seal ${props.seal}` : ''}
        isCentred
      >
        <Poster
          headline={describeClock(showing.intervalSeconds) ?? (record.setup.title || 'Bingo night')}
          color={colors.accent}
          facts={[]}
          notes={notes.slice(0, 1)}
        />
      </Pane>
      <Pane
        width={body.width}
        height={shown + 2}
        title="Programme"
        caption={hidden > 0 ? `and ${hidden} more` : ''}
        isCentred
      >
        <Table
          columns={widths.map((width) => ({ width }))}
          rows={inView.map(({ game, cells }) => ({
            cells,
            style: { bold: game === next, color: game < next ? colors.gold : undefined },
          }))}
        />
      </Pane>
    </>
  );
}

/** A row for each stage, with its winners once its game is over. */
function rowsOf(view: NightView, next: number): Row[] {
  return wholeProgramme(view).flatMap((stages, index) => {
    const game = index + 1;
    const payouts = game < next ? payoutsIn(view.games[index]!) : [];
    return stages.map((stage, place) => {
      const payout = payouts[place];
      const winners = payout?.winners.map((winner) => describeWinner(winner, view.variant));
      const limit = stage.within && !payout && `within ${stage.within} calls`;
      return {
        game,
        cells: [
          place > 0 ? '' : `${game === next ? '❯' : ' '} ${headingOfGame(view, game)}`,
          stage.pattern.title,
          compact([(payout ?? stage).prize, limit]).join(' '),
          payout
            ? compact([winners?.join(', ') || 'no winner', describeSplit(payout)]).join(': ')
            : '',
        ],
      };
    });
  });
}

/** The columns' widths with their gaps. If they are too wide, the widest give way first. */
function fitted(wanted: readonly number[], space: number): number[] {
  const upTo = (most: number): number[] =>
    wanted.map((width) => width && Math.min(width + GAP, most));
  return upTo(range(space, 0, -1).find((most) => sum(upTo(most)) <= space)!);
}
