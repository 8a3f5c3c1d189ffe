import { Box } from 'ink';
import type { ReactNode } from 'react';
import { namesIn, type TournamentView } from '../../../state/tournament/view';
import { describeChoice } from '../../../state/tournament/words';
import type { Look } from '../../../text/look';
import { BigText } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { type Area, insideBorder } from '../../display';
import { bigText } from '../../drawing/lettering';
import { colors } from '../../theme';

export type Banner = { title: string; text: string; size: Area };

/** What the list of games and the standings need below the banners. */
const ROWS_BELOW = 20;
const TALLEST = 9;

/** A banner for each table in use, if the window can hold them all in large letters. */
export function bannersFor(view: TournamentView, { width, height }: Area, look: Look): Banner[] {
  const playing = view.choices.filter(({ table }) => table !== undefined);
  const size = {
    width,
    height: Math.min(TALLEST, Math.floor((height - ROWS_BELOW) / playing.length)),
  };
  const banners = playing.map((choice) => ({
    title: describeChoice(choice, view.names),
    text: namesIn(choice.game, view.names).join(' - '),
    size,
  }));
  return banners.every(({ text }) => bigText(text, insideBorder(size), look).length > 0)
    ? banners
    : [];
}

export function TableBanners({ banners }: { banners: readonly Banner[] }): ReactNode {
  return (
    <Box flexDirection="column">
      {banners.map(({ title, text, size }) => (
        <Pane key={title} {...size} title={title} tone="accent" isCentred>
          <BigText text={text} area={insideBorder(size)} color={colors.accent} />
        </Pane>
      ))}
    </Box>
  );
}
