import { kindPrefix } from './kind-prefix.ts';
import type { Line } from './lines.ts';
import type { Warn } from './types.ts';

/** `1. `, `2) ` or a bullet, which no program writes for a field. */
const ITEM = /^\s*(?:[-*•]|\d{1,4}[.)])\s+/;
/** `1:`, `#2 ` or `Goal 3 - `, which may as well be a field unless it counts the goals. */
const COUNTER = /^\s*(?:(?:goal|meta|objetivo) ?)?[#([]?(\d{1,4})(?:[.):\]]| -| )\s*/i;

/** Takes the numbers or the bullets off goals that were written as a list. */
export function withoutListMarks(lines: readonly Line[], warn: Warn): Line[] {
  const worded = lines.filter(({ text }) => /\p{L}/u.test(text));
  const isList = worded.filter(({ text }) => ITEM.test(text)).length * 2 >= worded.length;
  let counted = 0;
  let firstGuess: number | undefined;

  const unmark = ({ number, text }: Line): string => {
    const item = text.replace(ITEM, '');
    if (item !== text) {
      if (kindPrefix(item)) return item;
      // With no kind after it, the mark may be how a name begins.
      if (!isList) return text;
      firstGuess ??= number;
      return item;
    }
    const [counter, count] = COUNTER.exec(text) ?? [];
    if (!counter || Number(count) > counted + 1) return text;
    const goal = text.slice(counter.length);
    if (!/[\p{L}\p{N}]/u.test(kindPrefix(goal)?.rest ?? '')) return text;
    counted = Number(count);
    return goal;
  };

  const unmarked = lines.map((line) => ({ ...line, text: unmark(line) }));
  if (firstGuess) warn(firstGuess, 'The numbers or bullets that open the lines were left out of the names.');
  return unmarked;
}
