/**
 * Keeps a player's marks and place, and finds their book. A card's marks are stored under the
 * pack's code and the card's id, as a 0 or 1 for each box. Released pages share that storage.
 */
export const SCRIPT = String.raw`
const keep = (key, value) => { try { localStorage.setItem(document.body.id + key, value); } catch {} };
const kept = (key) => { try { return localStorage.getItem(document.body.id + key); } catch { return null; } };
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const books = all('.book');

keep('works', '1');
if (kept('works')) document.getElementById('unkept').remove();

function showMarks() {
  for (const card of all('.book[open] section')) {
    const marks = kept(card.id);
    if (marks !== null) all('input', card).forEach((box, index) => (box.checked = marks[index] === '1'));
  }
}

// Only the tapped box is written, since another tab may have changed the rest.
function keepMark(card, tapped) {
  const marks = kept(card.id) || '';
  keep(card.id, all('input', card).map((box, index) => Number(box === tapped ? box.checked : marks[index] === '1')).join(''));
  showMarks();
}

function showBook(book) {
  for (const other of books) other.open = other === book;
  const game = document.getElementById(kept(book.id));
  if (game) game.checked = true;
  showMarks();
  book.scrollIntoView();
}

for (const book of books) {
  book.ontoggle = () => {
    if (!book.open) return;
    keep('open', book.id);
    showBook(book);
  };
  book.onchange = ({ target }) => {
    if (target.type === 'radio') return keep(book.id, target.id);
    keep('marked', book.id);
    keepMark(target.closest('section'), target);
  };
  book.onreset = ({ target }) => {
    for (const card of all('section', target)) keep(card.id, '');
    target.querySelector('.clear').open = false;
    book.scrollIntoView();
  };
}
onstorage = onfocus = showMarks;

const finder = document.getElementById('find');
if (finder) {
  const plain = (text) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();
  finder.hidden = false;
  finder.oninput = () => {
    const wanted = plain(finder.value);
    const isFound = /^\d+$/.test(wanted)
      ? (book) => book.dataset.numbers.split(' ').map(Number).includes(Number(wanted))
      : (book) => plain(book.firstChild.textContent).includes(wanted);
    for (const book of books) book.hidden = !isFound(book);
    document.getElementById('unfound').hidden = books.some((book) => !book.hidden);
  };
}

// A player's own book is the one that they marked, whichever they have looked at since.
const own = document.getElementById(kept('marked')) || document.getElementById(kept('open'));
history.scrollRestoration = 'manual';
if (own) showBook(own);`;
