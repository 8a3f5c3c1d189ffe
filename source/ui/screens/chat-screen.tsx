import { Text } from 'ink';
import type { ReactNode } from 'react';
import { wrap } from '../../text/width';
import { Page } from '../components/page';
import { useArea } from '../display';
import type { ScreenProps } from '../store';

/** It has no border, which would be selected and copied with the lines. */
export function ChatScreen({ screen }: ScreenProps<'chat'>): ReactNode {
  const { width, height } = useArea();
  const lines = ['', ...screen.lines].flatMap((line) => (line ? wrap(line, width) : ''));
  return (
    <Page title="For a chat" status="Select these lines with the mouse, and copy them">
      <Text>{lines.slice(0, height).join('\n')}</Text>
    </Page>
  );
}
