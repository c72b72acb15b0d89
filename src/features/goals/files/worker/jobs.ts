// What the worker thread runs.
export { readForImport } from '../read-for-import.ts';
export { writeHistory } from '../write-history.ts';
