const { readdirSync, readFileSync } = require('node:fs');

// Each layer may import only those after it.
const layers = [
  'cli',
  'server',
  'features',
  'kit',
  'graphql',
  'core',
  'engine',
  'realtime',
  'store',
  'kernel',
];

const features = readdirSync(`${__dirname}/src/features`, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** The `needs` of a feature, read from its source: each is imported under the name of its folder, in camel case. */
function needsOf(feature) {
  const source = readFileSync(`${__dirname}/src/features/${feature}/index.ts`, 'utf8');
  const names = /^ {2}needs: \[([^\]]*)\]/m.exec(source)?.[1].match(/\w+/g) ?? [];
  return names.map((name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`));
}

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
    ...features.map((feature) =>
      rule(
        `${feature}-imports-only-the-kit-and-its-needs`,
        { path: `^src/features/${feature}/` },
        {
          path: '^src/',
          pathNot: [
            `^src/features/${feature}/`,
            ...['kit', ...needsOf(feature).map((needed) => `features/${needed}`)].map(
              (folder) => `^src/${folder}/index\\.ts$`,
            ),
          ],
        },
      ),
    ),
    rule(
      'nothing-imports-the-entries',
      { path: '^src/', pathNot: '^src/testing/' },
      { path: '^src/(index\\.ts$|testing/)' },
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
