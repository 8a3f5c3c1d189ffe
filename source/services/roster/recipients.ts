import addresses from 'email-addresses';
import { listed } from '../../text/numbers';
import type { Reading } from '../reading/list-file';
import { checkRowCount, isBlankLine } from '../reading/table';
import { merged, type Person } from './same-person';

const BRACKETED = /<[^<>\s@]{1,64}@[^<>\s]{1,255}>/;
const BARE = /^[^\s@<>,;]+@[^\s@<>,;]+$/;
const FIELD = /^\s*(?:to|cc|bcc|an|à|para|кому):/gim;

/** The people in a list of mail recipients, if that is what the text is. */
export function recipientsIn(lines: readonly string[]): Reading<string> | undefined {
  const filled = lines.filter((line) => !isBlankLine(line));
  if (filled.filter((line) => BRACKETED.test(line)).length <= filled.length / 2) return undefined;

  // Outlook leaves "Lind, Tom" unquoted, so an entry ends at its address and not at a comma.
  const entries = filled
    .join(' ')
    .replace(FIELD, '')
    .split(/(?<=>)|;/)
    .flatMap((piece) => piece.split(/(?<=@[^\s@<>,"]{1,255}),/))
    .map((entry) =>
      entry
        .replace(/^[\s,;]+/, '')
        .replace(FIELD, '')
        .trim(),
    )
    .filter(Boolean);
  checkRowCount(entries.length);
  const people = entries.map(readRecipient);
  const { items, notes } = merged(people, () => false);
  const nameless = items.filter((name) => BARE.test(name));
  return {
    items,
    notes:
      nameless.length > 0 ? [...notes, `Known only by an address: ${listed(nameless)}.`] : notes,
  };
}

function readRecipient(entry: string): Person {
  const written = entry.slice(0, 1000);
  const isQuoted = written.startsWith('"');
  const mailbox = addresses.parseOneAddress({
    input: isQuoted
      ? written
      : written.replace(/^([^<]*?)\s*</, (_, name: string) => `${JSON.stringify(name)} <`),
    rfc6532: true,
  });
  if (mailbox?.type !== 'mailbox')
    return { name: written.replace(BRACKETED, ''), address: '', row: [] };
  return {
    name: mailbox.name?.replace(/^'(.*)'$/, '$1') || mailbox.address,
    address: mailbox.address.toLowerCase(),
    row: [],
  };
}
