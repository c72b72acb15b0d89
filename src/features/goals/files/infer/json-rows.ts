import type { GoalKind } from '../../rules.ts';
import { checkGoalCount } from '../saved-game.ts';
import { labelled } from './cells.ts';
import { excerpt } from './lines.ts';
import type { Row } from './types.ts';
import { kindOf, roleOf, scoreLikeness } from './vocabulary.ts';

export interface JsonContents {
  rows: Row[];
  /** Goals that were saved as lines of text inside the JSON. */
  lines: string[];
  scores: { key: string; value: number }[];
  ignored: Set<string>;
}

const DEEPEST = 6;

/** Finds the goals and the score in another program's JSON, by the names of its keys. */
export function searchJson(json: unknown): JsonContents {
  const found: JsonContents = { rows: [], lines: [], scores: [], ignored: new Set() };
  const visit = (value: unknown, key: string, kind: GoalKind | undefined, depth: number): void => {
    if (typeof value !== 'object' || value === null || depth > DEEPEST) {
      const number = typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : value;
      if (typeof number === 'number' && scoreLikeness(key) > 0) found.scores.push({ key, value: number });
      else if (value !== null) found.ignored.add(excerpt(key));
    } else if (Array.isArray(value)) {
      for (const item of value) {
        if (typeof item === 'string' && /^$|goal|meta|objetivo/i.test(key)) found.lines.push(item);
        else visit(item, key, kind, depth + 1);
      }
    } else {
      const row = /reward|badge|achievement|^(?:user|player)$/i.test(key)
        ? undefined
        : objectRow(value, null, kind);
      if (row) checkGoalCount(found.rows.push(row));
      else {
        // A wrapper may name the kind of what it holds: { "type": "Simple", "data": { ... } }.
        const named = Object.entries(value).find(([name]) => roleOf(name) === 'kind');
        for (const [name, item] of Object.entries(value)) {
          if (name !== named?.[0]) visit(item, name, kindOf(name) ?? typeKind(named?.[1]) ?? kind, depth + 1);
        }
      }
    }
  };
  visit(json, '', undefined, 0);
  return found;
}

/** A line that is a JSON object, perhaps after its kind. */
export function jsonLineRow(text: string, line: number, kind?: GoalKind): Row | undefined {
  const object = text.trim().replace(/,$/, '');
  if (!object.startsWith('{"') && !object.startsWith('{ "')) return undefined;
  if (!object.endsWith('}') || object.length < 20) return undefined;
  try {
    return objectRow(JSON.parse(object), line, kind);
  } catch {
    return undefined;
  }
}

function objectRow(object: object, line: number | null, outerKind?: GoalKind): Row | undefined {
  const entries = Object.entries(object).filter(([, value]) => value !== null);
  // A player has a name and points too, but also holds the goals.
  if (entries.some(([key, value]) => typeof value === 'object' && /goals|metas|objetivos/i.test(key)))
    return undefined;
  const cells = entries.flatMap(([key, value]) => {
    const role = typeof value === 'object' ? undefined : roleOf(key);
    return role ? labelled(role, String(value), key) : labelled('unknown', key, key);
  });
  if (!cells.some((cell) => cell.role === 'name')) return undefined;
  const kind = typeKind(cells.find((cell) => cell.role === 'kind')?.text);
  return kind
    ? { line, kind, cells: cells.filter((cell) => cell.role !== 'kind') }
    : { line, kind: outerKind, cells };
}

/** .NET writes a type with its assembly: `Quest.SimpleGoal, Quest`. */
function typeKind(type: unknown): GoalKind | undefined {
  return typeof type === 'string' ? kindOf(type.split(',', 1)[0] ?? '') : undefined;
}
