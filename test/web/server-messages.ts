import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { TallgrassError } from '../../src/client/index.ts';

const SOURCE = join(import.meta.dirname, '../../src');
const FOLDERS = ['core', 'engine', 'features', 'graphql', 'kernel', 'realtime', 'server'];

/** The arguments of every call in the server's source, as text. A computed part of a sentence reads "3". */
function calls() {
  const found: { callee: string; args: (string | undefined)[] }[] = [];
  for (const folder of FOLDERS) {
    for (const name of readdirSync(join(SOURCE, folder), { recursive: true, encoding: 'utf8' })) {
      if (!name.endsWith('.ts')) continue;
      const text = readFileSync(join(SOURCE, folder, name), 'utf8');
      const constants = new Map<string, ts.Node>();
      const read = (node: ts.Node | undefined): string | undefined => {
        if (!node) return undefined;
        if (ts.isStringLiteralLike(node)) return node.text;
        if (ts.isTemplateExpression(node))
          return [node.head, ...node.templateSpans.map(({ literal }) => literal)]
            .map((part) => part.text)
            .join('3');
        if (ts.isArrowFunction(node)) return read(node.body);
        return ts.isIdentifier(node) ? read(constants.get(node.text)) : undefined;
      };
      const walk = (node: ts.Node) => {
        if (ts.isParameter(node)) constants.delete(node.name.getText());
        if (ts.isVariableDeclaration(node) && node.initializer && !ts.isIdentifier(node.initializer))
          constants.set(node.name.getText(), node.initializer);
        if (ts.isCallExpression(node) || ts.isNewExpression(node))
          found.push({
            callee: node.expression.getText().replace(/^refuse\./, ''),
            args: node.arguments?.map(read) ?? [],
          });
        ts.forEachChild(node, walk);
      };
      walk(ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true));
    }
  }
  return found;
}

/** Every refusal and error that is written out in the server's source, so that a new one is tested too. */
export function serverMessages() {
  const all = calls();
  const refusals = all.flatMap(({ callee, args }) => (callee === 'defineRefusal' && args[0]) || []);
  const aliases = {
    keyReused: 'IDEMPOTENCY_KEY_REUSED',
    notOpen: 'DUEL_NOT_OPEN',
    unreadable: 'UNREADABLE_FILE',
  };
  const error = (code, message, field?) =>
    code && message ? [new TallgrassError(code, message, { field })] : [];
  return all.flatMap(({ callee, args: [first, second] }) => {
    // The body of `invalid` itself, whose callers give the words.
    if (first === '`3` 3') return [];
    const field = first ?? 'name';
    if (callee === 'invalid') return error('INVALID_INPUT', second && `\`${field}\` ${second}`, field);
    if (callee === 'badInput') return error('BAD_USER_INPUT', second && `\`${field}\` ${second}`, field);
    if (callee === 'badField') return error('INVALID_INPUT', second, field);
    if (callee === 'overLimit') return error('BAD_USER_INPUT', second);
    if (callee === 'ApiError') return error(first, second);
    const code = Object.hasOwn(aliases, callee)
      ? aliases[callee]
      : callee.replace(/[A-Z]/g, '_$&').toUpperCase();
    return refusals.includes(code) ? error(code, first, second) : [];
  });
}
