import { writeFileSync } from 'node:fs';
import { printSchema } from 'graphql';
import { operationsOf } from '../src/graphql/server-info.ts';
import { compose } from '../src/server/compose.ts';

const NOTICE = 'Printed from the code by `npm run generate`. Do not edit.';
const write = (path: string, text: string) => writeFileSync(new URL(path, import.meta.url), text);

const { schema } = compose();
write('../schema/schema.graphql', `# ${NOTICE}\n\n${printSchema(schema)}\n`);

const { mutations, subscriptions } = operationsOf(schema);
const rows = (list: object[]) => list.map((row) => `    ${JSON.stringify(row)},\n`).join('');
write(
  '../src/client/built-in.generated.ts',
  `// ${NOTICE}
import type { Operations } from './operations.ts';

export const builtInOperations: Operations = {
  mutations: [\n${rows(mutations)}  ],
  subscriptions: [\n${rows(subscriptions)}  ],
};
`,
);
