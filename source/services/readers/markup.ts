import { decodeHTMLStrict } from 'entities';
import { Lexer, type MarkedToken, type Token } from 'marked';
import { tidy } from '../../text/clean';
import { exactly } from './vocabulary';

/** The tags that are taken out. Anything else in angle brackets, such as `<verb>`, is the user's own text. */
const INLINE_TAG = exactly(
  'a | b | i | u | s | em | strong | span | font | sub | sup | mark | code | small | big | strike | ruby | img',
);
const BREAKING_TAG = exactly(
  'br | hr | p | div | [uod]l | li | d[td] | h[1-6] | table | tbody | t[rdh] | r[tp]',
);
const TAG = /^<\/?(\w+)(?:\s[^=]*=[^]*|\s*\/?)>$/;
/** The lexer takes quadratic time over text that is long and full of marks, which no name, word or clue is. */
const WORTH_LEXING = /^(?=[^]{0,4000}$)[^*_`<[]*(?:[*_`<[][^*_`<[]*){1,100}$/;
/** A noncharacter, which no text has. */
const END_OF_ENTITY = '\ufdd0';

/** A text as one tidy line, without markup. */
export function plainText(text: string): string {
  return tidy(withoutMarkup(text));
}

/** A text without its HTML or Markdown. What only looks like them stays: `2*3*4`, `x < 3`, `<ada@example.org>`. */
export function withoutMarkup(text: string): string {
  const bare = WORTH_LEXING.test(text) ? textOf(Lexer.lexInline(text)) : text;
  return decodeHTMLStrict(bare.replaceAll(END_OF_ENTITY, ';'));
}

function textOf(tokens: readonly Token[]): string {
  return (tokens as MarkedToken[]).reduce((before, token) => before + shown(token, before), '');
}

function shown(token: MarkedToken, before: string): string {
  switch (token.type) {
    case 'em':
      return /[\p{L}\d)]$/u.test(before) ? token.raw : textOf(token.tokens);
    case 'strong':
      return /[\d)]$/.test(before) ? token.raw : textOf(token.tokens);
    case 'del':
      return token.raw.startsWith('~~') ? textOf(token.tokens) : token.raw;
    case 'link':
      return token.raw.startsWith('<') && token.href.startsWith('mailto:')
        ? token.raw
        : textOf(token.tokens);
    case 'image':
      return token.text;
    case 'codespan':
      return /\p{L}$/u.test(before) ? token.raw : token.text;
    case 'escape':
      return /[*_]/.test(token.text) ? token.text : token.raw;
    case 'html': {
      const [, name = ''] = TAG.exec(token.raw) ?? [];
      if (BREAKING_TAG.test(name)) return ' ';
      return INLINE_TAG.test(name) || token.raw.startsWith('<!--') ? '' : token.raw;
    }
    default:
      return token.raw;
  }
}

/** Hides the commas and semicolons of markup, so that a line is not split at them. `plainText` undoes it. */
export function withMarkupGuarded(line: string): string {
  return line
    .replace(/<(\w+)\s[^<>=]{1,50}=[^<>]{1,1000}>/g, (tag, name: string) =>
      INLINE_TAG.test(name) || BREAKING_TAG.test(name) ? `<${name}>` : tag,
    )
    .replace(/&#?\w{1,30};/g, (entity) =>
      decodeHTMLStrict(entity) === entity ? entity : entity.replace(';', END_OF_ENTITY),
    );
}
