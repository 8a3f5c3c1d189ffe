import type { ReactNode } from 'react';
import { topScreen } from '../../state/app-state';
import type { Screen } from '../../state/screens';
import { useStore } from '../store';
import { BingoScreen } from './bingo/bingo-screen';
import { Confirm, Message, Prompt } from './dialogs';
import { HelpScreen } from './help-screen';
import { MenuScreen } from './menu-screen';
import { ClaimScreen } from './night/claim-screen';
import { HistoryScreen } from './night/history-screen';
import { NightScreen } from './night/night-screen';
import { SavesScreen } from './saves-screen';
import { EntrantsScreen } from './setup/entrants-screen';
import { FormScreen } from './setup/form-screen';
import { PatternsScreen } from './setup/patterns-screen';
import { ProgrammeScreen } from './setup/programme-screen';
import { RosterScreen } from './setup/roster-screen';
import { MatchScreen } from './tournament/match-screen';
import { PickerScreen } from './tournament/picker-screen';
import { TournamentScreen } from './tournament/tournament-screen';

const DIALOGS: readonly Screen['name'][] = ['prompt', 'confirm', 'message'];

/** The top screen. A dialog is drawn over the screen that opened it. */
export function ScreenStack(): ReactNode {
  const { state } = useStore();
  const top = topScreen(state);
  const page = state.screens.findLast(({ name }) => !DIALOGS.includes(name))!;
  return (
    <>
      {screenFor(page)}
      {top !== page && screenFor(top)}
    </>
  );
}

function screenFor(screen: Screen): ReactNode {
  switch (screen.name) {
    case 'menu':
      return <MenuScreen screen={screen} />;
    case 'saves':
      return <SavesScreen screen={screen} />;
    case 'form':
      return <FormScreen screen={screen} />;
    case 'entrants':
      return <EntrantsScreen screen={screen} />;
    case 'roster':
      return <RosterScreen screen={screen} />;
    case 'programme':
      return <ProgrammeScreen screen={screen} />;
    case 'patterns':
      return <PatternsScreen screen={screen} />;
    case 'tournament':
      return <TournamentScreen screen={screen} />;
    case 'match':
      return <MatchScreen screen={screen} />;
    case 'picker':
      return <PickerScreen screen={screen} />;
    case 'bingo':
      return <BingoScreen screen={screen} />;
    case 'night':
      return <NightScreen screen={screen} />;
    case 'claim':
      return <ClaimScreen screen={screen} />;
    case 'history':
      return <HistoryScreen screen={screen} />;
    case 'help':
      return <HelpScreen screen={screen} />;
    case 'prompt':
      return <Prompt screen={screen} />;
    case 'confirm':
      return <Confirm screen={screen} />;
    case 'message':
      return <Message screen={screen} />;
  }
}
