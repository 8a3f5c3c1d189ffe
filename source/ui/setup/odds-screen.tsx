import { attempt } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { hasExactOdds, type OddsQuestion } from '../../engine/odds/exact';
import { oddsFigures } from '../../state/bingo/odds';
import { accepted } from '../../state/core/settings';
import { resolvedIn, settingsIn } from '../../state/setup/drafts';
import { fieldsOf } from '../../state/setup/fields';
import { FORMS } from '../../state/setup/forms';
import { oddsQuestionFor } from '../../state/setup/odds-settings';
import { messageOf } from '../../text/input-error';
import { counted } from '../../text/numbers';
import { Drawing } from '../components/drawing';
import { Page } from '../components/page';
import { Pane } from '../components/pane';
import { Complaint, Line, Muted } from '../components/text';
import { insideBorder, useArea, type Area } from '../display';
import { drawHistogram } from '../drawing/histogram';
import { drawShapeOf, exampleOf } from '../drawing/pattern';
import { useStore, type ScreenProps } from '../store';
import { Fields } from './fields';
import { useOdds } from './use-odds';

const FORM_WIDTH = 42;

export function OddsScreen({ screen }: ScreenProps<'form'>): ReactNode {
  const { state } = useStore();
  const body = useArea();
  const height = Math.min(fieldsOf(state, screen).length + 4, body.height - 4);
  const beside = { width: body.width - FORM_WIDTH, height };
  const [refusal, asked] = attempt(() => oddsQuestionFor(accepted(resolvedIn(state, 'odds'))));
  return (
    <Page
      title={FORMS.odds.title}
      status={
        asked && !hasExactOdds(asked) ? 'simulated, for the first win' : 'exact, for the first win'
      }
    >
      <Pane width={FORM_WIDTH} height={height} title="The game">
        <Fields screen={screen} />
      </Pane>
      {asked ? (
        <Answer question={asked} pace={settingsIn(state, 'odds').secondsPerCall} size={beside} />
      ) : (
        <Pane {...beside} tone="bad" paddingX={1}>
          <Complaint>{messageOf(refusal)}</Complaint>
        </Pane>
      )}
    </Page>
  );
}

type Props = { question: OddsQuestion; pace: number; size: Area };

function Answer({ question, pace, size }: Props): ReactNode {
  const body = useArea();
  const { variant, pattern, cards } = question;
  const odds = useOdds([question])(question);
  const chart = { width: body.width, height: body.height - size.height };
  return (
    <>
      <Pane {...size} title={`${pattern.title}, ${counted(cards, variant.nouns.card)}`} isCentred>
        <Box columnGap={4} alignItems="center">
          {size.width >= 58 && (
            <Drawing
              lines={drawShapeOf(variant, exampleOf(pattern, 0), { width: 15, height: 5 })}
            />
          )}
          <Box flexDirection="column">
            {odds &&
              oddsFigures(odds, pace, 0).map(([label, value]) => (
                <Line key={label}>
                  <Muted>{label.padEnd(9)}</Muted>
                  <Text bold>{value}</Text>
                </Line>
              ))}
          </Box>
        </Box>
      </Pane>
      <Pane {...chart} title="The call that ends the game" isCentred>
        {odds ? (
          <Drawing lines={drawHistogram(odds, insideBorder(chart))} />
        ) : (
          <Muted>Working it out…</Muted>
        )}
      </Pane>
    </>
  );
}
