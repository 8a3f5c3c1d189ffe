import { decodeHTMLStrict } from 'entities';

/** Only the tags that style text, since `<ada@example.org>` and `<Owls>` are not markup. */
const TAG =
  /<\/?(?:b|i|u|em|strong|span|font|a|p|div|li|ul|ol|br|h[1-6])(?: [\w-]{1,30}=[^<>]{0,300})? ?\/?>/gi;
const BOLD = /(?<!\*)\*\*(?=\p{L})([^*]{1,200})\*\*(?!\*)/gu;

/** A line or a cell without HTML or Markdown's bold. */
export function withoutMarkup(text: string): string {
  return /[<&*]/.test(text) ? decodeHTMLStrict(text.replace(TAG, '').replace(BOLD, '$1')) : text;
}
