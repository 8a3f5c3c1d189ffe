import { capitalize } from 'es-toolkit';
import type { TournamentRecord } from './record';
import { namesIn, tournamentView, winnerOfThrow } from './view';
import { describeMargin } from './words';

const READY = 'The players are ready! Let the games begin!';
const RULE = 'Paper beats rock, rock beats scissors, and scissors beats paper.';

export type Sentence = { text: string; kind: 'news' | 'throw' | 'tie' | 'win' };

/** The last game in words: who played, every throw, and who won. */
export function lastGameStory(record: TournamentRecord, afterword: readonly string[]): Sentence[] {
  const { lastGame: game, names } = tournamentView(record);
  const news = (text: string): Sentence => ({ text, kind: 'news' });
  if (!game) return [news(READY), { text: RULE, kind: 'tie' }];

  const both = namesIn(game, names);
  const throws = game.throws.map((pair, at): Sentence => {
    const winner = winnerOfThrow(pair);
    const thrown = pair.map((each) => capitalize(each)).join(' v ');
    if (winner === undefined) return { text: `${thrown}: a tie.`, kind: 'tie' };
    return game.winner !== undefined && at === game.throws.length - 1
      ? { text: `${thrown}: ${both[winner]} wins${describeMargin(game)}!`, kind: 'win' }
      : { text: `${thrown}: one to ${both[winner]}.`, kind: 'throw' };
  });
  const outcome: Sentence[] =
    game.winner === undefined
      ? [news(`The score is ${game.score.join('–')}.`)]
      : throws.length === 0
        ? [{ text: `${both[game.winner]} wins${describeMargin(game)}!`, kind: 'win' }]
        : [];
  return [
    news(`${both[0]} and ${both[1]} play this game.`),
    ...throws,
    ...outcome,
    ...afterword.map(news),
  ];
}
