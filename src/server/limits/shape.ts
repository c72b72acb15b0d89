import { type DocumentNode, Kind, Lexer, type SelectionSetNode, type Source, TokenKind } from 'graphql';
import { limits, overLimit } from './limits.ts';

// These run before parsing and validation, which recurse, and take quadratic time on repeated fields.

function checkTokens(source: Source): void {
  const lexer = new Lexer(source);
  let nesting = 0;
  for (let count = 1; lexer.advance().kind !== TokenKind.EOF; count++) {
    const { kind, value } = lexer.token;
    if (kind === TokenKind.NAME && value.length > limits.nameLength) {
      throw overLimit('nameLength', (max) => `A name or an alias may have at most ${max} characters.`);
    }
    if (kind === TokenKind.BRACE_L || kind === TokenKind.BRACKET_L) nesting++;
    if (kind === TokenKind.BRACE_R || kind === TokenKind.BRACKET_R) nesting--;
    if (count > limits.tokens)
      throw overLimit('tokens', (max) => `A document may have at most ${max} tokens.`);
    if (nesting > limits.nesting)
      throw overLimit('nesting', (max) => `Brackets may nest at most ${max} deep.`);
  }
}

/** The lexer keeps an object for each comment and does not count it as a token, so their lines are counted first. */
function checkComments(query: string): void {
  let count = 0;
  for (const _ of query.matchAll(/#[^\r\n]*/g)) {
    if (++count > limits.tokens)
      throw overLimit('tokens', (max) => `A document may have at most ${max} comments.`);
  }
}

export function checkText(source: Source): void {
  if (source.body.length > limits.documentLength) {
    throw overLimit(
      'documentLength',
      (max) => `A document may have at most ${max} characters. Send long text as a variable.`,
    );
  }
  checkComments(source.body);
  checkTokens(source);
}

/** Measures every definition with its fragments spread out. A fragment adds nothing to the depth. */
export function checkSelections({ definitions }: DocumentNode): void {
  const all = definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);
  const fragments = new Map(all.map((fragment) => [fragment.name.value, fragment]));
  if (all.length > limits.fragments) {
    throw overLimit('fragments', (max) => `A document may have at most ${max} fragments.`);
  }
  let selections = 0;

  for (const definition of definitions) {
    const repeats = new Map<string, number>();
    const spreading = new Set<string>();
    let aliases = 0;

    const walk = (set: SelectionSetNode | undefined, path: string, depth: number): void => {
      for (const node of set?.selections ?? []) {
        if (++selections > limits.selections) {
          throw overLimit(
            'selections',
            (max) => `A document may select at most ${max} fields, fragments spread out.`,
          );
        }
        if (node.kind === Kind.INLINE_FRAGMENT) walk(node.selectionSet, path, depth);
        else if (node.kind === Kind.FRAGMENT_SPREAD) {
          const name = node.name.value;
          // Validation reports the cycle.
          if (spreading.has(name)) continue;
          spreading.add(name);
          walk(fragments.get(name)?.selectionSet, path, depth);
          spreading.delete(name);
        } else {
          const here = `${path}.${(node.alias ?? node.name).value}`;
          const count = (repeats.get(here) ?? 0) + 1;
          repeats.set(here, count);
          if (depth > limits.depth)
            throw overLimit('depth', (max) => `Fields may nest to a depth of at most ${max}.`);
          if (node.alias && ++aliases > limits.aliases) {
            throw overLimit('aliases', (max) => `An operation may have at most ${max} aliases.`);
          }
          if (count > limits.repeats) {
            throw overLimit('repeats', (max) => `A field may be selected at most ${max} times in one place.`);
          }
          walk(node.selectionSet, here, depth + 1);
        }
      }
    };
    if ('selectionSet' in definition) walk(definition.selectionSet, '', 1);
  }
}
