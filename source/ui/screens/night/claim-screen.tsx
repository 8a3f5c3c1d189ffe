import { capitalize } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { ballsHeard, doubtAbout } from '../../../state/night/claims';
import { type Claim, claimOn, nightView } from '../../../state/night/view';
import { describeCard, describeStage } from '../../../state/night/wording';
import { BigText } from '../../components/drawing';
import { chosen } from '../../components/list';
import { Pane } from '../../components/pane';
import { Cell, Centred, Line, Muted, Typed } from '../../components/text';
import { TextField } from '../../components/text-field';
import { useArea } from '../../display';
import { type ScreenProps, useRecord } from '../../store';
import { colors } from '../../theme';
import { AboveBoard } from './night-room';
import { NightPage } from './night-screen';
import { Heard, Verdict } from './verdict';

/** In a window no taller than this, the instructions are hidden once a number has been read out. */
const SHORT_WINDOW = 18;

const ADVICE: Record<Claim['outcome'], string> = {
  win: 'Enter records the win.',
  recorded: 'This win is recorded already.',
  late: 'Enter keeps calling, and ! overrules.',
  'not-yet': 'Enter keeps calling.',
};

export function ClaimScreen({ screen: { card, typed } }: ScreenProps<'claim'>): ReactNode {
  const record = useRecord('night');
  const claim = card === undefined ? undefined : claimOn(record, card);
  const check =
    claim && card !== undefined ? (
      <Verdict record={record} card={card} claim={claim} advice={ADVICE[claim.outcome]} />
    ) : (
      <WhichCard notInPlay={card} typed={typed} />
    );
  // A card of words needs every row, and the list of calls adds little to its marks.
  return (
    <NightPage>
      {nightView(record).variant.board ? (
        <AboveBoard record={record} isChecking>
          {check}
        </AboveBoard>
      ) : (
        check
      )}
    </NightPage>
  );
}

/** Asks for a card's number, or says that the card which was asked for is `notInPlay`. */
function WhichCard({ notInPlay, typed }: { notInPlay?: number; typed: string }): ReactNode {
  const view = nightView(useRecord('night'));
  const area = useArea();
  const height = Math.min(area.height - 4, Math.ceil(area.height / 2));
  return (
    <Pane
      {...area}
      title="Check a claim"
      tone={notInPlay ? 'gold' : 'accent'}
      caption={view.game.openStages.map(describeStage).join('; ')}
      isCentred
    >
      <BigText
        text={typed || String(notInPlay ?? 'Claim!')}
        area={{ width: area.width - 6, height }}
        color={colors.accent}
      />
      {notInPlay ? (
        <Centred
          bold
        >{`${describeCard(view, notInPlay)} is not in play. Is it a latecomer's? Press a to add it.`}</Centred>
      ) : (
        <Line>
          {capitalize(view.variant.nouns.card)} number: <Typed>{typed}</Typed>
          {view.holders.size > 0 && <Muted> or / for a name</Muted>}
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
    <NightPage>
      <AboveBoard record={record} isChecking>
        <Heard record={record} balls={balls} doubt={doubtAbout(view, balls, screen.prize)}>
          {(balls.length === 0 || height > SHORT_WINDOW) && (
            <Text>
              {screen.heard.length > 0
                ? `Backspace takes a ${variant.nouns.face} back. Who won? Type the name.`
                : `Type the ${variant.nouns.face}s as they are read out, and then who won.`}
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
    </NightPage>
  );
}
