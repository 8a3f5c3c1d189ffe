import { quoted } from './clean';
import { refuse } from './input-error';

/** Reads a language's code, and its country's if it has one, and writes them as in `pt-BR`. */
export function readLanguage(text: string): string {
  const [, language, country] =
    /^([a-z]{2,3})(?:[-_]([a-z]{2}|\d{3}))?$/i.exec(text.trim()) ??
    refuse(`${quoted(text)} is not the code of a language, such as es, fr or pt-BR.`);
  return language!.toLowerCase() + (country ? `-${country.toUpperCase()}` : '');
}
