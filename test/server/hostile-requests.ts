const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join(' ');
const nested = (depth) => (depth === 0 ? 1 : { inner: nested(depth - 1) });

/** A request past each limit of the pipeline. */
export const hostileRequests = {
  'a long document': { limit: 'tokens', query: `{ ${'__typename '.repeat(20_000)} }` },
  'a document of comments': { limit: 'tokens', query: `${'#\r'.repeat(100_000)}{ __typename }` },
  'a long inline text': {
    limit: 'documentLength',
    query: `{ species(name: """${'a\n'.repeat(200_000)}""") { id } }`,
  },
  'a long alias': { limit: 'nameLength', query: `{ ${'a'.repeat(129)}: __typename }` },
  'a subscription with large variables': {
    limit: 'subscriptionBytes',
    query: 'subscription { worldEvents { id } }',
    variables: { unused: 'x'.repeat(40_000) },
  },
  'two imports': {
    limit: 'cost',
    query: `mutation { ${times(2, (n) => `i${n}: importGoals(text: "0") { __typename }`)} }`,
  },
  'a deep literal': {
    limit: 'nesting',
    query: `{ species(name: ${'['.repeat(2000)}${']'.repeat(2000)}) { id } }`,
  },
  'a deep selection': {
    limit: 'depth',
    query: `{ __type(name: "Query") { ${'ofType { '.repeat(20)} name ${'}'.repeat(20)} } }`,
  },
  'many aliases': { limit: 'aliases', query: `{ ${times(51, (n) => `a${n}: __typename`)} }` },
  'aliases multiplied by a fragment': {
    limit: 'aliases',
    query: `{ ${times(8, (n) => `a${n}: map { ...M }`)} } fragment M on WorldMap { ${times(8, (n) => `b${n}: rows`)} }`,
  },
  'one field many times': { limit: 'repeats', query: `{ ${'map { width } '.repeat(1000)} }` },
  'many fragments': {
    limit: 'fragments',
    query: `{ __typename } ${times(101, (n) => `fragment F${n} on Query { __typename }`)}`,
  },
  'fragments that double': {
    limit: 'selections',
    query: `{ ...F0 } ${times(40, (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`)}`,
  },
  'deep variables': { limit: 'variableDepth', query: '{ __typename }', variables: nested(12) },
  'a cost in literals': {
    limit: 'cost',
    query: '{ goals(first: 200) { nodes { records(first: 200) { nodes { id day points } } } } }',
  },
  'a cost raised by a variable': {
    limit: 'cost',
    query: 'query($n: Int) { goals(first: $n) { nodes { records(first: $n) { nodes { id day points } } } } }',
    variables: { n: 200 },
  },
};
