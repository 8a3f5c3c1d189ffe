import { capitalize } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { ballsHeard, doubtAbout } from '../../../state/night/claims';
import { type Claim, claimOn, nightView } from '../../../state/night/view';
import { describeCard, describeStage } from '../../../state/night/wording';
import { BigText } from '../../components/drawing';
import { chosen } from '../../components/list';
import { GamePage } from '../../components/page';
import { Pane } from '../../components/pane';
import { Cell, Centred, Line, Muted, Typed } from '../../components/text';
import { TextField } from '../../components/text-field';
import { useArea } from '../../display';
import { type ScreenProps, useRecord } from '../../store';
import { colors } from '../../theme';
import { AboveBoard } from './night-room';
import { nightStatus } from './night-screen';
import { Heard, Verdict } from './verdict';

/** Here the instructions give their rows up to the numbers. */
const SHORT_WINDOW = 18;

const ADVICE: Record<Claim['outcome'], string> = {
  win: 'Enter records the win.',
  recorded: 'This win is recorded already.',
  late: 'Enter plays on, and ! overrules.',
  'not-yet': 'Enter plays on.',
};

export function ClaimScreen({ screen: { card, typed } }: ScreenProps<'claim'>): ReactNode {
  const record = useRecord('night');
  const claim = card === undefined ? undefined : claimOn(record, card);
  return (
    <GamePage status={nightStatus(record)}>
      <AboveBoard record={record} isChecking>
        {claim ? (
          <Verdict record={record} card={card!} claim={claim} advice={ADVICE[claim.outcome]} />
        ) : (
          <WhichCard stranger={card} typed={typed} />
        )}
      </AboveBoard>
    </GamePage>
  );
}

/** `stranger` is a card that was asked for and is not in play. */
function WhichCard({
  stranger,
  typed,
}: {
  stranger: number | undefined;
  typed: string;
}): ReactNode {
  const view = nightView(useRecord('night'));
  const area = useArea();
  return (
    <Pane
      {...area}
      title="Check a claim"
      tone={stranger ? 'gold' : 'accent'}
      caption={view.game.openStages.map(describeStage).join('; ')}
      isCentred
    >
      <BigText
        text={typed || String(stranger ?? 'Claim!')}
        area={{
          width: area.width - 6,
          height: Math.min(area.height - 4, Math.ceil(area.height / 2)),
        }}
        color={colors.accent}
      />
      {stranger ? (
        <Centred
          bold
        >{`${describeCard(view, stranger)} is not in play. Is it a latecomer's? Press a to add it.`}</Centred>
      ) : (
        <Line>
          {capitalize(view.variant.nouns.card)} number: <Typed>{typed}</Typed>
        </Line>
      )}
    </Pane>
  );
}

export function ReadBackScreen({ screen }: ScreenProps<'read-back'>): ReactNode {
  const record = useRecord('night');
  const { width, height } = useArea();
  const view = nightView(record);
  const { game, variant } = view;
  const balls = ballsHeard(record, screen);
  return (
    <GamePage status={nightStatus(record)}>
      <AboveBoard record={record} isChecking>
        <Heard record={record} balls={balls} doubt={doubtAbout(view, balls, screen.prize)}>
          {(balls.length === 0 || height > SHORT_WINDOW) && (
            <Text>
              {screen.heard.length > 0
                ? `Backspace takes a ${variant.nouns.face} back.`
                : `Type the ${variant.nouns.face}s as they are read out.`}{' '}
              Who won? Type the name.
            </Text>
          )}
          <Box>
            <Cell width={2} {...chosen(true)}>
              ❯
            </Cell>
            <TextField width={width - 6} value={screen.draft} isFocused />
          </Box>
          <Muted>
            For {describeStage(game.openStages[screen.prize]!)}
            {game.openStages.length > 1 && ' (↑↓ for another prize)'}
          </Muted>
        </Heard>
      </AboveBoard>
    </GamePage>
  );
}
