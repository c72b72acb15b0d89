import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The path of each outside program that tests run, or undefined: suites skip on that. */
export const programs = {
  java: onPath('java'),
  redis: onPath('redis-server', 'valkey-server'),
  chromium: process.env.CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome'),
  haproxy: onPath('haproxy'),
  openssl: onPath('openssl'),
  curl: onPath('curl'),
};

const skipped = {
  java: "the test of Java's HttpClient. Install a JDK, 11 or newer",
  redis: 'every suite on Redis, and the chaos run. Install redis-server 7 or newer',
  chromium: 'the browser suites. Install chromium, or set CHROMIUM to its path',
  haproxy: "the proxy's suite. Install haproxy",
  openssl: 'the tests of Redis over TLS. Install openssl',
  curl: 'the curl recipes. Install curl',
};

/** Vitest's global set-up: names what a missing program leaves out, which CI does not allow. */
export default function setup() {
  const report = Object.keys(programs)
    .filter((name) => !programs[name])
    .map((name) => `Skipped ${skipped[name]} (with apt or brew, say).`)
    .join('\n');
  if (report && process.env.CI === 'true') throw new Error(`Under CI=true a skip is a failure.\n${report}`);
  return () => {
    if (report) console.warn(report);
  };
}
