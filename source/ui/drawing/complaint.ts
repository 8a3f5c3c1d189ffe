import { wrap } from '../../text/width';
import { theme } from '../theme';

/** Under a field, a refusal must leave room for the field itself. */
export const MOST_COMPLAINT_LINES = 4;

/** Why some input was refused. Nothing, if it was not. */
export function drawComplaint(message: string | undefined, width: number): string[] {
  return message === undefined ? [] : wrap(`✗ ${message}`, width).map((line) => theme.bad(line));
}
