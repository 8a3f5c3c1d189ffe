import { createHash } from 'node:crypto';
import { capitalize, escape, groupBy, memoize, uniq } from 'es-toolkit';
import type { Variant } from '../../../engine/bingo/variant';
import { bookOf } from '../../../engine/night/card-ranges';
import { booksOf, type CardsJob, type PackCard, packOf } from '../../../state/cards/job';
import { memoizeWeakly } from '../../../text/memoize';
import { colourOfGame } from '../game-colours';
import { fitPhrase, NO_WIDTH_SPACE } from './fit-words';
import { SCRIPT } from './script';
import { STYLE } from './style';

/** The books that a small phone lists without scrolling, roughly. */
const BOOKS_ON_A_SCREEN = 8;

/** Writes one web page with every book, which fetches nothing. */
export function writeCardsPage(job: CardsJob): string {
  const { variant, code } = packOf(job);
  const title = escape(job.title || `Bingo ${variant.nouns.card}s`);
  const script = createHash('sha256').update(SCRIPT).digest('base64');
  const books = booksOf(job);
  const isNamed = job.names.some(Boolean);
  const prompt = `Find your ${isNamed ? 'name or ' : ''}number`;
  const finder = `<input id="find" type="search" placeholder="${prompt}" aria-label="${prompt}" autocomplete="off" hidden><p id="unfound" role="status" hidden>Nothing on this page matches.</p>`;
  // The script removes the notice, since an iPhone's preview may not show a <noscript>.
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${script}'">
<title>${title}</title><style>${STYLE}</style></head>
<body id="${code}"><header><h1>${title}</h1><p>Open your own ${isNamed ? 'name' : 'number'}, and tap to mark. To claim, call out the ${variant.nouns.card}'s number.</p>
<p id="unkept"><b>Your marks will not be kept</b> if you close this page, so leave it open while you play.</p>${books.length > BOOKS_ON_A_SCREEN ? finder : ''}</header>
${books.map((cards) => writeBook(cards, job)).join('\n')}
<footer>Pack ${code}</footer><script>${SCRIPT}</script></body></html>
`;
}

function writeBook(cards: PackCard[], job: CardsJob): string {
  const { variant } = packOf(job);
  const { number: first, name } = cards[0]!;
  const numbers = uniq(cards.map(({ number }) => number));
  const book = bookOf(first, job.ticketsInBook);
  const noun = capitalize(variant.nouns.card);
  const label =
    numbers.length > 1 ? `Book ${book} · ${noun}s ${first}–${numbers.at(-1)}` : `${noun} ${first}`;
  const games = Object.values(groupBy(cards, ({ game }) => game));
  return (
    `<details class="book" id="book-${first}" data-book="${book}" data-numbers="${numbers.join(' ')}" style="--across:${variant.printedColumns};--tickets:${numbers.length}">` +
    `<summary>${name ? `<bdi>${escape(name)}</bdi> · ` : ''}${label}</summary>` +
    `${games.map((game) => writeGame(game, job)).join('')}</details>`
  );
}

/** A page of a book, with arrows that turn to its neighbours. */
function writeGame(cards: PackCard[], job: CardsJob): string {
  const { variant, games } = packOf(job);
  const { number, game } = cards[0]!;
  const idOf = (page: number): string => `game-${number}-${page}`;
  const arrowTo = (page: number, arrow: string): string =>
    page < 1 || page > games
      ? '<i></i>'
      : `<label for="${idOf(page)}" title="Game ${page}">${arrow}</label>`;
  const arrows = `<nav>${arrowTo(game - 1, '‹')}<b>Game ${game} of ${games}</b>${arrowTo(game + 1, '›')}</nav>`;
  const choice = `<input type="radio" name="game-${number}" id="${idOf(game)}" aria-label="Game ${game}" autocomplete="off"${game === 1 ? ' checked' : ''}>`;
  return (
    `${games > 1 ? choice : ''}<form autocomplete="off" style="--ink:${colourOfGame(game)}">${games > 1 ? arrows : ''}` +
    cards.map((card) => writeCard(card, variant)).join('') +
    `<details class="clear"><summary>Clear marks…</summary><button type="reset">Yes, clear them</button></details></form>`
  );
}

/** Numbers are all one size, and each phrase is sized once to fit its cell. */
const faceWriterOf = memoizeWeakly(({ drawnAs, printedColumns }: Variant) =>
  memoize((face: string): string => {
    if (drawnAs !== 'words') return `<span>${face}</span>`;
    const { text, size } = fitPhrase(face, printedColumns);
    return `<span style="--size:${size.toFixed(3)}" dir="auto">${escape(text).replaceAll(NO_WIDTH_SPACE, '<wbr>')}</span>`;
  }),
);

function writeCard({ number, game, numbers }: PackCard, variant: Variant): string {
  const cellOf = (spot: number | undefined): string => {
    if (spot === undefined) return '<i></i>';
    if (numbers[spot] === 0) return '<div class="free"><span>★</span></div>';
    return `<label><input type="checkbox">${faceWriterOf(variant)(String(variant.faceOf(numbers[spot]!)))}</label>`;
  };
  return (
    `<section id="card-${number}-${game}" class="${variant.nouns.card} ${variant.drawnAs}"><h2>${capitalize(variant.nouns.card)} ${number}</h2>` +
    `<div class="grid">${variant.headings.map((letter) => `<b>${letter}</b>`).join('')}${variant.layOut(numbers).flat().map(cellOf).join('')}</div></section>`
  );
}
