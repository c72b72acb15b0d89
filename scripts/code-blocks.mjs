/** The code blocks of some Markdown. `source` is the file that a comment above the block says that it is taken from. */
export function blocksIn(text) {
  return [...text.matchAll(/(?:<!-- (\S+) -->\n)? *```\w*\n(.*?)```/gs)].map(([, source, code]) => ({
    source,
    code,
  }));
}
