import { chromium } from 'playwright-core';
import { programs } from './programs.ts';

/** Headless Chromium. Suites that call this skip on `programs.chromium`, and close it when done. */
export function launchBrowser() {
  return chromium.launch({
    executablePath: programs.chromium,
    // Playwright already turns off background networking, sync and component updates.
    args: ['--disable-gpu', '--disable-quic'],
  });
}
