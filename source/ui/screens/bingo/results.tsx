import type { ReactNode } from 'react';
import type { BingoRecord } from '../../../state/bingo/record';
import { bingoView, namesOf } from '../../../state/bingo/view';
import { bingoLines } from '../../../text/bingo-lines';
import { padEnd, widest } from '../../../text/width';
import { Lines } from '../../components/lines';
import { gameCaption, GamePage } from '../../components/page';
import { Pane } from '../../components/pane';
import { insideBorder, useArea, useLook } from '../../display';
import { bar, centred } from '../../drawing/arrange';
import { withConfetti } from '../../drawing/confetti';
import { bigText } from '../../drawing/lettering';
import { shortNames } from '../../drawing/short-names';
import { useStore } from '../../store';
import { hueAt, theme } from '../../theme';
import { resultRows } from './layout';

export function Results({ record, scroll }: { record: BingoRecord; scroll: number }): ReactNode {
  const { state } = useStore();
  const look = useLook();
  const body = useArea();
  const { width, height } = insideBorder(body);
  const { games } = record.setup;
  const { standings } = bingoView(record);
  const shown = standings.slice(scroll, scroll + resultRows(body, standings.length));
  const spacing = height >= 2 * shown.length + 9 ? [''] : [];

  const names = shortNames(namesOf(record.setup), Math.floor(width / 2) - 8);
  const totals = shown.map(({ entrant, wins }) => bingoLines.total(names[entrant]!, wins));
  const totalsWidth = widest(totals);
  const rows = shown.flatMap(({ entrant, wins, place }, index) => {
    const total = (place === 1 ? theme.gold : theme.strong)(padEnd(totals[index]!, totalsWidth));
    const length = bar(
      wins / standings[0]!.wins,
      width - totalsWidth - 10,
      spacing.length > 0 ? '█' : '■',
    );
    return [
      `${theme.muted(String(place).padStart(4))}  ${total}  ${hueAt(entrant).text(length)}`,
      ...spacing,
    ];
  });

  const leaders = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  const top = { width, height: height - rows.length - 1 };
  const big = bigText(
    leaders.length > 1 ? 'A tie!' : leaders[0]!,
    { width: width - 4, height: top.height - 3 },
    look,
  );
  const banner = centred(
    [...big, ...(big.length > 0 ? [''] : []), `★ ${describeLeaders(leaders)} ★`].map((line) =>
      theme.gold(line),
    ),
    top,
  );
  const more = standings.length - scroll - shown.length;
  return (
    <GamePage status={`Game ${games} of ${games} · results`}>
      <Pane
        {...body}
        title={bingoLines.results(games)}
        aside={more > 0 ? theme.muted(`↓ ${more} more`) : ''}
        tone="gold"
        caption={gameCaption(state, record)}
      >
        <Lines
          lines={[
            ...withConfetti(banner, state.animation),
            ...rows,
            theme.muted('      Press Enter to play again.'),
          ]}
        />
      </Pane>
    </GamePage>
  );
}

function describeLeaders(names: readonly string[]): string {
  if (names.length === 1) return `${names[0]} wins`;
  return `${names.length === 2 ? names.join(' and ') : `${names.length} players`} share first place`;
}
