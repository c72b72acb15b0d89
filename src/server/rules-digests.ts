import { inspect } from 'node:util';
import { digest } from '../kernel/hash.ts';
import type { Rules, RulesSection } from '../kernel/rules.ts';

// Not JSON: a feature's schema may give a Map or a BigInt.
const IN_FULL = {
  sorted: true,
  compact: true,
  depth: null,
  breakLength: Infinity,
  maxArrayLength: null,
  maxStringLength: null,
};

/** By section, of the values in force: the order of keys, or a default that is spelt out, makes no difference. */
export function digestRules(rules: Rules, sections: readonly RulesSection[]): Map<string, string> {
  return new Map(
    sections.map((section) => [section.name, digest(inspect(rules.of(section), IN_FULL)).slice(0, 8)]),
  );
}
