import { BINGO_SETTINGS, type BingoSettings } from '../bingo/settings';
import { CARDS_SETTINGS, type CardsSettings } from '../cards/settings';
import { NIGHT_SETTINGS, type NightSettings } from '../night/settings';
import { TOURNAMENT_SETTINGS, type TournamentSettings } from '../tournament/settings';
import { ODDS_SETTINGS, type OddsSettings } from './odds-settings';
import type { Draft, SettingsTable } from './settings';

/** The settings behind each set-up screen. */
export type FormSettings = {
  tournament: TournamentSettings;
  bingo: BingoSettings;
  night: NightSettings;
  cards: CardsSettings;
  odds: OddsSettings;
};
export type FormName = keyof FormSettings;

export const TABLES: { [Name in FormName]: SettingsTable<FormSettings[Name]> } = {
  tournament: TOURNAMENT_SETTINGS,
  bingo: BINGO_SETTINGS,
  night: NIGHT_SETTINGS,
  cards: CARDS_SETTINGS,
  odds: ODDS_SETTINGS,
};

export type Drafts = { [Name in FormName]: Draft<FormSettings[Name]> };
