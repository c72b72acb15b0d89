import { writeFileSync } from 'node:fs';
import { printSchema } from 'graphql';
import { schema } from '../src/server/features.ts';

const header = '# Printed from the code by `npm run generate`. Do not edit.';
writeFileSync(new URL('../schema/schema.graphql', import.meta.url), `${header}\n\n${printSchema(schema)}\n`);
