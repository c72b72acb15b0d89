// Controls start escape sequences, and the rest break a line or reorder the text around them.
const BREAKS = /[\t-\r\u0085\u2028\u2029]+/g;
const CONTROLS = /[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

/** Users' text as one line that cannot drive a terminal. */
export function plain(text: string): string {
  return text.replace(BREAKS, ' ').replace(CONTROLS, '\uFFFD');
}
