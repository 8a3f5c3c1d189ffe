import { capitalize, compact } from 'es-toolkit';
import type { ReactNode } from 'react';
import { payoutOf } from '../../../state/night/payouts';
import type { PublicNight } from '../../../state/night/record';
import { nightView, type PlayedStage } from '../../../state/night/view';
import { Pane } from '../../components/pane';
import { Poster } from '../../components/poster';
import { useArea } from '../../display';
import { colors } from '../../theme';
import { describeWins } from '../../../state/night/announcements';

/** A win has the room's whole screen, until the host moves on. */
export function Win({ record, stage }: { record: PublicNight; stage: PlayedStage }): ReactNode {
  const view = nightView(record);
  const { game, variant } = view;
  const { prize } = payoutOf(game, stage);
  const names = stage.winners.map(
    ({ name, card }) => name ?? `${capitalize(variant.nouns.card)} ${card}`,
  );
  return (
    <Pane {...useArea()} tone="gold" isCentred>
      <Poster
        headline="Bingo!"
        color={colors.gold}
        facts={compact([{ text: names.join(', ') }, prize && { text: prize, color: colors.gold }])}
        notes={describeWins(view, game.openStages)}
      />
    </Pane>
  );
}
