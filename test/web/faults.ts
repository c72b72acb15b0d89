import axe from 'axe-core';
import type { Page } from 'playwright-core';

/** What axe finds, words that break, and sideways scrolling. */
export async function faultsOn(page: Page) {
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      resultTypes: ['violations'],
    });
    const faults = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
    );
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      for (const { 0: word, index } of text.textContent.matchAll(/(?<!\S)[A-Za-z]{2,12}(?!\S)/g)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1)
          faults.push(`breaks "${word}"`);
      }
    }
    const wide = [document.documentElement, ...document.querySelectorAll('dialog')];
    return wide.some((part) => part.scrollWidth > part.clientWidth)
      ? [...faults, 'scrolls sideways']
      : faults;
  });
}
