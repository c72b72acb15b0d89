import type { StandardSchemaV1 } from '@standard-schema/spec';
import { type Declaration, declare } from './declaration.ts';
import { UsageError } from './errors.ts';

/** One top-level key of the rules, which an operator can change. */
export interface RulesSection<Values = unknown> extends Declaration<'rules section', Values> {
  readonly schema: StandardSchemaV1<unknown, Values>;
}

/**
 * Makes a rules section from a schema of zod, or of any library that follows Standard Schema. Give every
 * value a default, and make it the feature's `rules`.
 */
export function defineRules<Values>(
  name: string,
  schema: StandardSchemaV1<unknown, Values>,
): RulesSection<Values> {
  return declare('rules section', name, { schema });
}

/** A world's rules: the defaults, with the operator's changes. */
export interface Rules {
  of<Values>(section: RulesSection<Values>): Values;
}

/** What an operator has changed, and how to name that in an error. */
export interface RuleChanges {
  sections: Record<string, unknown>;
  source: string;
}

/** `unused` sections may be given and are not looked at: they are those of features that are switched off. */
export async function loadRules(
  sections: readonly RulesSection[],
  changes: RuleChanges = { sections: {}, source: 'The default of the rules' },
  unused: readonly RulesSection[] = [],
): Promise<Rules> {
  const given = new Map(Object.entries(changes.sections));
  const known = [...sections, ...unused].map(({ name }) => name);
  const problems = [...given.keys()]
    .filter((name) => !known.includes(name))
    .map((name) => `top level: no feature has the section ${JSON.stringify(name)}`);
  const values = new Map<RulesSection, unknown>();
  for (const section of sections) {
    const { name, schema } = section;
    const result = await schema['~standard'].validate(given.get(name) === undefined ? {} : given.get(name));
    if (!result.issues) values.set(section, result.value);
    for (const { path = [], message } of result.issues ?? []) {
      const keys = path.map((step) => String(typeof step === 'object' ? step.key : step));
      problems.push(`${[name, ...keys].join('.')}: ${message}`);
    }
  }
  if (problems.length > 0) throw new UsageError(`${changes.source} is not valid: ${problems.join('; ')}`);
  return {
    of<Values>(section: RulesSection<Values>): Values {
      if (values.has(section)) return values.get(section) as Values;
      throw new Error(`No feature of this server has the rules section "${section.name}" as its \`rules\`.`);
    },
  };
}
