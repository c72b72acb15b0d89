/** Splits at the first NUL. Stored texts are joined by it, and only the last of them may hold one. */
export function splitOnce(text: string): [head: string, rest: string] {
  const end = text.indexOf('\0');
  return [text.slice(0, end), text.slice(end + 1)];
}
