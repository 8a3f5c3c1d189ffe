import { sumBy } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { PublicTournament } from '../../../state/tournament/record';
import { type Side, type Throw, tournamentView } from '../../../state/tournament/view';
import { lastGameStory, type Sentence } from '../../../state/tournament/words';
import { widthOf, wrap } from '../../../text/width';
import { Drawing } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { type Area, insideBorder, useLook } from '../../display';
import { block, sideBySide } from '../../drawing/arrange';
import { drawHand } from '../../drawing/hands';
import { colors, theme } from '../../theme';

type Props = { record: PublicTournament; afterword: readonly string[]; size: Area };

const GAP = 2;
const HAND: Area = { width: 22, height: 7 };
const HANDS_WIDTH = 2 * HAND.width + 6;
export const WIDTH_WITH_HANDS = 2 * HANDS_WIDTH + 2;
export const HEIGHT_WITH_HANDS = HAND.height + 2;

const STYLES = { muted: { color: colors.muted }, win: { color: colors.good, bold: true } };

/** A story in rows. If it needs more than are wanted, its first sentence becomes the pane's title. */
export function layOutStory(
  story: readonly Sentence[],
  width: number,
  wanted: number,
): { title?: string; rows: Sentence[][] } {
  const [opening, rest] = [flow(story.slice(0, 1), width), flow(story.slice(1), width)];
  return opening.length + rest.length <= wanted
    ? { rows: [...opening, ...rest] }
    : { title: story[0]!.text, rows: rest };
}

/** Runs sentences together in rows. */
function flow(sentences: readonly Sentence[], width: number): Sentence[][] {
  const rows: Sentence[][] = [];
  for (const { text: whole, style } of sentences) {
    for (const text of wrap(whole, width)) {
      const row = rows.at(-1);
      const used = sumBy(row ?? [], (each) => widthOf(each.text) + GAP);
      if (row && used + widthOf(text) <= width) row.push({ text, style });
      else rows.push([{ text, style }]);
    }
  }
  return rows;
}

/** The last game's story, beside the hands of its last throw where they fit. */
export function LastGamePane({ record, afterword, size }: Props): ReactNode {
  const look = useLook();
  const { width, height } = insideBorder(size);
  const story = lastGameStory(record, afterword);
  const game = tournamentView(record).lastGame;
  const last = game?.throws.at(-1);
  const beside = layOutStory(story, Math.max(20, width - 2 - HANDS_WIDTH), height);
  const hasHands =
    last && height >= HAND.height && size.width > WIDTH_WITH_HANDS && beside.title === undefined;
  const { title = game && 'Last game', rows } = hasHands
    ? beside
    : layOutStory(story, width - 2, height);
  const hidden = Math.max(0, rows.length - height);
  const hand = (thrown: Throw, side: Side): string[] =>
    block(drawHand(thrown, side, HAND, look)).map((line) =>
      (game?.winner === side ? theme.gold : theme.muted)(line),
    );
  return (
    <Pane {...size} title={title} aside={hidden > 0 ? 'the last throws' : ''} paddingX={1}>
      <Box height={height} alignItems="center" columnGap={4}>
        {hasHands && <Drawing lines={sideBySide([hand(last[0], 0), hand(last[1], 1)], '  ')} />}
        <Box flexDirection="column">
          {rows.slice(hidden).map((row, at) => (
            <Box key={at} columnGap={GAP}>
              {row.map(({ text, style }, place) => (
                <Text key={place} {...(style && STYLES[style])}>
                  {text}
                </Text>
              ))}
            </Box>
          ))}
        </Box>
      </Box>
    </Pane>
  );
}
