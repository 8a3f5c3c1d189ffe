import type { ReactNode } from 'react';
import type { NightRecord } from '../../../state/night/record';
import { describeWinners, nightView, playedGames, playedStages } from '../../../state/night/view';
import { padEnd, widest, wrap } from '../../../text/width';
import { Drawing } from '../../components/drawing';
import { useGameCaption } from '../../components/page';
import { Pane } from '../../components/pane';
import { insideBorder, useArea, useLook } from '../../display';
import { block, centred } from '../../drawing/arrange';
import { bigText } from '../../drawing/lettering';
import { theme } from '../../theme';

const ROWS_AROUND_TABLE = 6;

export function Summary({ record, scroll }: { record: NightRecord; scroll: number }): ReactNode {
  const look = useLook();
  const caption = useGameCaption();
  const body = useArea();
  const inside = insideBorder(body);
  const view = nightView(record);
  const stages = playedGames(view).flatMap((game) =>
    playedStages(game).map((stage, index) => ({
      ...stage,
      game: index === 0 ? `Game ${game.number}` : '',
    })),
  );
  const prizeWidth = Math.min(
    Math.max(5, widest(stages.map(({ prize }) => prize))),
    Math.floor(inside.width / 4),
  );
  const start = (game: string, pattern: string, prize: string): string =>
    `${padEnd(game, 8)} ${padEnd(pattern, 13)} ${padEnd(prize, prizeWidth)}  `;
  const indent = start('', '', '');
  const rows = stages
    .slice(scroll)
    .flatMap((stage) =>
      wrap(describeWinners(stage), inside.width - indent.length - 2).map(
        (line, index) =>
          (index === 0
            ? start(theme.strong(stage.game), stage.pattern.title, stage.prize || '–')
            : indent) + (stage.winners.length > 0 ? theme.gold(line) : theme.muted(line)),
      ),
    );
  const shown = rows.slice(0, body.height - ROWS_AROUND_TABLE);
  const table =
    stages.length > 0
      ? block([theme.muted(`${start('', 'Pattern', 'Prize')}Won by`), ...shown])
      : ['No game was played.'];
  const thanks = bigText(
    'Thank you!',
    {
      width: inside.width - 4,
      height: Math.min(inside.height - table.length - 4, Math.floor(inside.height / 3)),
    },
    look,
  );
  const proof = view.seal
    ? ['', theme.muted(`The seal ${view.seal} is the start of the game code's SHA-256.`)]
    : [];
  return (
    <Pane
      {...body}
      title="Summary"
      tone="gold"
      aside={shown.length < rows.length ? theme.muted('↓ more') : ''}
      caption={view.seal ? caption : ''}
    >
      <Drawing
        lines={centred([...thanks.map((line) => theme.gold(line)), '', ...table, ...proof], inside)}
      />
    </Pane>
  );
}
