// Each layer may import only those after it.
const layers = ['cli', 'server', 'features', 'graphql', 'engine', 'realtime', 'store', 'kernel'];

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    rule('no-cycles', {}, { circular: true }),
    rule('no-unresolved', {}, { couldNotResolve: true }),
    ...layers
      .slice(1)
      .map((layer, index) =>
        rule(
          `${layer}-imports-downwards`,
          { path: `^src/${layer}/` },
          { path: '^src/', pathNot: `^src/(${layers.slice(index + 1).join('|')})/` },
        ),
      ),
    rule(
      'rules-are-pure',
      { path: '^src/features/.*/rules\\.ts$' },
      { path: '^src/(graphql|engine|realtime|store)/|node_modules/(graphql|@pothos)' },
    ),
    rule('client-stands-alone', { path: '^src/client/' }, { path: '^src/', pathNot: '^src/client/' }),
    rule(
      'apps-use-only-the-client',
      { path: '^src/(web|terminal)/' },
      { path: '^src/', pathNot: '^src/(client|$1)/' },
    ),
    rule(
      'shipped-code-needs-no-dev-dependency',
      { path: '^src/', pathNot: '^src/web/' },
      { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'] },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      mainFields: ['main', 'types', 'typings'],
      extensions: ['.js', '.ts', '.d.ts', '.json', '.node'],
      conditionNames: ['import', 'require', 'node', 'types'],
    },
  },
};
