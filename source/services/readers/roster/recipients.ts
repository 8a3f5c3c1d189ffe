import addresses from 'email-addresses';
import { compact, partition } from 'es-toolkit';
import type { ListRows } from '../../../state/lists/list-rows';
import { tidy } from '../../../text/clean';
import { entriesInList } from '../marked-list';
import { containing, leftOut, noteOn } from '../vocabulary';
import { isAddress, isListHeading } from './headings';
import { isSameAccount, mergeRepeats, type Person } from './same-person';
import { checkRowCount, isBlankLine, tableOfRows } from '../table';

const ADDRESS = String.raw`[^\s@<>()[\],;:"']{1,64}(?:'[\w.]{1,60})?@[^\s@<>()[\],;]{1,255}`;
const BRACKETED = new RegExp(`<${ADDRESS}>`);
/** The other ways of writing `Name <address>`, each with what turns it into that. */
const SPELLINGS: readonly [RegExp, string][] = [
  [new RegExp(`<mailto:${ADDRESS}>(?=>)|[(]${ADDRESS}[)]["']? ?(?=<)`, 'g'), ''],
  [new RegExp(`[([<](?:mailto:)?(${ADDRESS})[)\\]>]`, 'g'), '<$1>'],
  [new RegExp(`(?<=^|[,;] ?)(${ADDRESS}) [(]([^()]{1,100})[)]`, 'g'), '$2 <$1>'],
];
const SIDE_BY_SIDE = new RegExp(`^([^,;<@]{1,100}?)(?: [-–]|:)? (${ADDRESS})$`);
const RECIPIENT_FIELD = containing(
  `^(?:to|b?cc|cci|cco|an|kopie|à|para|do|dw|кому|копия|宛先|收件人|抄送|받는 ?사람|참조) ?[:：]`,
);
const OTHER_FIELD = containing(`
  ^(?:from|sent|date|subject|reply-to|von|gesendet|datum|betreff|de|envoyé|objet|enviado|fecha|asunto|assunto|od|temat|от|тема|差出人|件名|发件人|主题) ?[:：]`);
// Outlook leaves "Lind, Tom" unquoted, so a comma ends an entry only after an address.
const ENTRY = /(?:"[^"]{0,200}"|[^;>,]|(?<!@[^\s@<>,"]{1,255}|>),){1,500}>?/g;

/** The people in a list of mail recipients, if that is what the text is. */
export function recipientsIn(text: readonly string[]): ListRows | undefined {
  const filled = text.filter((line) => !isBlankLine(line));
  if (!filled.some((line) => line.includes('@') || isField(line))) return undefined;
  const lines = filled.map(withBrackets);
  const addressed = lines.filter((line) => BRACKETED.test(line));
  const isMail =
    lines.some(isField) ||
    addressed.length > lines.length / 2 ||
    (addressed.length > 0 && !filled.some((line) => /[\t,;]/.test(line)));
  if (!isMail) return undefined;

  const [otherFields, wanted] = partition(unwrapped(lines), (line) => OTHER_FIELD.test(line));
  const list = entriesInList(
    wanted.map((line) => line.replace(RECIPIENT_FIELD, '')),
    isListHeading,
  );
  const entries = list.items.flatMap(entriesInLine);
  checkRowCount(entries.length);
  const people = entries.map(readRecipient);
  const { rows, notes } = mergeRepeats(people, { isAlias: isSameAccount });
  const asides = [
    ...otherFields,
    ...list.rows.filter((row) => !row.isEntry).map((row) => row.text),
  ];
  const nameless = rows.filter((row) => row.isEntry && isAddress(row.text));
  return tableOfRows(
    [
      ...asides.map((line) => ({ cells: [line], isEntry: false })),
      ...rows.map(({ text, isEntry }, index) => ({
        cells: compact([text, people[index]!.address]),
        isEntry,
      })),
    ],
    [
      ...leftOut(otherFields, 'as not recipients'),
      ...list.notes,
      ...notes,
      ...noteOn(
        'Known only by an address',
        nameless.map((row) => row.text),
      ),
    ],
  );
}

const isField = (line: string): boolean => RECIPIENT_FIELD.test(line.trimStart());

function withBrackets(line: string): string {
  const respelled = SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), tidy(line));
  // A tab is the end of a table's cell, and not a space between a name and its address.
  return line.includes('\t') || isField(line)
    ? respelled
    : respelled.replace(SIDE_BY_SIDE, '$1 <$2>');
}

/** Joins lines up again, since a mail program breaks a long one anywhere, even in the middle of a name. */
function unwrapped(lines: readonly string[]): string[] {
  const whole: string[][] = [];
  for (const [index, line] of lines.entries()) {
    const before = lines[index - 1] ?? '';
    const isBroken =
      line.startsWith('<') || (/>[,;]/.test(before) && !isAddress(before.split(' ').at(-1)!));
    if (isBroken && /[^,;>]$/.test(before) && !isField(line) && !OTHER_FIELD.test(line)) {
      whole.at(-1)!.push(line);
    } else whole.push([line]);
  }
  return whole.map((parts) => parts.join(' '));
}

function entriesInLine(line: string): string[] {
  const isByCommas = !line.includes(';') && (line.includes('>,') || !line.includes('@'));
  return (line.match(ENTRY) ?? [])
    .map((entry) => entry.replace(/^[ ,]+/, '').trim())
    .flatMap((entry) => (isByCommas && startsWithWholeNames(entry) ? entry.split(/, ?/) : [entry]))
    .filter(Boolean);
}

/** "Ada Okafor, Tom Lind" is two people, and "Lind, Tom" is one. */
function startsWithWholeNames(entry: string): boolean {
  const names = entry.split('<')[0]!.split(',');
  return !entry.includes('"') && names.every((name) => name.trim().includes(' '));
}

function readRecipient(entry: string): Person {
  const bracket = entry.lastIndexOf('<');
  const written = bracket === -1 ? entry : entry.slice(0, bracket).trim();
  const name = written.replace(/^["“„«']+(.*?)["”“»']*$/, '$1').replace(/\\(["\\])/g, '$1');
  const mailbox = addresses.parseOneAddress({
    input: entry.slice(Math.max(0, bracket)),
    rfc6532: true,
  });
  const address = mailbox?.type === 'mailbox' ? mailbox.address : '';
  return { name: name || address || entry, address: address.toLowerCase(), row: [] };
}
