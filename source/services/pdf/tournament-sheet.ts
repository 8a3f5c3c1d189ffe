import type { Side } from '../../engine/tournament/moves';
import { sportOf } from '../../engine/tournament/sports';
import { headingOf } from '../../state/games/games';
import { type GameView, isPlayed } from '../../state/tournament/game-view';
import type { TournamentRecord } from '../../state/tournament/record';
import { chessMark, outcomeLetter } from '../../state/tournament/sides-and-boards';
import { tournamentView } from '../../state/tournament/view';
import {
  describeScore,
  footnotes,
  scoreOfSide,
  tournamentProgress,
} from '../../state/tournament/words';
import { localPaper } from '../locale';
import { type Box, INK, type Layout, Sheet } from './sheet';

const MARGIN = 36;
const HEADING = 44;

/** Pages that each carry the tournament's title, the date and how far it has got. */
export class TournamentSheet extends Sheet {
  readonly #markOf: (game: GameView, side: Side) => string;
  readonly #title: string;
  readonly #status: string;
  readonly #footnotes: string;

  constructor(record: TournamentRecord, font: string | undefined, today: Date) {
    const { setup } = record;
    const title = headingOf(record);
    super(title, font);
    this.#markOf = sportOf(setup)?.writesResultsAsScores ? chessMark : outcomeLetter;
    this.noteIncomplete([title, ...tournamentView(record).names]);
    this.#title = title;
    this.#footnotes = footnotes(tournamentView(record)).join(' ');
    this.#status = `${today.toLocaleDateString('en-GB', { dateStyle: 'long' })} · ${tournamentProgress(record)}`;
  }

  /** Returns the space under the heading. */
  addPage(subtitle: string, layout: Layout): Box {
    const page = this.newPage(localPaper(), layout);
    const line = { x: MARGIN, y: MARGIN, width: page.width - 2 * MARGIN, height: 22 };
    const under = { ...line, y: MARGIN + 20, width: line.width / 2 };
    this.text(this.#title, line, { size: 18, align: 'left' });
    const small = { size: 10, color: INK.grey };
    if (subtitle) this.text(subtitle, under, { ...small, align: 'left' });
    this.text(this.#status, { ...under, x: page.width / 2 }, { ...small, align: 'right' });
    const foot = { ...line, y: page.height - MARGIN + 8, height: 12 };
    if (this.#footnotes) {
      this.text(this.#footnotes, foot, { size: 8, color: INK.grey, align: 'left' });
    }
    return { ...line, y: MARGIN + HEADING, height: page.height - 2 * MARGIN - HEADING };
  }

  /** A thin line to write on. */
  rule({ x, y }: { x: number; y: number }, width: number): void {
    this.pdf.moveTo(x, y).lineTo(x + width, y);
    this.pdf.lineWidth(0.6).stroke(INK.rule);
  }

  /** Empty until the game is played. A win without a score is a W, or in chess a 1. */
  scoreBox(box: Box, game: GameView, side: Side): void {
    this.outline(box);
    if (!isPlayed(game)) return;
    const outcome = this.#markOf(game, side);
    const inside = { ...box, x: box.x + 1.5, width: box.width - 3 };
    this.text(describeScore(game) === '' ? outcome : scoreOfSide(game, side), inside, {
      size: box.height * 0.65,
    });
  }
}
