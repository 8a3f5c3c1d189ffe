import { attempt } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { readOddsQuestion } from '../../../state/forms/odds-form';
import { FORMS, readerOf } from '../../../state/forms/reducer';
import { oddsFigures } from '../../../state/odds';
import { messageOf } from '../../../text/input-error';
import { counted } from '../../../text/numbers';
import { Drawing } from '../../components/drawing';
import { Page } from '../../components/page';
import { Pane } from '../../components/pane';
import { Complaint, Line, Muted } from '../../components/text';
import { type Area, insideBorder, useArea } from '../../display';
import { drawHistogram } from '../../drawing/histogram';
import { drawPattern } from '../../drawing/pattern';
import { useOdds } from '../../hooks/use-odds';
import { type ScreenProps, useStore } from '../../store';
import { Fields } from './fields';

const FORM: Area = { width: 42, height: 9 };

export function OddsScreen({ screen }: ScreenProps<'form'>): ReactNode {
  const { state } = useStore();
  const beside = { ...FORM, width: useArea().width - FORM.width };
  const [refusal, question] = attempt(() => readOddsQuestion(state, readerOf(state, screen)));
  return (
    <Page title={FORMS.odds.title} status="exact, for the first win">
      <Pane {...FORM} title="The game">
        <Fields screen={screen} />
      </Pane>
      {question ? (
        <Answer {...question} size={beside} />
      ) : (
        <Pane {...beside} tone="bad" paddingX={1}>
          <Complaint>{messageOf(refusal)}</Complaint>
        </Pane>
      )}
    </Page>
  );
}

function Answer({
  pattern,
  cards,
  pace,
  size,
}: ReturnType<typeof readOddsQuestion> & { size: Area }): ReactNode {
  const body = useArea();
  const odds = useOdds([pattern], cards).get(pattern);
  const chart = { width: body.width, height: body.height - size.height };
  return (
    <>
      <Pane {...size} title={`${pattern.title}, ${counted(cards, 'card')}`} isCentred>
        <Box columnGap={4}>
          {size.width >= 58 && (
            <Drawing lines={drawPattern(pattern, 0, { width: 15, height: 5 })} />
          )}
          <Box flexDirection="column">
            {odds &&
              oddsFigures(odds, pace).map(([label, value]) => (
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
