/** Where the server reports. An error goes under the key `err`. */
export type Logger = Record<
  'debug' | 'info' | 'warn' | 'error',
  (facts: Record<string, unknown>, message: string) => void
>;
