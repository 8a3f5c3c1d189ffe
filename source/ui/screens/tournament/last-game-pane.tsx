import { Box, Text, type TextProps } from 'ink';
import type { ReactNode } from 'react';
import type { TournamentRecord } from '../../../state/tournament/record';
import { lastGameStory, type Sentence } from '../../../state/tournament/story';
import { type Side, SIDES, tournamentView } from '../../../state/tournament/view';
import { widthOf, wrap } from '../../../text/width';
import { Drawing } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { type Area, insideBorder, useLook } from '../../display';
import { block, sideBySide } from '../../drawing/arrange';
import { drawHand } from '../../drawing/hands';
import { colors, theme } from '../../theme';

const GAP = 2;
const HAND: Area = { width: 22, height: 7 };
const HANDS_WIDTH = 2 * HAND.width + 6;
export const WIDTH_WITH_HANDS = 2 * HANDS_WIDTH + 2;
export const HEIGHT_WITH_HANDS = HAND.height + 2;

const STYLES: Record<Sentence['kind'], TextProps> = {
  news: {},
  throw: {},
  tie: { color: colors.muted },
  win: { color: colors.good, bold: true },
};

/** The first sentence moves up into the border when its row cannot be spared. */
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
  let room = 0;
  for (const sentence of sentences.flatMap((each) =>
    wrap(each.text, width).map((text) => ({ ...each, text })),
  )) {
    if (widthOf(sentence.text) > room) {
      rows.push([]);
      room = width;
    }
    rows.at(-1)!.push(sentence);
    room -= widthOf(sentence.text) + GAP;
  }
  return rows;
}

export function LastGamePane({
  record,
  afterword,
  size,
}: {
  record: TournamentRecord;
  afterword: readonly string[];
  size: Area;
}): ReactNode {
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
  const hand = (side: Side): string[] =>
    block(drawHand(last![side], side, HAND, look)).map((line) =>
      (game!.winner === side ? theme.gold : theme.muted)(line),
    );
  return (
    <Pane {...size} title={title} aside={hidden > 0 ? 'the last throws' : ''} paddingX={1}>
      <Box height={height} alignItems="center" columnGap={4}>
        {hasHands && <Drawing lines={sideBySide(SIDES.map(hand), '  ')} />}
        <Box flexDirection="column">
          {rows.slice(hidden).map((row, at) => (
            <Box key={at} columnGap={GAP}>
              {row.map(({ text, kind }, place) => (
                <Text key={place} {...STYLES[kind]}>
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
