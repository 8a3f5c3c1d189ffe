import { capitalize, compact } from 'es-toolkit';
import { variantIn, type BingoRecord } from '../../state/bingo/record';
import {
  bingoResults,
  bingoView,
  describeChances,
  describeWinnersOfGame,
  playersCardLines,
} from '../../state/bingo/view';
import { lastMove } from '../../state/core/history';
import { isFinished } from '../../state/games/games';
import { bingoLines } from '../../text/bingo-lines';
import { tidy } from '../../text/clean';
import { Controller, type PlainServices } from '../controller';
import { checkForQuit } from '../dialogue';

/** A session in which a person marks their own cards, by typing what was called. */
export async function playByHand(start: BingoRecord, services: PlainServices): Promise<void> {
  const { dialogue } = services;
  const session = new Controller<'bingo'>(start, services, lastMoveLines);
  const { nouns } = variantIn(start);
  dialogue.say(
    bingoLines.ready,
    `Press Enter for a ${nouns.ball}, and type one to mark it. Type cards to see yours.`,
    ...ownCardLines(start),
  );

  while (!isFinished(session.record)) {
    const text = tidy(checkForQuit(await dialogue.hear()));
    if (text.toLowerCase() === 'cards') dialogue.say(...ownCardLines(session.record));
    else if (text === '') session.dispatch({ screen: 'bingo', type: 'draw', until: 'ball' });
    else session.dispatch({ screen: 'bingo', type: 'mark-typed', text });
  }
  dialogue.say(...bingoResults(session.record));
}

const ownCardLines = (record: BingoRecord): string[] =>
  playersCardLines(record, record.setup.human!, variantIn(record).nouns.card);

function lastMoveLines(record: BingoRecord): string[] {
  const { balls: drawn, marks, winners } = lastMove(record)!;
  const [ball] = drawn;
  const { variant, game, balls, wins } = bingoView(record);
  return compact([
    ball && balls.length === 1 && bingoLines.starting(game),
    ball &&
      `${capitalize(variant.nouns.ball)} ${balls.length}: ${variant.clueOf?.(ball) ?? variant.nameOf(ball)}`,
    ...(marks ? ownCardLines(record) : []),
    (ball ?? marks) && wins > 0 && bingoLines.wins(game, wins, balls.length),
    winners
      ? `Bingo! Game ${game} is won by ${describeWinnersOfGame(record, winners)}.`
      : describeChances(record),
  ]);
}
