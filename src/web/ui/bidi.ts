const RIGHT_TO_LEFT = String.raw`[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]`;
// What lies between two of its letters belongs to a run, unless it is a letter of another script or ends an isolate.
const RUNS = new RegExp(String.raw`${RIGHT_TO_LEFT}(?:[^\p{L}\u2066-\u2069]*?${RIGHT_TO_LEFT})*`, 'gu');
const OVERRIDES = /[\u202a-\u202e]/g;

const fenced = (text: string): string => `\u2068${text}\u2069`;

/** A name to put in a sentence. One in Arabic or Hebrew would otherwise draw in the numbers and names beside it. */
export function isolate(name: string): string {
  const plain = name.replace(OVERRIDES, '');
  return plain.search(RUNS) < 0 ? plain : fenced(plain);
}

/** The same for a finished sentence, in which only their script tells where the names are. */
export function isolateNames(sentence: string): string {
  return sentence.replace(OVERRIDES, '').replace(RUNS, fenced);
}
