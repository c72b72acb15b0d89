import { fold } from './fold.ts';

/** As in "Origin Forme" and "Ice Rider". They tell no form from another. */
const FILLERS = new Set(
  `form forme forma mode style type breed cap cloak sea drive pattern flower trim size variety core face
  rider mask plumage family of the`.split(/\s+/),
);

/** The text, folded, without words such as "Forme". */
export function withoutFillers(text: string): string {
  const words = text.split(/[\s(),_-]+/).map(fold);
  return words.filter((word) => !FILLERS.has(word)).join('');
}

/**
 * All that can be left of folded text when some of a form's words are taken off its ends, the text itself first.
 * So any order is found, with spaces or without: `megacharizardx`, `charizardmegax`.
 */
export function remainders(text: string, words: readonly string[]): string[] {
  const found = [text];
  for (const [at, word] of words.entries()) {
    if (text.startsWith(word)) found.push(...remainders(text.slice(word.length), words.toSpliced(at, 1)));
    if (text.endsWith(word)) found.push(...remainders(text.slice(0, -word.length), words.toSpliced(at, 1)));
  }
  return found;
}
