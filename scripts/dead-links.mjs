import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { marked } from 'marked';

/** The relative links and images in a folder's Markdown that lead to nothing inside that folder. */
export function deadLinks(folder) {
  const pages = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.md'));
  return pages.flatMap((page) => {
    const html = marked.parse(readFileSync(join(folder, page), 'utf8'));
    return [...html.matchAll(/<\w[^>]*\s(?:href|src)=["']([^"'#?]+)/g)]
      .map(([, link]) => decodeURI(link))
      .filter((link) => !/^[a-z]+:/i.test(link))
      .filter((link) => {
        const path = join(folder, dirname(page), link);
        return link.startsWith('/') || !`${path}${sep}`.startsWith(`${folder}${sep}`) || !existsSync(path);
      })
      .map((link) => `${page}: ${link}`);
  });
}
