import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { worded } from '../../state/bingo/wording';
import { offersFor } from '../../state/games/save-results';
import { completions } from '../../text/choices';
import { Dialog } from '../components/dialog';
import { keyHint } from '../components/footer';
import { chosen, List } from '../components/list';
import { Cell, Complaint, Line, Muted } from '../components/text';
import { TextField } from '../components/text-field';
import { useArea } from '../display';
import { type ScreenProps, useStore } from '../store';

export function Prompt({
  screen: { question, value = '', choices, error },
}: ScreenProps<'prompt'>): ReactNode {
  return (
    <Dialog tone="accent" paragraphs={[question]}>
      <Answer value={value} />
      {choices && !error && <Completions fitting={completions(choices, value)} />}
      <Complaint>{error}</Complaint>
    </Dialog>
  );
}

function Answer({ value }: { value: string }): ReactNode {
  return (
    <Box marginTop={1}>
      <Cell width={2} {...chosen(true)}>
        ❯
      </Cell>
      <TextField width={useArea().width - 4} value={value} isFocused />
    </Box>
  );
}

function Completions({ fitting }: { fitting: readonly string[] }): ReactNode {
  const { width } = useArea();
  return fitting.length === 1 ? (
    <Line>
      <Muted>Enter:</Muted> <Line bold>{fitting[0]}</Line>
    </Line>
  ) : (
    <Muted>{fitting.slice(0, width).join(' · ') || ' '}</Muted>
  );
}

export function Confirm({ screen }: ScreenProps<'confirm'>): ReactNode {
  return (
    <Dialog title="Are you sure?" tone="gold" paragraphs={screen.lines}>
      <Answers
        keys={{ y: 'yes', ...(screen.other && { [screen.other.key]: screen.other.word }), n: 'no' }}
      />
    </Dialog>
  );
}

function Answers({ keys }: { keys: Record<string, string> }): ReactNode {
  return (
    <Box marginTop={1} columnGap={3}>
      {Object.entries(keys).map(([label, word]) => (
        <Text key={label}>{keyHint(label, word)}</Text>
      ))}
    </Box>
  );
}

export function Message({ screen }: ScreenProps<'message'>): ReactNode {
  return <Dialog title={screen.title} tone="good" paragraphs={screen.lines} />;
}

export function Printed({ screen }: ScreenProps<'printed'>): ReactNode {
  const { state } = useStore();
  return (
    <Dialog title={worded(state, 'Your cards are ready')} tone="good" paragraphs={screen.lines}>
      <Answers keys={{ h: 'host a night with them', enter: 'later' }} />
    </Dialog>
  );
}

export function SaveResults({ screen }: ScreenProps<'save-results'>): ReactNode {
  const offers = offersFor(useStore().state);
  return (
    <Dialog title="Save results" tone="accent" paragraphs={['A file goes in the current folder.']}>
      <Box marginTop={1} flexDirection="column">
        <List
          count={offers.length}
          index={screen.index}
          onSelect={() => ({ screen: 'save-results', type: 'save' })}
          row={(index, isChosen) => (
            <>
              <Cell width={14} {...chosen(isChosen)}>
                {offers[index]!.title}
              </Cell>
              <Muted>{offers[index]!.detail}</Muted>
            </>
          )}
        />
      </Box>
    </Dialog>
  );
}
