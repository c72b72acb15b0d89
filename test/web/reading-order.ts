import type { Locator } from 'playwright-core';

/** `words`, in the order in which they stand on the screen from the left. They must share a line. */
export function fromTheLeft(line: Locator, words: string[]) {
  return line.evaluate((element, wanted) => {
    const places = new Map<string, number>();
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      for (const word of wanted) {
        const index = text.textContent?.indexOf(word) ?? -1;
        if (index < 0 || places.has(word)) continue;
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        places.set(word, range.getBoundingClientRect().left);
      }
    }
    return [...places].sort((a, b) => a[1] - b[1]).map(([word]) => word);
  }, words);
}
