import { BINGO_SETTINGS, type BingoSettings } from '../bingo/settings';
import { CARDS_SETTINGS, type CardsSettings } from '../cards/settings';
import { NIGHT_SETTINGS, type NightSettings } from '../night/settings';
import {
  REFEREED_SETTINGS,
  TOURNAMENT_SETTINGS,
  type TournamentSettings,
} from './tournament-settings';
import { ODDS_SETTINGS, type OddsSettings } from './odds-settings';
import type { Draft, Settings } from '../core/settings';

/** The settings behind each set-up screen. */
export type FormSettings = {
  tournament: TournamentSettings;
  refereed: TournamentSettings;
  bingo: BingoSettings;
  night: NightSettings;
  cards: CardsSettings;
  odds: OddsSettings;
};
export type FormName = keyof FormSettings;

export const FORM_SETTINGS: { [Name in FormName]: Settings<FormSettings[Name]> } = {
  tournament: TOURNAMENT_SETTINGS,
  refereed: REFEREED_SETTINGS,
  bingo: BINGO_SETTINGS,
  night: NIGHT_SETTINGS,
  cards: CARDS_SETTINGS,
  odds: ODDS_SETTINGS,
};

export type Drafts = { [Name in FormName]: Draft<FormSettings[Name]> };

/** An earlier event or pack that a form can start from. */
export type Source = {
  /** The id of its save, or its pack's code. */
  id: string;
  isPack: boolean;
  label: string;
  hint?: string;
  /** The title of the event whose settings come with it. */
  event: string | undefined;
};

/** What a form was started from, and what it held for each source that has been `left`, by its id. */
export type Origins = {
  [Name in FormName]?: { source: Source | undefined; left: Record<string, Drafts[Name]> };
};
