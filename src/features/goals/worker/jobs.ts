// What the worker thread runs.
export { readForImport } from '../files/read-for-import.ts';
export { writeHistory } from '../files/write-history.ts';
