import { expect, test } from 'vitest';
import { findPattern } from '../../../source/engine/bingo/patterns';
import { SEVENTY_FIVE } from '../../../source/engine/bingo/variants/seventy-five';
import { markMove } from '../../../source/state/bingo/daubing';
import { withMove } from '../../../source/state/core/history';
import { nightView } from '../../../source/state/night/view';
import { reducer } from '../../../source/state/reducer';
import { describeEvening } from '../../../source/state/bingo/odds';
import { stateWith } from '../../support/app';
import { aBingo, ORDERLY_CARD } from '../../support/games';
import { aNight } from '../../support/nights';

const stagesAfter = (record, ...actions) =>
  nightView(actions.reduce(reducer, stateWith(record)).session.record).game.stages;

test('a stage keeps its prize when its pattern is changed', () => {
  const [stage] = stagesAfter(
    aNight(),
    { screen: 'night', type: 'open-programme' },
    { screen: 'programme', type: 'change-pattern' },
    { type: 'narrow', typed: 'blackout' },
    { screen: 'patterns', type: 'pick-pattern' },
  );
  expect(stage).toMatchObject({
    pattern: { name: findPattern('blackout', SEVENTY_FIVE).name },
    prize: 'Chocolates',
  });
});

test('a name read back in the second stage wins the second stage', () => {
  const secondStage = withMove(
    aNight({ pack: undefined, inPlay: undefined }),
    { type: 'call', ball: 1 },
    { type: 'award-name', name: 'Ann' },
    { type: 'close-stage' },
  );
  const stages = stagesAfter(
    secondStage,
    { screen: 'night', type: 'open-claim' },
    { screen: 'read-back', type: 'switch-field' },
    { type: 'type-text', text: 'Bob' },
    { screen: 'read-back', type: 'ask-to-record' },
  );
  expect(stages.map(({ winners }) => winners.map(({ name }) => name))).toEqual([['Ann'], ['Bob']]);
});

test('a spot is marked on its own card alone, and a typed number on every card that has it', () => {
  const game = aBingo({ names: ['Me'], human: 'Me', cardsEach: 2 });
  const players = [{ name: 'Me', cards: [ORDERLY_CARD, ORDERLY_CARD] }];
  const called = withMove({ ...game, setup: { ...game.setup, players } }, { game: 1, balls: [16] });
  expect(markMove(called, 16, 1).marks).toEqual([[1, 16]]);
  expect(markMove(called, 16).marks).toEqual([
    [0, 16],
    [1, 16],
  ]);
});

test('a game lasts as long as its longest stage, and a minute more for each win', () => {
  expect(describeEvening([[20, 40, 60]], 10)).toBe('about 13 minutes in all');
  expect(describeEvening([[60, 30], [120]], 30)).toBe('about 1 h 33 min in all');
});
