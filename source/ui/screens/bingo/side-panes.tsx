import { capitalize } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { isLastChance } from '../../../state/bingo/daubing';
import { bingoView, describeChances, labelInSession, namesOf } from '../../../state/bingo/view';
import { padEnd, widest } from '../../../text/width';
import { BigCall, earlierCalls } from '../../components/board-pane';
import { BigText } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { Centred, Line, Muted, Typed } from '../../components/text';
import { type Area, insideBorder } from '../../display';
import { bar } from '../../drawing/arrange';
import { shortNames } from '../../drawing/short-names';
import { useRecord, useStore } from '../../store';
import { colors, hueAt } from '../../theme';

export function BallPane({ typed, size }: { typed: string; size: Area }): ReactNode {
  const record = useRecord('bingo');
  const isFresh = useStore().state.animation?.name === 'fresh-cards';
  const { variant, game, balls, isGameOver } = bingoView(record);
  const ball = isFresh ? undefined : balls.at(-1);
  const label = (number: number): string => labelInSession(record, number);
  const isMarking = record.setup.human !== undefined && !isGameOver;
  const area = { width: size.width - 3, height: size.height - 3 - Number(isMarking) };

  return (
    <Pane
      {...size}
      title={ball ? variant.shortNameOf(ball) : capitalize(variant.nouns.ball)}
      tone={isGameOver || isLastChance(record) ? 'gold' : 'muted'}
      caption={isGameOver ? 'Game over' : describeChances(record, true)}
      isCentred
    >
      <Box height={area.height} flexDirection="column" alignItems="center" justifyContent="center">
        {isFresh && <BigText text={`Game ${game}`} area={area} color={colors.accent} hasFallback />}
        {balls.length === 0 && (
          <Centred color={colors.muted}>{`Space draws a ${variant.nouns.ball}`}</Centred>
        )}
        {ball && <BigCall variant={variant} ball={ball} label={label(ball)} area={area} />}
      </Box>
      <Line>{earlierCalls({ variant, balls, label }, size.width - 2)}</Line>
      {isMarking && variant.typedAs === 'digits' && (
        <Line>
          <Muted>Mark:</Muted> <Typed>{typed}</Typed>
        </Line>
      )}
    </Pane>
  );
}

export function StandingsPane({ size }: { size: Area }): ReactNode {
  const record = useRecord('bingo');
  const { width, height } = insideBorder(size);
  const { standings } = bingoView(record);
  const shown = standings.slice(0, height);
  const most = shown[0]!.wins;
  const margin = width > 18 ? 1 : 0;
  const winsWidth = Math.max(2, String(most).length) + 1;
  const names = shortNames(namesOf(record.setup), width - winsWidth - 2 * margin);
  const nameWidth = widest(shown.map(({ entrant }) => names[entrant]!));

  return (
    <Pane
      {...size}
      title="Wins"
      caption={shown.length < standings.length ? `+${standings.length - shown.length}` : ''}
      paddingX={margin}
    >
      {shown.map(({ entrant, wins, place }) => (
        <Box key={entrant} marginTop={height > 2 * shown.length ? 1 : 0}>
          <Line {...(place === 1 && wins > 0 && { color: colors.gold, bold: true })}>
            {padEnd(names[entrant]!, nameWidth) + String(wins).padStart(winsWidth)}
            <Text color={hueAt(entrant).color}>
              {` ${bar(wins / (most || 1), width - nameWidth - winsWidth - 3, '■')}`.trimEnd()}
            </Text>
          </Line>
        </Box>
      ))}
    </Pane>
  );
}
