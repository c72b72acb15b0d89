import type { GoalKind } from '../../rules.ts';
import { kindOf, namesAGoal, roleOf } from './vocabulary.ts';

export interface KindPrefix {
  kind: GoalKind;
  /** All that follows the kind, from the separator on. */
  rest: string;
  /** `[X]` or `[ ]`, if one stands before the kind. */
  box?: string;
}

const CLOSERS: Record<string, string> = { '"': '"', "'": "'", '[': ']', '(': ')', '<': '>' };

/** The kind that a line opens with: `SimpleGoal:`, `"S",`, `[Eternal] `, `Type=Quest.ChecklistGoal;`. */
export function kindPrefix(line: string): KindPrefix | undefined {
  let text = line.trimStart();
  const box = /^\[[ xX]\](?= ?\p{L})/u.exec(text)?.[0];
  if (box) text = text.slice(box.length).trimStart();
  const label = /^([\p{L}_ ]{1,20})[:=] */u.exec(text);
  if (label?.[1] && roleOf(label[1]) === 'kind') text = text.slice(label[0].length);
  const closer = CLOSERS[text.charAt(0)];
  if (closer) text = text.slice(1);

  const words = /^\p{L}[\p{L}\p{M}\p{N} ._+-]{0,100}/u.exec(text)?.[0] ?? '';
  const ends = [...words.matchAll(/[\p{L}\p{M}\p{N}]+/gu)].map((word) => word.index + word[0].length);
  for (const end of ends.slice(0, 8).reverse()) {
    const word = text.slice(0, end);
    // Only a namespace may come before a dot, and a sentence is none.
    const kind = /\. | .*\./.test(word) ? undefined : kindOf(word);
    if (!kind) continue;
    const isClosed = closer !== undefined && text[end] === closer;
    const rest = text.slice(isClosed ? end + 1 : end);
    // "Simple living" and "E-mail" are names, but "SimpleGoal Run" is a kind and a name.
    const runsOn = /^[ '’.-]?[\p{L}\p{N}]/u.test(rest);
    if (!runsOn || isClosed || namesAGoal(word)) return { kind, rest, box };
  }
  return undefined;
}

/** Drops the separator after the kind, which often differs from the one between the fields. */
export function afterKindSeparator(rest: string, separator: string): string {
  const text = rest.replace(/^ +/, '');
  const core = separator.replaceAll(' ', '');
  if (core !== ':' && text.startsWith(core) && !/^=>|^:::(?!:)/.test(text)) return text.slice(core.length);
  const after = text.replace(/^(?:=>|->|([^\p{L}\p{N} "{])\1{0,3}(?:[|~^:;]{1,3}\1{0,3})?)/u, '');
  // `Simple Goal:, Stretch, ...` has both.
  return after.startsWith(`${core} `) ? after.slice(core.length) : after;
}
