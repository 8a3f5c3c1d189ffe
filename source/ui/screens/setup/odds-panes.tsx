import type { ReactNode } from 'react';
import { readOddsQuestion } from '../../../state/forms/odds-form';
import { readerOf } from '../../../state/forms/reducer';
import { oddsFigures } from '../../../state/odds';
import type { ScreenOf } from '../../../state/screens';
import { InputError } from '../../../text/input-error';
import { counted } from '../../../text/numbers';
import { padEnd, widest } from '../../../text/width';
import { Lines } from '../../components/lines';
import { Pane } from '../../components/pane';
import { type Area, insideBorder, useArea } from '../../display';
import { block, centred, sideBySide } from '../../drawing/arrange';
import { drawComplaint } from '../../drawing/complaint';
import { drawHistogram } from '../../drawing/histogram';
import { drawPattern } from '../../drawing/pattern';
import { useOdds } from '../../hooks/use-odds';
import { useStore } from '../../store';
import { theme } from '../../theme';

type Question = ReturnType<typeof readOddsQuestion>;

export function OddsPanes({
  screen,
  beside,
}: {
  screen: ScreenOf<'form'>;
  beside: Area;
}): ReactNode {
  const { state } = useStore();
  try {
    return <Answer question={readOddsQuestion(state, readerOf(state, screen))} beside={beside} />;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return <Refusal message={error.message} beside={beside} />;
  }
}

function Refusal({ message, beside }: { message: string; beside: Area }): ReactNode {
  const width = useArea().width - beside.width;
  return (
    <Pane width={width} height={beside.height} tone="bad">
      <Lines lines={drawComplaint(message, width - 4).map((line) => ` ${line}`)} />
    </Pane>
  );
}

function Answer({
  question: { pattern, cards, pace },
  beside,
}: {
  question: Question;
  beside: Area;
}): ReactNode {
  const body = useArea();
  const odds = useOdds([pattern], cards).get(pattern);
  const top = { width: body.width - beside.width, height: beside.height };
  const chart = { width: body.width, height: body.height - beside.height };
  const figures = odds
    ? oddsFigures(odds, pace).map(
        ([label, value]) => `${theme.muted(padEnd(label, 9))}${theme.strong(value)}`,
      )
    : [];
  const picture = drawPattern(pattern, 0, { width: 15, height: 5 });
  const hasPicture = top.width >= widest(figures) + 22;
  return (
    <>
      <Pane {...top} title={`${pattern.title}, ${counted(cards, 'card')}`}>
        <Lines
          lines={centred(
            hasPicture ? sideBySide([picture, figures], '    ') : block(figures),
            insideBorder(top),
          )}
        />
      </Pane>
      <Pane {...chart} title="The call that ends the game">
        <Lines
          lines={centred(
            odds ? drawHistogram(odds, insideBorder(chart)) : [theme.muted('Working it out…')],
            insideBorder(chart),
          )}
        />
      </Pane>
    </>
  );
}
