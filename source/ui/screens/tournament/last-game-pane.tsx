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
import { block, centred, sideBySide } from '../../drawing/arrange';
import { drawHand } from '../../drawing/hands';
import { colors, theme } from '../../theme';

type Props = { record: PublicTournament; afterword: readonly string[]; size: Area };

const GAP = 2;
export const HAND: Area = { width: 22, height: 7 };
export const NARROWEST_WITH_HANDS = 2 * HAND.width + GAP + 4;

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

/** The last game's story, under the hands of its last throw where they fit. */
export function LastGamePane({ record, afterword, size }: Props): ReactNode {
  const look = useLook();
  const { width, height } = insideBorder(size);
  const story = lastGameStory(record, afterword);
  const game = tournamentView(record).lastGame;
  const last = game?.throws.at(-1);
  const under = layOutStory(story, width - 2, height - HAND.height - 1);
  const hasHands = last && under.rows.length < height - HAND.height;
  const { title = game && 'Last game', rows } = hasHands
    ? under
    : layOutStory(story, width - 2, height);
  const hidden = Math.max(0, rows.length - height);
  const hand = (thrown: Throw, side: Side): string[] =>
    block(drawHand(thrown, side, HAND, look)).map((line) =>
      (game?.winner === side ? theme.gold : theme.muted)(line),
    );
  return (
    <Pane {...size} title={title} aside={hidden > 0 ? 'the last throws' : ''} paddingX={1}>
      <Box
        height={height}
        flexDirection="column"
        justifyContent={hasHands ? 'flex-start' : 'center'}
        rowGap={1}
      >
        {hasHands && (
          <Drawing
            lines={centred(sideBySide([hand(last[0], 0), hand(last[1], 1)], '  '), {
              ...HAND,
              width: width - 2,
            })}
          />
        )}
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
