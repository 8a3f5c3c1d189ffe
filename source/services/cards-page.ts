import { capitalize, clamp, escape } from 'es-toolkit';
import { createHash } from 'node:crypto';
import { booksOf, type CardsJob, type PackCard, packOf } from '../state/cards/job';
import { widest, widthOf } from '../text/width';
import { colourOfGame } from './game-colours';

// A mark is a ticked box, and a book is a <details>, so all of it works with scripts off.
const STYLE = `
:root{color-scheme:light dark;font:17px/1.25 system-ui,sans-serif}
*{box-sizing:border-box}
body{margin:0 auto;padding:12px;max-width:34rem}
h1{margin:.4em 0 .1em}h1,summary{overflow-wrap:anywhere}
p,small{opacity:.7}
details{border:1px solid #8886;border-radius:10px;margin:8px 0}
summary{padding:13px;font-weight:600;cursor:pointer}
form{margin:0 6px 18px}
h2{display:flex;justify-content:space-between;margin:0;padding:7px 10px;font-size:1rem;color:#fff;background:var(--ink);border-radius:8px 8px 0 0}
.grid{display:grid;grid-template-columns:repeat(var(--across),minmax(0,1fr));gap:2px;padding:2px;background:var(--ink)}
.grid>*{position:relative;min-height:44px;background:Canvas}
.grid b{min-height:0;text-align:center;font-size:1.4rem;color:#fff;background:none}
.grid i{opacity:.75}
.grid span{display:grid;place-items:center;width:100%;height:100%;min-height:min(calc(88vw/var(--across)),calc(31rem/var(--across)));padding:2px;text-align:center;overflow-wrap:anywhere;font-weight:700;font-size:calc(var(--size)*min(1vw,.34rem));cursor:pointer}
input{position:absolute;inset:0;width:100%;height:100%;margin:0;opacity:0}
:checked+span,.free span{color:#fff;background:var(--ink);box-shadow:inset 0 0 0 3px Canvas;border-radius:28%}
:focus-visible+span{outline:3px solid CanvasText}
button{margin-top:6px;padding:8px 14px;font:inherit}`;

// Remembers the marks and the open book, in case the page is loaded again.
const SCRIPT = `
const keep = (key, value) => { try { localStorage.setItem(document.body.id + key, value); } catch {} };
const kept = (key) => { try { return localStorage.getItem(document.body.id + key); } catch { return null; } };
const boxes = (form) => [...form.querySelectorAll('input')];
for (const form of document.forms) {
  const marks = kept(form.id);
  if (marks) boxes(form).forEach((box, index) => (box.checked = marks[index] === '1'));
  form.onchange = () => keep(form.id, boxes(form).map((box) => Number(box.checked)).join(''));
  form.onreset = () => keep(form.id, '');
}
for (const book of document.querySelectorAll('details')) {
  book.open = book.open || kept('open') === book.id;
  book.ontoggle = () => book.open && keep('open', book.id);
}`;

/** One web page with every book, which fetches nothing. */
export function writeCardsPage(job: CardsJob): string {
  const { variant, code } = packOf(job);
  const title = escape(job.title || `Bingo ${variant.nouns.card}s`);
  const script = createHash('sha256').update(SCRIPT).digest('base64');
  const books = booksOf(job).map((cards) => {
    const { number, name } = cards[0]!;
    const last = cards.at(-1)!.number;
    const numbers = `${capitalize(variant.nouns.card)}${last > number ? `s ${number}–${last}` : ` ${number}`}`;
    return `<details id="book-${number}" name="book"><summary>${name ? `<bdi>${escape(name)}</bdi> · ` : ''}${numbers}</summary>${cards.map((card) => writeCard(card, job)).join('')}</details>`;
  });
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${script}'">
<title>${title}</title><style>${STYLE}</style></head>
<body id="${code}"><h1>${title}</h1><p>Open your own ${job.names.length > 0 ? 'name' : 'number'}, and tap to mark. To claim, call out the ${variant.nouns.card}'s number.</p>
${books.join('\n')}
<small>Pack ${code}</small><script>${SCRIPT}</script></body></html>
`;
}

/** Numbers are all one size, and each word is sized to fit its cell. */
const FACE_ATTRIBUTES = {
  numbers: () => '',
  words(word: string, across: number): string {
    const longest = Math.max(widest(word.split(' ')), Math.sqrt(widthOf(word) * 2));
    return ` style="--size:${clamp(108 / across / longest, 2.5, 30 / across).toFixed(1)}" dir="auto"`;
  },
};

function writeCard({ number, game, numbers }: PackCard, job: CardsJob): string {
  const { variant, games } = packOf(job);
  const across = variant.printedColumns;
  const cellOf = (spot: number | undefined): string => {
    if (spot === undefined) return '<i></i>';
    if (numbers[spot] === 0) return '<div class="free"><span>★</span></div>';
    const face = String(variant.faceOf(numbers[spot]!));
    return `<label><input type="checkbox"><span${FACE_ATTRIBUTES[variant.drawnAs](face, across)}>${escape(face)}</span></label>`;
  };
  return (
    `<form id="card-${number}-${game}" autocomplete="off" style="--ink:${colourOfGame(game)};--across:${across};--size:${(42 / across).toFixed(1)}">` +
    `<h2><span>${capitalize(variant.nouns.card)} ${number}</span>${games > 1 ? `<span>Game ${game}</span>` : ''}</h2>` +
    `<div class="grid">${variant.headings.map((letter) => `<b>${letter}</b>`).join('')}${variant.layOut(numbers).flat().map(cellOf).join('')}</div>` +
    '<button type="reset">Clear marks</button></form>'
  );
}
