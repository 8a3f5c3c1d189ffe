import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { bingoResults, bingoView, describeWinnersOfGame } from '../../state/bingo/view';
import { movesMade } from '../../state/core/history';
import { widest } from '../../text/width';
import { Confetti } from '../components/confetti';
import { BigText } from '../components/drawing';
import { GamePage, useGameCaption } from '../components/page';
import { Pane } from '../components/pane';
import { Table } from '../components/table';
import { GOLD, Line, Middle, Muted } from '../components/text';
import { AreaContext, insideBorder, TALLEST_BANNER, useArea, type Area } from '../display';
import { bar, moreBelow } from '../drawing/arrange';
import { useRecord } from '../store';
import { colors, hueAt } from '../theme';

/** The rows of the results that are not players: the border, the line that says who won, and the prompt. */
const AROUND_TOTALS = 5;
const NARROWEST_WITH_GAMES = 110;

export const resultRows = (body: Area): number => body.height - AROUND_TOTALS;

/** The end of a session: who won, a bar for each player's wins and, where there is room, each game's winners. */
export function Results({ scroll }: { scroll: number }): ReactNode {
  const record = useRecord('bingo');
  const body = useArea();
  const games = {
    ...body,
    width: body.width >= NARROWEST_WITH_GAMES ? Math.floor(body.width * 0.45) : 0,
  };
  const size = { ...body, width: body.width - games.width };
  const { width, height } = insideBorder(size);
  const { standings } = bingoView(record);
  const [heading, ...totals] = bingoResults(record);
  const shown = standings.slice(scroll, scroll + resultRows(body));
  const totalsWidth = Math.min(widest(totals.slice(scroll, scroll + shown.length)), width - 8);
  const leaders = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  const gap = Number(height >= 2 * shown.length + 9);
  const banner = {
    width,
    height: Math.min(TALLEST_BANNER + 4, height - shown.length * (1 + gap) - 1),
  };

  const rows = shown.map(({ entrant, wins, place }, index) => ({
    cells: [
      place,
      <Text bold color={place === 1 ? colors.gold : undefined}>
        {totals[scroll + index]}
      </Text>,
      <Text color={hueAt(entrant).color}>
        {bar(wins / standings[0]!.wins, width - totalsWidth - 10, gap ? '█' : '■')}
      </Text>,
    ],
  }));
  return (
    <GamePage status={`Game ${record.setup.games} of ${record.setup.games} · results`}>
      <Pane
        {...size}
        title={heading}
        aside={moreBelow(standings.length - scroll - shown.length)}
        tone="gold"
        caption={useGameCaption()}
      >
        <Middle {...banner} rowGap={1}>
          <AreaContext value={banner}>
            <Confetti />
          </AreaContext>
          <BigText
            text={leaders.length > 1 ? 'A tie!' : leaders.join()}
            area={{ width: width - 4, height: Math.min(TALLEST_BANNER, banner.height - 3) }}
            color={colors.gold}
          />
          <Line {...GOLD}>{` ★ ${describeLeaders(leaders)} ★ `}</Line>
        </Middle>
        <Table
          columns={[
            { width: 4, isRight: true, style: { color: colors.muted } },
            { width: totalsWidth },
            {},
          ]}
          rows={rows}
          columnGap={2}
          rowGap={gap}
          marginBottom={gap}
        />
        <Box marginLeft={6}>
          <Muted>Press y or Enter to play again.</Muted>
        </Box>
      </Pane>
      {games.width > 0 && <GameByGame size={games} />}
    </GamePage>
  );
}

/** The winners of each of the last games, as many as fit. */
function GameByGame({ size }: { size: Area }): ReactNode {
  const record = useRecord('bingo');
  const { width, height } = insideBorder(size);
  const endings = movesMade(record)
    .filter(({ winners }) => winners)
    .slice(-height);
  const rows = endings.map(({ game, winners }) => ({
    cells: [`Game ${game}`, describeWinnersOfGame(record, winners)],
  }));
  return (
    <Pane {...size} title="Game by game" paddingX={1}>
      <Table
        columns={[{ width: 10, style: { color: colors.muted } }, { width: width - 12 }]}
        rows={rows}
        rowGap={Number(2 * rows.length <= height)}
      />
    </Pane>
  );
}

function describeLeaders(names: readonly string[]): string {
  if (names.length === 1) return `${names[0]} wins`;
  return `${names.length === 2 ? names.join(' and ') : `${names.length} players`} share first place`;
}
