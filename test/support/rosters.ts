import { namesAsGuessed, rosterRowsOfText } from '../../source/services/readers/roster/roster';

/** The names in some text, as the command line would read them from a file. */
export const parseRoster = (text: string, column?: string) =>
  namesAsGuessed(rosterRowsOfText(text, column));
