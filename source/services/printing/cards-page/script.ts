/**
 * Keeps a player's marks and place, and finds their book. A card's marks are stored under the
 * pack's code and the card's id, as a 0 or 1 for each box. Released pages share that storage.
 */
export const SCRIPT = String.raw`
const keep = (key, value, store = 'localStorage') => { try { self[store].setItem(document.body.id + key, value); } catch {} };
const kept = (key, store = 'localStorage') => { try { return self[store].getItem(document.body.id + key); } catch { return null; } };
// A place is kept for this tab, and for the next one that is opened.
const STORES = ['sessionStorage', 'localStorage'];
const keepPlace = (key, value) => STORES.forEach((store) => keep(key, value, store));
const placeOf = (key) => document.getElementById(kept(key, STORES[0]) || kept(key));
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
  const game = placeOf(book.id);
  if (game) game.checked = true;
  showMarks();
  book.scrollIntoView();
}

// A player's own book is the first that they marked. It takes two marks on another to change that.
let visit;
function claimBook(book, marksAdded) {
  if (visit?.book !== book) visit = { book, marks: 0, before: STORES.map((store) => kept('marked', store) || '') };
  visit.marks += marksAdded;
  STORES.forEach((store, at) => keep('marked', visit.marks > (visit.before[at] ? 1 : 0) ? book.id : visit.before[at], store));
}

for (const book of books) {
  book.ontoggle = () => {
    if (!book.open) return;
    keepPlace('open', book.id);
    showBook(book);
  };
  book.onchange = ({ target }) => {
    if (target.type === 'radio') return keepPlace(book.id, target.id);
    claimBook(book, target.checked ? 1 : -1);
    keepMark(target.closest('section'), target);
  };
  book.onreset = ({ target }) => {
    for (const card of all('section', target)) keep(card.id, '');
    target.querySelector('.clear').open = false;
    book.scrollIntoView();
  };
}
onstorage = onfocus = showMarks;

// A tap that moves the page leaves something else under the finger, so the second of a double tap is dropped.
let moving;
addEventListener('click', (tap) => {
  const isSecond = moving && tap.timeStamp - moving.timeStamp < 500 && Math.hypot(tap.x - moving.x, tap.y - moving.y) < 20;
  if (isSecond && (tap.x || tap.y)) return tap.preventDefault();
  moving = tap.target.closest('summary, button') && tap;
  for (const clear of all('.clear[open]')) if (!moving || !clear.contains(tap.target)) clear.open = false;
}, true);

const finder = document.getElementById('find');
if (finder) {
  const plain = (text) => text.normalize('NFKD').replace(/[\p{M}'‘’ʼ#.]/gu, '').replace(/[\s-]+/g, ' ').toLowerCase().trim();
  finder.hidden = false;
  finder.oninput = () => {
    const wanted = plain(finder.value);
    const [, kind, number] = /^(book|card|ticket|no|number)? ?0*(\d+)$/.exec(wanted) || [];
    const isFound = ({ dataset, firstChild }) => number
      ? (!/card|ticket/.test(kind) && dataset.book === number) || (kind !== 'book' && dataset.numbers.split(' ').includes(number))
      : plain(firstChild.querySelector('bdi')?.textContent || '').includes(wanted);
    for (const book of books) book.hidden = !isFound(book);
    document.getElementById('unfound').hidden = books.some((book) => !book.hidden);
  };
  finder.onkeydown = ({ key }) => {
    const [only, ...others] = books.filter((book) => !book.hidden);
    if (key !== 'Enter' || !only || others.length > 0) return;
    finder.blur();
    only.open = true;
  };
}

const own = placeOf('marked') || placeOf('open');
history.scrollRestoration = 'manual';
if (own) showBook(own);`;
