import { SIDES, type Side } from '../../../engine/tournament/moves';
import { isPlayed, type GameView } from '../../../state/formats/game-view';
import type { TournamentRecord } from '../../../state/formats/record';
import { isOver, tournamentView } from '../../../state/formats/view';
import {
  chessMark,
  describeScore,
  footnotes,
  outcomeLetter,
  scoreOfSide,
  tournamentProgress,
} from '../../../state/formats/words';
import { headingOf } from '../../../state/games/games';
import { localPaper } from '../../locale';
import { INK, Sheet, type Box, type Layout } from './sheet';
import { TableDrawer, type Cell } from './table-drawer';

const MARGIN = 36;
const HEADING = 44;

/** Pages that each carry a title, how far things have got, and any footnotes. */
export class TitledSheet extends Sheet {
  readonly #title: string;
  readonly #status: string;
  readonly #footnotes: string;

  constructor(title: string, status: string, font: string | undefined, footnotes = '') {
    super(title, font);
    [this.#title, this.#status, this.#footnotes] = [title, status, footnotes];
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

  /** Starts a run of pages that hold tables. */
  tables(
    subtitle: string,
    rowHeight: number,
    fontSize: number,
    layout: Layout = 'portrait',
  ): TableDrawer {
    return new TableDrawer(this, () => this.addPage(subtitle, layout), { rowHeight, fontSize });
  }
}

export class TournamentSheet extends TitledSheet {
  readonly #markOf: (game: GameView, side: Side) => string;

  constructor(record: TournamentRecord, font: string | undefined, today: Date) {
    const view = tournamentView(record);
    const date = today.toLocaleDateString('en-GB', { dateStyle: 'long' });
    const status = `${date}${isOver(view) || (view.lastGame && !view.timetable) ? ` · ${tournamentProgress(record)}` : ''}`;
    super(headingOf(record), status, font, footnotes(view).join(' '));
    this.#markOf = view.sport?.writesResultsAsScores ? chessMark : outcomeLetter;
    this.noteIncomplete([headingOf(record), ...view.names]);
  }

  /** A table's cell with a box for each side's score. */
  scoreBoxes(game: GameView): Cell {
    return ({ x, y, width, height }) => {
      const box = { y: y + height / 8, width: width / 2 - 6, height: height * 0.75 };
      for (const side of game.isBye ? [] : SIDES) {
        this.scoreBox({ ...box, x: x + 4 + side * (box.width + 4) }, game, side);
      }
    };
  }

  /**
   * Draws a box for one side's score, empty until the game is played. A win without a score is a W,
   * or in chess a 1.
   */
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
