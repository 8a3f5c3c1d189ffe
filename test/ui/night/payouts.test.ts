import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sum, sumBy } from 'es-toolkit';
import fc from 'fast-check';
import Papa from 'papaparse';
import { extractText, getDocumentProxy } from 'unpdf';
import { expect, test } from 'vitest';
import { SEVENTY_FIVE } from '../../../source/engine/bingo/variants/seventy-five';
import type { NightMove } from '../../../source/engine/night/moves';
import { documentOf, transcriptOf } from '../../../source/plain/games';
import { toCsv } from '../../../source/services/printing/csv';
import { parsePrize } from '../../../source/services/readers/written-prize';
import { roomViewOf } from '../../../source/state/app/room';
import type { AppState } from '../../../source/state/core/app-state';
import { withMove } from '../../../source/state/core/history';
import type { Action } from '../../../source/state/core/screens';
import { recordOf } from '../../../source/state/core/session';
import { markdownOf, resultsGrid } from '../../../source/state/games/results';
import { showGame } from '../../../source/state/games/start';
import { type NightRecord, verifyNight } from '../../../source/state/night/record';
import { claimOn, nightView } from '../../../source/state/night/view';
import { reducer } from '../../../source/state/reducer';
import { openApp, stateWith } from '../../support/app';
import { newMachine } from '../../support/cli';
import { aNight, calls, PACK, stageOf, topRowOf } from '../../support/nights';
import { roomText } from '../../support/room';

const CLOSE = { type: 'close-stage' } as const;
const END = { type: 'end-night' } as const;
const win = (card: number): NightMove => ({ type: 'award-card', card, overruled: false });

/** A finished night's reports that are for people to read. The PDF is made from its save. */
async function reportsOf(record: NightRecord): Promise<Record<string, string>> {
  const machine = newMachine();
  const game = { ...record, cursor: record.cursor - 1 };
  const app = await openApp({ game, size: [100, 60], home: machine.home });
  await app.press('U');
  const summary = app.text;
  await app.close();
  machine.run(['export', machine.saveFiles()[0], '--format', 'pdf', '--out', 'night.pdf']);
  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(join(machine.home, 'night.pdf'))));
  return {
    summary,
    room: roomText(roomViewOf({ record }), 60),
    pdf: (await extractText(pdf, { mergePages: true })).text,
    markdown: markdownOf(record),
    plain: transcriptOf(record).join('\n'),
  };
}

const csvOf = (record: NightRecord) =>
  Papa.parse<Record<string, string>>(toCsv(resultsGrid(record)).trim(), { header: true }).data;

test('a later win stays in every report when a correction reopens the stage before it', async () => {
  const corrected = withMove(
    aNight({ cage: true, programme: [[stageOf('line', '£5'), stageOf('corners', '£20')]] }),
    ...calls(topRowOf(1)),
    win(1),
    CLOSE,
    ...calls([0, 4, 20, 24].map((spot) => PACK.card(2, 1)[spot])),
    win(2),
    { type: 'correct-call', call: 2, ball: 1 },
  );
  const room = roomText(roomViewOf({ record: corrected }));
  expect(room).toMatch(/╭ Line [^]*won: Four corners, card 2/);
  expect(room).not.toContain('next:');

  const record = withMove(corrected, END);
  for (const text of Object.values(await reportsOf(record))) {
    expect(text).toMatch(/Four corners.*£20.*(card 2|\| 2 )[^]*Total paid: £20\b/);
  }
  expect(csvOf(record)).toMatchObject([
    { Pattern: 'Line', Card: '', Share: '' },
    { Pattern: 'Four corners', Card: '2', Share: '20' },
  ]);
  expect(documentOf(record)).toMatchObject({
    games: [{ stages: [{ prize: '£5' }, { prize: '£20' }], winners: [{ card: 2, share: 20 }] }],
    paid: 20,
  });
});

test.each([
  [['50p', '£2'], 1, [0.5, 2], 2.5, 'Total paid: £2.50'],
  [['50p'], 3, [0.16, 0.16, 0.16], 0.48, 'Total paid: 48p, with 2p left over'],
  [['£25 each', '£10'], 2, [25, 25, 5, 5], 60, 'Total paid: £60'],
  [['£35', 'A hamper', '£5 voucher', ''], 1, [35], 35, 'Total paid: £35, and 2 other prizes'],
  [
    ['£0.05', 'Tea'],
    2,
    [0.02, 0.02],
    0.04,
    'Total paid: £0.04, and 1 other prize, with £0.01 left over',
  ],
  [['£5', '€2'], 1, [5, 2], undefined, 'Total paid: £5 and €2'],
  [['A hamper'], 1, [], undefined, undefined],
])(
  '%j, each won by %i, gives shares of %j, and %s in all',
  (prizes, count, shares, paid, total) => {
    const winners = ['Ann', 'Bob', 'Cy']
      .slice(0, count)
      .map((name) => ({ type: 'award-name', name }));
    const record = withMove(
      aNight({ programme: [[...prizes, 'Never won'].map((prize) => stageOf('line', prize))] }),
      ...calls([1]),
      ...prizes.flatMap(() => [...winners, CLOSE]),
    );
    const document = documentOf(record);
    expect(document.games[0].winners.flatMap(({ share }) => share ?? [])).toEqual(shares);
    expect(csvOf(record).flatMap(({ Share }) => (Share ? Number(Share) : []))).toEqual(shares);
    expect(document.paid).toBe(paid);
    expect(transcriptOf(record).find((line) => line.startsWith('Total'))).toBe(total);
  },
);

/** What each prize gives one of `count` winners, in pence. */
const SHARES: Record<string, (count: number) => number | undefined> = {
  '£5': (count) => Math.floor(500 / count),
  '£20.01': (count) => Math.floor(2001 / count),
  '£1,000': (count) => Math.floor(100_000 / count),
  '50p': (count) => Math.floor(50 / count),
  '£25 each': () => 2500,
  'A hamper': () => undefined,
  '': () => undefined,
};
const JACKPOTS = [
  '£1,000 within 5 calls, else £5',
  '£20.01 in 9 numbers or less, A hamper consolation',
  '£25 each within 4 calls',
];
const PRIZES = [...Object.keys(SHARES), ...JACKPOTS, ...JACKPOTS];
const pick = <T>(items: readonly T[], choice: number): T => items[choice % items.length];

const after = (state: AppState, ...actions: object[]): AppState =>
  actions.reduce<AppState>(
    (next, action) => reducer(next, { screen: 'night', ...action } as Action),
    state,
  );

/** What a host does. The reducer refuses whatever is against the rules. */
const DEEDS: Record<string, (state: AppState, record: NightRecord, choice: number) => AppState> = {
  win(state, record, choice) {
    const card = 1 + (choice % 9);
    const missing = nightView(record).stage ? claimOn(record, card)!.missing : [];
    const called = missing.map((ball) => ({ type: 'call-ball', text: String(ball) }));
    return after(state, ...called, { type: 'award-card', card, overruled: true });
  },
  // One card is complete, but is claimed only after another has won.
  oversleep(state, record, choice) {
    const card = 1 + ((choice + 1) % 9);
    const missing = nightView(record).stage ? claimOn(record, card)!.missing : [];
    const asleep = after(
      state,
      ...missing.map((ball) => ({ type: 'call-ball', text: String(ball) })),
    );
    const woken = DEEDS.win(asleep, recordOf(asleep, 'night'), choice);
    return after(woken, { type: 'award-card', card, overruled: true });
  },
  share: (state, record, choice) =>
    after(state, {
      type: 'award-name',
      text: `Guest${choice % 9}`,
      read: nightView(record).game.balls.slice(-4),
    }),
  carryOn: (state, record) =>
    after(state, { type: nightView(record).stage ? 'close-stage' : 'next-game' }),
  // One of the first five calls is likely to be in the line that won first.
  correct: (state, _, choice) =>
    after(state, { type: 'correct-call', call: 1 + (choice % 5), text: String(1 + (choice % 73)) }),
  edit: (state, record, choice) =>
    nightView(record).stage?.winners.length === 0
      ? showGame(
          after(
            state,
            { type: 'open-programme' },
            {
              screen: 'programme',
              ...(choice % 5 === 0
                ? { type: 'remove-stage' }
                : {
                    type: 'set-prize',
                    texts: Object.values(parsePrize(pick(PRIZES, choice), SEVENTY_FIVE)).map(
                      String,
                    ),
                  }),
            },
          ),
        )
      : state,
  undo: (state) => after(state, { type: 'travel', direction: 'undo' }),
};

const anyGame = fc.array(fc.constantFrom(...PRIZES), { minLength: 3, maxLength: 3 }).map((prizes) =>
  ['line', 'corners', 'x'].map((name, index) => ({
    ...stageOf(name),
    ...parsePrize(prizes[index], SEVENTY_FIVE),
  })),
);
const anyDeed = fc.constantFrom(
  ...'win win win oversleep share carryOn carryOn correct correct edit undo'.split(' '),
);
const anyNight = fc
  .noBias(
    fc.tuple(
      fc.tuple(anyGame, anyGame),
      fc.boolean(),
      fc.array(fc.tuple(anyDeed, fc.nat(9999)), { maxLength: 40, size: 'max' }),
    ),
  )
  .map(([programme, lastBall, deeds]) => {
    const holders = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((card) => [card, `Holder${card}`] as const);
    const state = deeds.reduce(
      (current, [deed, choice]) => DEEDS[deed](current, recordOf(current, 'night'), choice),
      stateWith(
        aNight({ cage: true, lastBall, programme, holders, inPlay: [[1, 60]], price: '£2.50' }),
      ),
    );
    return withMove(recordOf(state, 'night'), END);
  });

/** Sixty books at £2.50, in pence. */
const TAKINGS = 15_000;

/** The winners and the total, worked out from the games alone. */
function owedIn(record: NightRecord) {
  const won = nightView(record).games.flatMap(({ number, stages }) =>
    stages
      .flatMap(({ prize, within = Infinity, otherwise = '', winners }) => [
        { game: number, prize, winners: winners.filter(({ call }) => call <= within) },
        { game: number, prize: otherwise, winners: winners.filter(({ call }) => call > within) },
      ])
      .filter(({ winners }) => winners.length > 0),
  );
  const winners = won.flatMap(({ game, prize, winners }) =>
    winners.map(({ name, call }) => ({
      game,
      name,
      call,
      prize,
      pence: SHARES[prize](winners.length),
    })),
  );
  const amounts = winners.flatMap(({ pence }) => pence ?? []);
  return {
    winners,
    pence: amounts.length > 0 ? sum(amounts) : undefined,
    others: won.filter(({ prize }) => prize === 'A hamper').length,
    pot: sumBy(
      won,
      ({ prize, winners }) =>
        (SHARES[prize](1) ?? 0) * (prize.endsWith('each') ? winners.length : 1),
    ),
  };
}

/** Whether a correction has left a won stage behind one that is being played again. */
function hasWinOutOfTurn(record: NightRecord): boolean {
  const { stages, openStages } = nightView(record).game;
  return stages.some(
    (stage) => stage.winners.length > 0 && !stage.isClosed && !openStages.includes(stage),
  );
}

const inPence = (pounds?: string | number) =>
  pounds === undefined || pounds === '' ? undefined : Math.round(Number(pounds) * 100);

test("over random nights, the CSV and the JSON list the games' winners, and their shares add up", () => {
  const seen = {
    shared: 0,
    wonOutOfTurn: 0,
    edited: 0,
    jackpotWon: 0,
    jackpotMissed: 0,
    eitherSide: 0,
  };
  fc.assert(
    fc.property(anyNight, (record) => {
      verifyNight(record);
      const { winners, pence, pot } = owedIn(record);
      const rows = csvOf(record);
      const { games, paid, takings } = documentOf(record);
      expect(
        rows
          .filter(({ Name }) => Name)
          .map((row) => ({
            game: +row.Game,
            name: row.Name,
            call: +row.Call,
            prize: row.Prize,
            pence: inPence(row.Share),
          })),
      ).toEqual(winners);
      expect(
        games.flatMap(({ game, winners }) =>
          winners.map(({ name, call, prize = '', share }) => ({
            game,
            name,
            call,
            prize,
            pence: inPence(share),
          })),
        ),
      ).toEqual(winners);
      expect(inPence(paid)).toBe(pence);
      expect(inPence(takings)).toBe(TAKINGS);
      const leftOver = pot - (pence ?? 0);
      expect(sumBy(rows, (row) => inPence(row['Left over']) ?? 0)).toBe(leftOver);
      expect(
        sumBy(
          games.flatMap(({ stages }) => stages),
          (stage) => inPence(stage.leftOver) ?? 0,
        ),
      ).toBe(leftOver);

      const { stages } = nightView(record).game;
      seen.shared += Number(stages.some((stage) => stage.winners.length > 1));
      seen.wonOutOfTurn += Number(hasWinOutOfTurn(record));
      for (const { within, winners } of nightView(record)
        .games.flatMap((game) => game.stages)
        .filter(({ within }) => within)) {
        const isWon = winners.some(({ call }) => call <= within!);
        const isMissed = winners.some(({ call }) => call > within!);
        seen.jackpotWon += Number(isWon);
        seen.jackpotMissed += Number(isMissed);
        seen.eitherSide += Number(isWon && isMissed);
      }
      seen.edited += Number(record.moves.some(({ type }) => type === 'edit-stages'));
    }),
    { numRuns: 250 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(2);
});

test('over random nights, the summary, the room, the PDF, Markdown and plain text give the same winners and total', async () => {
  await fc.assert(
    fc.asyncProperty(fc.oneof(anyNight, anyNight.filter(hasWinOutOfTurn)), async (record) => {
      const { winners, pence, others } = owedIn(record);
      for (const [report, text] of Object.entries(await reportsOf(record))) {
        const [, pounds, pennies, prizes = 0] =
          /Total paid: (?:£([\d,.]*\d)|(\d+)p)(?:, and (\d+) other)?/.exec(text) ?? [];
        expect({
          report,
          names: text.match(/(Holder|Guest)\d/g) ?? [],
          pence: pennies ? Number(pennies) : inPence(pounds?.replaceAll(',', '')),
          others: Number(prizes),
        }).toEqual({
          report,
          names: winners.map(({ name }) => name),
          pence,
          others: pence === undefined ? 0 : others,
        });
        const [, taken, side, left] =
          /Takings: £(\d+)[^]*(Left|Short) after prizes: £([\d,.]*\d)/.exec(text) ?? [];
        expect([report, inPence(taken), side, inPence(left?.replaceAll(',', ''))]).toEqual(
          report === 'room'
            ? [report, undefined, undefined, undefined]
            : [
                report,
                TAKINGS,
                (pence ?? 0) > TAKINGS ? 'Short' : 'Left',
                Math.abs(TAKINGS - (pence ?? 0)),
              ],
        );
      }
    }),
    { numRuns: 10 },
  );
});
