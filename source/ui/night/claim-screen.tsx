import { capitalize } from 'es-toolkit';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Claim } from '../../engine/night/night';
import { ballsHeard, describeJackpotClaim, doubtAbout } from '../../state/night/read-back';
import { claimOn, nightView } from '../../state/night/view';
import { describeCard, describeStage, describeUnequalShare } from '../../state/night/wording';
import { BigText } from '../components/drawing';
import { chosen } from '../components/list';
import { Pane } from '../components/pane';
import { Cell, Centred, GOLD, Line, Muted, Typed } from '../components/text';
import { TextField } from '../components/text-field';
import { useArea } from '../display';
import { useRecord, useStore, type ScreenProps } from '../store';
import { colors } from '../theme';
import { AboveFlashboard } from './night-room';
import { NightPage } from './night-screen';
import { Heard, Verdict } from './verdict';

const ADVICE: Record<Claim['outcome'], string> = {
  win: '',
  recorded: 'Recorded.',
  late: '! overrules.',
  'not-yet': 'Enter goes on.',
};
const LABEL_WIDTH = 12;

export function ClaimScreen({
  screen: { card, typed, showsAll },
}: ScreenProps<'claim'>): ReactNode {
  const { isWatched } = useStore().state;
  const record = useRecord('night');
  const claim = card === undefined ? undefined : claimOn(record, card);
  const check =
    claim && card !== undefined ? (
      <Verdict
        record={record}
        card={card}
        claim={claim}
        advice={ADVICE[claim.outcome]}
        audience={showsAll || isWatched ? 'host' : 'both'}
      />
    ) : (
      <WhichCard notInPlay={card} typed={typed} />
    );
  // A card of words needs every row, and the list of calls adds little to its marks.
  return (
    <NightPage>
      {nightView(record).variant.flashboard ? (
        <AboveFlashboard record={record} isChecking>
          {check}
        </AboveFlashboard>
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
          {view.holders.size > 0 && <Muted> or type a name</Muted>}
        </Line>
      )}
    </Pane>
  );
}

export function ReadBackScreen({ screen }: ScreenProps<'read-back'>): ReactNode {
  const record = useRecord('night');
  const { width } = useArea();
  const view = nightView(record);
  const { game, variant } = view;
  const balls = ballsHeard(record, screen);
  const stage = game.openStages[screen.prize]!;
  const note =
    describeUnequalShare(view, stage, 'This one', game.completedOn(stage, balls)) ??
    describeJackpotClaim(view, stage, balls);
  const row = (
    field: typeof screen.field,
    label: string,
    value: string,
    hint: string,
  ): ReactNode => {
    const isFocused = screen.field === field;
    return (
      <Box>
        <Cell width={LABEL_WIDTH} {...chosen(isFocused)}>
          {isFocused ? '❯' : ' '} {label}
        </Cell>
        <TextField
          width={width - LABEL_WIDTH - 4}
          value={isFocused ? screen.draft : value}
          placeholder={isFocused ? hint : ''}
          isFocused={isFocused}
        />
      </Box>
    );
  };
  return (
    <NightPage>
      <AboveFlashboard record={record} isChecking>
        <Heard record={record} balls={balls} doubt={doubtAbout(view, balls, screen.prize)}>
          {row('balls', `${capitalize(variant.nouns.face)}s`, '', 'Type them as they are read out')}
          {row('winner', 'Winner', screen.winner, 'Type the name')}
          <Muted>
            {'  '}For {describeStage(stage)}
            {game.openStages.length > 1 && ' (↑↓ for another prize)'}
          </Muted>
          {note && <Line {...GOLD}>{`  ${note}`}</Line>}
        </Heard>
      </AboveFlashboard>
    </NightPage>
  );
}
