import { uniq } from 'es-toolkit';
import type { ComponentType, ReactNode } from 'react';
import { topScreen } from '../../state/core/app-state';
import type { Screen, ScreenName } from '../../state/core/screens';
import { BingoScreen } from '../bingo/bingo-screen';
import { OverviewScreen } from '../formats/overview';
import { SeriesScreen } from '../formats/series-screen';
import { EntrantsScreen } from '../lists/entrants-screen';
import { ListsScreen } from '../lists/lists-screen';
import { PreviewScreen } from '../lists/preview-screen';
import { ClaimScreen, ReadBackScreen } from '../night/claim-screen';
import { HistoryScreen } from '../night/history-screen';
import { NightScreen } from '../night/night-screen';
import { PickerScreen } from '../referee/picker-screen';
import { RefereeScreen } from '../referee/referee-screen';
import { ResultScreen } from '../referee/result-screen';
import { FormScreen } from '../setup/form-screen';
import { DrawingScreen, PatternsScreen } from '../setup/patterns-screen';
import { ProgrammeScreen } from '../setup/programme-screen';
import { SeedingScreen } from '../setup/seeding-screen';
import { FocusContext, type ScreenProps, useStore } from '../store';
import { MatchScreen } from '../tournament/match-screen';
import { TournamentScreen } from '../tournament/tournament-screen';
import { ChatScreen, Confirm, Message, Printed, Prompt, SaveResults } from './dialogs';
import { HelpScreen } from './help-screen';
import { MenuScreen } from './menu-screen';
import { SavesScreen } from './saves-screen';

const SCREENS: { [Name in ScreenName]: ComponentType<ScreenProps<Name>> } = {
  menu: MenuScreen,
  saves: SavesScreen,
  form: FormScreen,
  entrants: EntrantsScreen,
  lists: ListsScreen,
  'list-preview': PreviewScreen,
  programme: ProgrammeScreen,
  patterns: PatternsScreen,
  tournament: TournamentScreen,
  match: MatchScreen,
  overview: OverviewScreen,
  referee: RefereeScreen,
  result: ResultScreen,
  picker: PickerScreen,
  series: SeriesScreen,
  seeding: SeedingScreen,
  bingo: BingoScreen,
  night: NightScreen,
  claim: ClaimScreen,
  'read-back': ReadBackScreen,
  history: HistoryScreen,
  drawing: DrawingScreen,
  help: HelpScreen,
  chat: ChatScreen,
  prompt: Prompt,
  confirm: Confirm,
  message: Message,
  printed: Printed,
  'save-results': SaveResults,
};

export const DIALOGS: readonly ScreenName[] = [
  'prompt',
  'confirm',
  'message',
  'printed',
  'save-results',
];

/** The top screen. A dialog is drawn over the screen that opened it. */
export function ScreenStack(): ReactNode {
  const { state } = useStore();
  const top = topScreen(state);
  const page = state.screens.findLast(({ name }) => !DIALOGS.includes(name))!;
  return uniq([page, top]).map((screen) => {
    const View = SCREENS[screen.name] as ComponentType<{ screen: Screen }>;
    return (
      <FocusContext key={screen.name} value={screen === top}>
        <View screen={screen} />
      </FocusContext>
    );
  });
}
