import { ApiError } from '../../kernel/errors.ts';

export const MIB: number = 1024 * 1024;

/** The limits on one request. They hold on every transport, and RATE_LIMIT=off does not lift them. */
export const limits: Record<Limit, number> = {
  anonymousBytes: MIB,
  // The largest import is 16 MB, and escaping it as a JSON string can double that.
  bytes: 34 * MIB,
  subscriptionBytes: 32 * 1024,
  batch: 25,
  jsonValues: 10_000,
  variableDepth: 10,
  documentLength: 250_000,
  nameLength: 128,
  tokens: 5000,
  nesting: 60,
  depth: 20,
  aliases: 50,
  fragments: 100,
  repeats: 50,
  selections: 10_000,
  cost: 100_000,
};

type Limit =
  | 'anonymousBytes'
  | 'bytes'
  | 'subscriptionBytes'
  | 'batch'
  | 'documentLength'
  | 'nameLength'
  | 'jsonValues'
  | 'variableDepth'
  | 'tokens'
  | 'nesting'
  | 'depth'
  | 'aliases'
  | 'fragments'
  | 'repeats'
  | 'selections'
  | 'cost';

/** Sending the same again will not help, so this is not RATE_LIMITED. */
export function overLimit(limit: Limit, describe: (max: string) => string): ApiError {
  return new ApiError('BAD_USER_INPUT', describe(limits[limit].toLocaleString('en')), {
    limit,
    max: limits[limit],
  });
}
