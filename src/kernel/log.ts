type Write = (facts: Record<string, unknown>, message: string) => void;

/** Where the server reports. An error goes under the key `err`. */
export interface Logger {
  debug: Write;
  info: Write;
  warn: Write;
  error: Write;
}
