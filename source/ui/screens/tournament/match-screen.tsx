import type { ReactNode } from 'react';
import { type ScreenProps, useRecord } from '../../store';
import { RefereedMatch } from './refereed-match';
import { ThrownMatch } from './thrown-match';

export function MatchScreen({ screen }: ScreenProps<'match'>): ReactNode {
  const Match = useRecord('tournament').setup.referee ? RefereedMatch : ThrownMatch;
  return <Match screen={screen} />;
}
