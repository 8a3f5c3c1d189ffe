import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NINETY } from '../../../source/engine/bingo/variants/ninety';
import { SEVENTY_FIVE } from '../../../source/engine/bingo/variants/seventy-five';
import { roomViewOf, showingOf } from '../../../source/state/app/room';
import { withMove } from '../../../source/state/core/history';
import { isHidden, nightView } from '../../../source/state/night/view';
import { openApp } from '../../support/app';
import { newMachine } from '../../support/cli';
import { aTournament } from '../../support/games';
import { aNightOf, calls, LONG_WORDS, topRowOf, wordsVariant } from '../../support/nights';
import { anyPick, keyFor, playing, pressed } from '../../support/random-play';
import { roomText } from '../../support/room';

const SECRET = 'SECRET-CODE';
const anyNight = fc.constantFrom(
  ...[SEVENTY_FIVE, NINETY, LONG_WORDS].map((variant) =>
    aNightOf(variant, 'usual', { randomSeed: SECRET }),
  ),
);

test("whatever the host does, the room's view holds no code, no tally, no form and no answer that has not been given", () => {
  fc.assert(
    fc.property(anyNight, fc.array(anyPick, { minLength: 25, maxLength: 25 }), (game, picks) => {
      const { state } = picks.reduce((current, pick, index) => {
        const key = keyFor(pick, current.state);
        return key === 'esc' && current.state.screens.length === 2
          ? current
          : pressed(current, index % 3 === 0 ? 'space' : key, index * 600);
      }, playing(game));
      const view = roomViewOf({ record: state.session.record, showing: showingOf(state) });
      const text = roomText(view);
      const night = nightView(view.record);
      const hidden = night.game.balls.filter(
        (ball) => isHidden(night, ball) && view.showing.card === undefined,
      );

      expect(text).toMatch(/Called|Summary|Programme|Card \d|Ticket \d|won by/);
      expect(JSON.stringify(view) + text).not.toContain(SECRET);
      expect(text).not.toMatch(/one away|q quit|Are you sure/);
      expect(view.record.moves).toHaveLength(view.record.cursor);
      for (const ball of hidden)
        expect(text).not.toContain(/answer \d+!/.exec(night.variant.nameOf(ball))![0]);
    }),
    { numRuns: 40 },
  );
});

test('the room does not see a throw until its countdown is over', () => {
  const { state } = pressed(playing(aTournament({ humans: ['Ada'] })), 'r');
  expect([
    state.session.record.cursor,
    roomViewOf({ record: state.session.record, showing: showingOf(state) }).record.moves,
  ]).toEqual([1, []]);
});

test('the room, opened first, follows the host through a claim, an undo, a kill and a resume', async () => {
  const machine = newMachine();
  const room = await machine.open('watch', { until: 'Waiting for the host' });
  expect(readdirSync(machine.home)).toEqual([]);

  const host = await machine.open('host --pack 7KYM-BCQB --cage --in-play 1-20 --title Friday');
  await room.see(/Friday +Game 1 · call 0 of 75/);
  await host.press(`${topRowOf(17).join('\r')}\rt`, '1 already won: 17');
  await room.see('call 5 of 75');
  expect(room.text).not.toContain('already won');
  host.pty.write('v17\r');
  await room.see('Card 17 wins');
  host.pty.write('\r');
  await room.see('Line won by card 17');
  host.pty.write('uu');
  await room.see('call 4 of 75');

  await host.kill();
  (await machine.open('resume')).pty.write('U');
  await room.see('call 5 of 75');
  await machine.open('host --balls 90');
  await room.see('call 0 of 90');
  expect(await room.quit()).toBe(0);
});

test('a claimed card does not mark the answer to a clue until it is given', () => {
  const variant = wordsVariant(9, 3, false, (index) => ({ word: `w${index}`, clue: `c${index}` }));
  const claiming = (record) => roomText(roomViewOf({ record, showing: { card: 1 } }));
  const called = withMove(aNightOf(variant, 'usual', { inPlay: [[1, 1]] }), {
    type: 'call',
    ball: 3,
  });
  expect(claiming(called)).toContain('Card 1 has not');
  expect(claiming(called)).not.toMatch(/[>[<(] *w\d/);
  expect(claiming(withMove(called, { type: 'reveal' }))).toMatch(/Card 1 still needs[^]*w5, w6/);
});

test('a read-back does not show the room the answer to a clue until it is given', async () => {
  const words = ['owl', 'hare', 'newt', 'vole', 'wren', 'toad', 'mole', 'stoat', 'crow'];
  const variant = wordsVariant(9, 3, false, (index) => ({ word: words[index], clue: `c${index}` }));
  const night = aNightOf(variant, 'usual', { cage: true, pack: undefined, inPlay: undefined });
  const [owl, hare] = calls(['owl', 'hare'].map((word) => variant.readBall(word)));
  const app = await openApp({ game: withMove(night, owl, { type: 'reveal' }, hare) });
  const room = () =>
    roomText(roomViewOf({ record: app.state.session.record, showing: showingOf(app.state) }));

  await app.type('\tvowl, newt, hare');
  expect(app.text).toMatch(/✓ owl +✗ newt +✓ hare/);
  expect(room()).toMatch(/✓ owl[^]*✗ newt/);
  expect(room()).not.toContain('hare');
  await app.press('enter');
  expect(room()).not.toContain('hare');
  await app.press('esc enter');
  await app.type('\tvhare\r');
  expect(room()).toContain('✓ hare');
});

test('the room follows a tournament through a score and an undo', async () => {
  const machine = newMachine();
  const host = await machine.open(
    'tournament --players Ann,Bob,Cy,Di --format round-robin --scores --title Friday',
  );
  const room = await machine.open('watch', { until: /Friday.*game 1 of/ });
  host.pty.write('\r21-17\r');
  await room.see('Ann 21–17 Di');
  expect(room.text).not.toMatch(/game code|quit/);
  host.pty.write('u');
  await room.see('None yet');
});
