import { digest, invalid, looksOf } from '../../kit/index.ts';

// What a username may hold, and which others it could be taken for.

const JOINING = [
  'Arabic',
  'Syriac',
  'Nko',
  'Mongolian',
  'Devanagari',
  'Bengali',
  'Gurmukhi',
  'Gujarati',
  'Oriya',
  'Tamil',
  'Telugu',
  'Kannada',
  'Malayalam',
  'Sinhala',
  'Myanmar',
  'Khmer',
];

/** The places where an invisible character changes how its neighbours are drawn. */
const NEEDED = new RegExp(
  [
    String.raw`(?<=[${JOINING.map((script) => String.raw`\p{scx=${script}}`).join('')}])[\u200c\u200d]`,
    String.raw`(?<=\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?)\u200d(?=\p{Extended_Pictographic})`,
    String.raw`(?<=\p{Extended_Pictographic})[\ufe0e\ufe0f]|(?<=[\d#*])\ufe0f(?=\u20e3)`,
    String.raw`(?<=\u{1f3f4})[\u{e0030}-\u{e007a}]{2,7}\u{e007f}`,
    String.raw`(?<=[\p{sc=Han}\p{sc=Mongolian}])[\p{Variation_Selector}\u180e]`,
  ].join('|'),
  'gu',
);
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\u{1d159}]/u;

export function checkIsVisible(username: string): void {
  const hidden = INVISIBLE.exec(username.replace(NEEDED, ''))?.[0].codePointAt(0);
  if (hidden === undefined) return;
  const name = `U+${hidden.toString(16).toUpperCase().padStart(4, '0')}`;
  throw invalid('username', `has an invisible character (${name}). Type it again instead of pasting it.`);
}

/** Such a name is never refused for its looks: anyone can type it, and tell `modem` from `modern`. */
export function isPlain(username: string): boolean {
  return /^[ -~]*$/.test(username.normalize('NFKC'));
}

/** A capital can look like another letter than its small form does: the Cyrillic В is a B, and в is not a b. */
const looksInEitherCase = (text: string): string[] => [
  ...new Set([looksOf(text), looksOf(text.toLowerCase())]),
];

/** Two names look alike if they share one of these. They are stored, which is why the data's version is pinned. */
export function lookKeys(username: string): string[] {
  return looksInEitherCase(username).map(digest).sort();
}

const ALPHABETS = [
  'abcdefghijklmnopqrstuvwxyz0123456789',
  'абвгдежзиклмнопрстуфхцчшщъыьэюяіѕј',
  'αβγδεζηθικλμνξοπρστυφχψω',
];
const MOST_RESPELLINGS = 128;

function standIns(character: string, alphabet: string): string[] {
  if (alphabet.includes(character.toLowerCase())) return [character];
  const looks = looksInEitherCase(character);
  const letters = [...alphabet].filter((letter) =>
    [letter, letter.toUpperCase()].some((form) => looks.includes(looksOf(form))),
  );
  if (letters.length > 0) return letters;
  return [looks.find((look) => alphabet.includes('a') && !isPlain(character) && isPlain(look)) ?? character];
}

/** The name as it would be written in Latin, Cyrillic or Greek letters, where its own have look-alikes there. */
export function respellings(username: string): string[] {
  const characters = [...username.normalize('NFKD').replace(/\p{Default_Ignorable_Code_Point}/gu, '')];
  return ALPHABETS.flatMap((alphabet) =>
    characters.reduce(
      (starts, character) => {
        const letters = standIns(character, alphabet);
        return starts.flatMap((start) => letters.map((letter) => start + letter)).slice(0, MOST_RESPELLINGS);
      },
      [''],
    ),
  );
}
