import type { ReactNode } from 'react';
import type { TournamentRecord } from '../../../state/tournament/record';
import {
  describeThirdPlace,
  type GameView,
  tournamentView,
  type TournamentView,
} from '../../../state/tournament/view';
import { Drawing } from '../../components/drawing';
import { useGameCaption } from '../../components/page';
import { Pane } from '../../components/pane';
import { type Area, insideBorder, type Look, useArea, useLook } from '../../display';
import { centred } from '../../drawing/arrange';
import { bigText } from '../../drawing/lettering';
import { theme } from '../../theme';
import { bracketRows, drawBracket } from './draw-bracket';

type Props = { record: TournamentRecord; focus: GameView; marksFocus: boolean; size: Area };

export function BracketPane({ record, focus, marksFocus, size }: Props): ReactNode {
  const look = useLook();
  const body = useArea();
  const view = tournamentView(record);
  const { width, height } = insideBorder(size);
  const spare = height - bracketRows(view) - (view.thirdPlace ? 1 : 0);
  // A banner that leaves the bracket its double spacing, where the window has room for both.
  const bannerRows = spare - bracketRows(view) >= 9 ? spare - bracketRows(view) : spare;
  const banner =
    view.champion === undefined
      ? []
      : drawBanner(
          view.names[view.champion]!,
          { width, height: Math.min(bannerRows, Math.floor(height / 3)) },
          look,
        );
  const notes = footnotes(view, focus, spare >= 2);
  const { lines, more } = drawBracket(view, focus, marksFocus, {
    width,
    height: height - banner.length - notes.length,
  });
  return (
    <Pane
      {...size}
      title="Bracket"
      aside={
        more &&
        theme.muted(
          `${more}${size.width >= 50 && size.width < body.width ? ' · b for the whole screen' : ''}`,
        )
      }
      caption={useGameCaption()}
      tone={banner.length > 0 ? 'gold' : 'muted'}
    >
      <Drawing lines={[...banner, ...lines, ...notes]} />
    </Pane>
  );
}

function drawBanner(name: string, room: Area, look: Look): string[] {
  const big = bigText(name, { width: room.width - 4, height: room.height - 3 }, look);
  const lines = [`★ Champion: ${name} ★`, ...(big.length > 0 ? ['', ...big] : [])];
  return centred(
    lines.map((line) => theme.gold(line)),
    { width: room.width, height: Math.min(room.height, lines.length + 2) },
  );
}

function footnotes(view: TournamentView, focus: GameView, hasRoom: boolean): string[] {
  const { thirdPlace, isFixed, currentRound, rounds } = view;
  const third = thirdPlace && `  ${describeThirdPlace(view)}`;
  const notes = third ? [focus === thirdPlace ? theme.selected(`${third} ◂`) : third] : [];
  const willReseed =
    !isFixed && typeof currentRound === 'number' && currentRound < rounds.length - 1;
  return hasRoom && willReseed
    ? [...notes, theme.muted('  Winners are seeded afresh when the round ends.')]
    : notes;
}
