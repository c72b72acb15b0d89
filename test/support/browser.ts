import { chromium } from 'playwright-core';
import { headlessShell, programs } from './programs.ts';

/**
 * Headless Chromium. Suites that call this skip on `programs.chromium`, and close it when done. Only the
 * `wholeBrowser` judges whether an app can be installed: the shell never finds a fault.
 */
export function launchBrowser({ wholeBrowser = false } = {}) {
  return chromium.launch({
    executablePath: wholeBrowser ? programs.chromium : (headlessShell ?? programs.chromium),
    // Playwright already turns off background networking, sync and component updates.
    args: ['--disable-gpu', '--disable-quic'],
  });
}
