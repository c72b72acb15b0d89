import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { UsageError } from './errors.ts';

/** One top-level key of the rules file. Its feature declares it, with a default for every value. */
export interface RulesSection<T> {
  readonly name: string;
  readonly schema: z.ZodType<T>;
}

export interface Rules {
  of<T>(section: RulesSection<T>): T;
}

function readJson(path: string): unknown {
  try {
    // TextDecoder drops the byte order mark that some editors write.
    return JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    const problem = error instanceof SyntaxError ? 'is not valid JSON' : 'cannot be read';
    throw new UsageError(`RULES_FILE ${path} ${problem}: ${(error as Error).message}`);
  }
}

/** The defaults, overlaid with the JSON file at `path` if there is one. */
export function loadRules(sections: readonly RulesSection<unknown>[], path?: string): Rules {
  const shape = Object.fromEntries(sections.map(({ name, schema }) => [name, schema.prefault({})]));
  const { data, error } = z.strictObject(shape).safeParse(path === undefined ? {} : readJson(path));
  if (error) {
    const problems = error.issues.map((issue) => `${issue.path.join('.') || 'top level'}: ${issue.message}`);
    throw new UsageError(`RULES_FILE ${path} is not valid: ${problems.join('; ')}`);
  }
  return { of: <T>(section: RulesSection<T>) => data[section.name] as T };
}
