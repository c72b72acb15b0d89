// Holds the package's public types to the reports in api/. With --write, it rewrites them instead.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';

const root = fileURLToPath(new URL('..', import.meta.url));
const write = process.argv.includes('--write');
const entries = { tallgrass: 'index', testing: 'testing/index', client: 'client/index' };

for (const [name, entry] of Object.entries(entries)) {
  // The client is mostly generated. A test server takes the main entry's options, which that report has.
  const strictly = { logLevel: name === 'tallgrass' ? 'error' : 'none', addToApiReportFile: false };
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: `${root}package.json`,
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: `${root}dist/${entry}.d.ts`,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: {
            module: 'nodenext',
            target: 'es2023',
            strict: true,
            skipLibCheck: true,
            types: ['node'],
          },
          files: [`dist/${entry}.d.ts`],
        },
      },
      apiReport: {
        enabled: true,
        reportFolder: `${root}api`,
        reportFileName: name,
        reportTempFolder: `${root}node_modules/.cache/api`,
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: 'error' } },
        extractorMessageReporting: { default: { logLevel: 'none' }, 'ae-forgotten-export': strictly },
        tsdocMessageReporting: { default: { logLevel: 'none' } },
      },
    },
  });
  const { succeeded, apiReportChanged } = Extractor.invoke(config, {
    localBuild: write,
    printApiReportDiff: !write,
  });
  const bare = readFileSync(`${root}api/${name}.api.md`, 'utf8').match(
    /(?<=^\/\/ @public \(undocumented\)\n).*/gm,
  );
  if (bare && name !== 'client') {
    console.error(`These exports have no doc comment:\n${bare.join('\n')}`);
    process.exitCode = 1;
  }
  if (succeeded) continue;
  if (apiReportChanged)
    console.error(
      `The public types differ from api/${name}.api.md. If that is meant, run \`npm run api\` and commit the result.`,
    );
  process.exitCode = 1;
}
