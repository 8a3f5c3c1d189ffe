import { readCardsEach, readPlayerCount } from '../../state/bingo/limits';
import { managerFor, moveFor, type BingoRecord } from '../../state/bingo/record';
import { bingoResults, playersCardLines } from '../../state/bingo/view';
import { winLog } from '../../state/bingo/win-log';
import { bingoLines } from '../../text/bingo-lines';
import { refuse } from '../../text/input-error';
import { describeAsOneName, splitNames } from '../../text/names';
import { counted } from '../../text/numbers';
import { recorder, type PlainServices } from '../controller';
import { ask, sayingWhyNot, type Dialogue } from '../dialogue';
import { playByHand } from './daub';

/** The opening questions. `cards` is the answer to the second, if a flag has given it. */
export async function askForPlayers(
  dialogue: Dialogue,
  cards: string | undefined,
  remark: (note: string | undefined) => void,
): Promise<{ names: string[]; cardsEach: number }> {
  const count = await ask(dialogue, bingoLines.askPlayers, readPlayerCount);
  const cardsEach =
    cards === undefined
      ? await ask(dialogue, bingoLines.askCards, (line) => readCardsEach(line, count))
      : readCardsEach(cards, count);
  const names: string[] = [];
  dialogue.say(bingoLines.askNames(count));
  while (names.length < count) {
    const line = await dialogue.hear();
    const wanted = count - names.length;
    sayingWhyNot(dialogue, () => {
      const typed = splitNames(line, wanted);
      if (typed.length > wanted) {
        refuse(
          `That is ${counted(typed.length, 'name')}, with room for ${wanted}. Type the line again.`,
        );
      }
      if (wanted > 1) remark(describeAsOneName(typed));
      names.push(...typed);
    });
  }
  return { names, cardsEach };
}

export async function playBingo(start: BingoRecord, services: PlainServices): Promise<void> {
  if (start.setup.human !== undefined) return playByHand(start, services);
  const { dialogue, showsCards, wait, onChange } = services;
  const { say } = dialogue;
  const { games, winsPerGame } = start.setup;
  const manager = managerFor(start);
  const add = recorder(start, onChange);
  say(bingoLines.ready);
  for (const event of manager.play(games, winsPerGame)) {
    if (event.type === 'game-started') {
      say(bingoLines.starting(event.game));
      continue;
    }
    const record = add(moveFor(manager, [event.ball], winsPerGame));
    if (event.wins > 0) say(bingoLines.wins(event.game, event.wins, event.call));
    if (!event.endsGame) continue;
    if (showsCards) {
      for (const player of start.setup.players.keys()) {
        say(...playersCardLines(record, player, 'card'));
      }
    }
    await wait(0);
  }
  say(...manager.displayResults());
}

export function bingoTranscript(record: BingoRecord): string[] {
  return [...winLog(record, Infinity).map(({ text }) => text), ...bingoResults(record)];
}
