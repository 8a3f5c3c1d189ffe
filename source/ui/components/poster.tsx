import { sumBy } from 'es-toolkit';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { wrap } from '../../text/width';
import { useArea, useLook } from '../display';
import { bigText } from '../drawing/lettering';
import { BigLines } from './drawing';
import { Centred } from './text';

/** The rows of the smallest large letters. */
const SMALLEST_LETTERS = 3;

type Props = {
  headline: string;
  color: string;
  /** The facts under the headline, in large letters too where they fit, but never larger than it. */
  facts: readonly { text: string; color?: string }[];
  /** The notes at the foot, in ordinary type. */
  notes: readonly string[];
};

/** Fills a pane with something to be read from the back of a hall. */
export function Poster({ headline, color, facts, notes }: Props): ReactNode {
  const look = useLook();
  const { width: paneWidth, height } = useArea();
  const width = paneWidth - 2;
  const rowsOf = (text: string): number => wrap(text, width).length;

  let spare = height - sumBy(notes, rowsOf) - sumBy(facts, ({ text }) => rowsOf(text));
  const share = Math.max(Math.min(spare, SMALLEST_LETTERS + 1), Math.ceil(spare * 0.6));
  const top = bigText(headline, { width, height: share }, look);
  spare -= top.length || rowsOf(headline);
  const hasGap = spare > 0;
  spare -= Number(hasGap);

  const tallest = Math.max(Math.min(top.length, SMALLEST_LETTERS), Math.floor(top.length * 0.7));
  const set = facts.map((fact, index) => {
    const fairShare = Math.max(
      Math.min(spare, SMALLEST_LETTERS),
      Math.floor(spare / (facts.length - index)),
    );
    const rows = Math.min(tallest, fairShare + rowsOf(fact.text) - 1);
    const lines = bigText(fact.text, { width, height: rows }, look);
    if (lines.length > 0) spare -= lines.length + 1 - rowsOf(fact.text);
    return { ...fact, lines, hasGap: lines.length > 0 };
  });

  return (
    <>
      {[{ text: headline, color, lines: top, hasGap }, ...set].map((part, index) => (
        <Box key={index} marginBottom={Number(part.hasGap)} flexShrink={0}>
          {part.lines.length > 0 ? (
            <BigLines lines={part.lines} color={part.color} />
          ) : (
            <Centred color={part.color} bold>
              {part.text}
            </Centred>
          )}
        </Box>
      ))}
      {notes.map((note, index) => (
        <Centred key={index} bold={index === 0}>
          {note}
        </Centred>
      ))}
    </>
  );
}
