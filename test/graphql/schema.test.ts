import { readdirSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import {
  buildSchema,
  getNamedType,
  isEnumType,
  parse,
  printSchema,
  TypeInfo,
  ValidationContext,
  valueFromASTUntyped,
} from 'graphql';
import { expect, test } from 'vitest';
import { schema } from '../support/schema.ts';

const types = Object.values(schema.getTypeMap()).filter(({ name }) => !name.startsWith('__'));
const fieldsOf = (type) => Object.values(type.getFields?.() ?? {});
const implementations = (name) => schema.getPossibleTypes(schema.getType(name));
const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

test('schema/schema.graphql is the schema that the server runs', () => {
  expect(printSchema(buildSchema(read('../../schema/schema.graphql')))).toBe(printSchema(schema));
});

test('every type, field, argument and enum value has a description', () => {
  const named = types.flatMap((type) => [
    [type.name, type],
    ...(isEnumType(type) ? type.getValues() : fieldsOf(type)).flatMap((member) => [
      [`${type.name}.${member.name}`, member],
      ...(member.args ?? []).map((argument) => [`${type.name}.${member.name}(${argument.name})`, argument]),
    ]),
  ]);
  expect(named.filter(([, { description }]) => !description).map(([name]) => name)).toEqual([]);
});

test.each(['PlayerEvent', 'BattleTurn'])('one selection can take every field of every %s', (name) => {
  const typesByName = new Map();
  for (const field of implementations(name).flatMap(fieldsOf)) {
    typesByName.set(field.name, new Set([...(typesByName.get(field.name) ?? []), String(field.type)]));
  }
  expect([...typesByName].filter(([, found]) => found.size > 1)).toEqual([]);
});

test('history holds nothing with an id, so a replay cannot overwrite a normalized cache', () => {
  const history = new Set([
    ...implementations('PlayerEvent'),
    ...implementations('BattleTurn'),
    schema.getType('ImportedGoal'),
  ]);
  for (const type of history) for (const field of fieldsOf(type)) history.add(getNamedType(field.type));
  // A raid's turn stores only an id, and its profile is read as it is now.
  history.delete(schema.getType('Profile'));
  expect([...history].filter((type) => fieldsOf(type).some(({ name }) => name === 'id')).map(String)).toEqual(
    [],
  );
});

test("the client's operations have no default that the schema lacks, which a forgotten variable would get", () => {
  const folder = '../../schema/operations/';
  const files = readdirSync(new URL(folder, import.meta.url));
  const document = parse(files.map((name) => read(folder + name)).join('\n'));
  const context = new ValidationContext(schema, document, new TypeInfo(schema), () => {});
  const defaults = document.definitions.flatMap((operation) =>
    (operation.variableDefinitions ?? [])
      .filter(({ defaultValue }) => defaultValue)
      .map(({ variable: { name }, defaultValue }) => ({
        name: `${operation.name.value} $${name.value}`,
        own: valueFromASTUntyped(defaultValue),
        schemas: context
          .getRecursiveVariableUsages(operation)
          .find(({ node }) => node.name.value === name.value).defaultValue,
      })),
  );
  expect(defaults.length).toBeGreaterThan(0);
  expect(defaults.filter(({ own, schemas }) => !isDeepStrictEqual(own, schemas))).toEqual([]);
});
