import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { QuestionField } from '../../state/core/settings';
import { offersFor } from '../../state/games/results';
import { worded } from '../../state/setup/wording';
import { completions } from '../../text/choices';
import { widest, wrap } from '../../text/width';
import { Dialog } from '../components/dialog';
import { chosen, List, Rows } from '../components/list';
import { Page } from '../components/page';
import { Cell, Complaint, Line, Muted } from '../components/text';
import { TextField } from '../components/text-field';
import { useArea } from '../display';
import { useStore, type ScreenProps } from '../store';
import { keyHint } from './footer';

export function Prompt({ screen }: ScreenProps<'prompt'>): ReactNode {
  const { question, value = '', focus = 0, choices, error } = screen;
  return (
    <Dialog tone="accent" paragraphs={[question]}>
      <Answers fields={screen.fields ?? [{ label: '', value }]} focus={focus} />
      {choices && !error && <Completions fitting={completions(choices, value)} />}
      <Complaint>{error}</Complaint>
    </Dialog>
  );
}

type Props = { fields: readonly QuestionField[]; focus: number };

function Answers({ fields, focus }: Props): ReactNode {
  const { width, height } = useArea();
  const labelWidth = Math.min(widest(fields.map(({ label }) => label && `${label}  `)), width - 20);
  return (
    <Box marginTop={1} flexDirection="column">
      <Rows
        items={fields}
        index={focus}
        height={Math.max(3, height - 4)}
        row={({ label, value, hint }, isFocused) => (
          <>
            <Cell width={labelWidth} {...chosen(isFocused)}>
              {label}
            </Cell>
            <TextField
              width={width - labelWidth - 4}
              value={value}
              placeholder={hint}
              isHint
              isFocused={isFocused}
            />
          </>
        )}
      />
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
      <Replies
        keys={{ y: 'yes', ...(screen.other && { [screen.other.key]: screen.other.word }), n: 'no' }}
      />
    </Dialog>
  );
}

function Replies({ keys }: { keys: Record<string, string> }): ReactNode {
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
      <Replies keys={{ h: 'host a night with them', enter: 'later' }} />
    </Dialog>
  );
}

export function SaveResults({ screen }: ScreenProps<'save-results'>): ReactNode {
  const offers = offersFor(useStore().state);
  return (
    <Dialog title="Print or save" tone="accent" paragraphs={['A file goes in the current folder.']}>
      <Box marginTop={1} flexDirection="column">
        <List
          items={offers}
          labelOf={({ title }) => title}
          index={screen.index}
          onSelect={() => ({ screen: 'save-results', type: 'save' })}
          row={({ title, detail }, isChosen) => (
            <>
              <Cell width={14} {...chosen(isChosen)}>
                {title}
              </Cell>
              <Muted>{detail}</Muted>
            </>
          )}
        />
      </Box>
    </Dialog>
  );
}

/** The lines for a chat. They have no border, which would be selected and copied with them. */
export function ChatScreen({ screen }: ScreenProps<'chat'>): ReactNode {
  const { width, height } = useArea();
  const lines = ['', ...screen.lines].flatMap((line) => (line ? wrap(line, width) : ''));
  return (
    <Page title="For a chat" status="Select these lines with the mouse, and copy them">
      <Text>{lines.slice(0, height).join('\n')}</Text>
    </Page>
  );
}
