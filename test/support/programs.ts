import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { hasRelease, RELEASE } from './release.ts';

function onPath(...names) {
  // Debian keeps servers in /usr/sbin, which is only on root's PATH.
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The flags with which `unshare` runs a command as process 1, as a container does. */
export const NEW_PID_NAMESPACE = [
  ...(process.getuid?.() === 0 ? [] : ['--map-root-user']),
  '--pid',
  '--kill-child',
];

function workingUnshare() {
  const unshare = onPath('unshare');
  return unshare && spawnSync(unshare, [...NEW_PID_NAMESPACE, 'true']).status === 0 ? unshare : undefined;
}

/** The path of each outside program that tests run, or undefined: suites skip on that. */
export const programs = {
  java: onPath('java'),
  redis: onPath('redis-server', 'valkey-server'),
  chromium: process.env.CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome'),
  haproxy: onPath('haproxy'),
  nginx: onPath('nginx'),
  promtool: onPath('promtool'),
  openssl: onPath('openssl'),
  curl: onPath('curl'),
  unshare: workingUnshare(),
};

/** Chromium without its windows, in which a new profile takes a quarter of the CPU. No suite depends on it. */
export const headlessShell = process.env.CHROMIUM ? undefined : onPath('chromium-headless-shell');

const skipped = {
  java: "the test of Java's HttpClient. Install a JDK, 11 or newer",
  redis: 'every suite on Redis, and the chaos run. Install redis-server 7 or newer',
  chromium: 'the browser suites. Install chromium, or set CHROMIUM to its path',
  haproxy: "HAProxy's suite. Install haproxy",
  nginx: "nginx's suite. Install nginx",
  promtool: 'the checks of the metrics and the alert rules. Install prometheus, which has promtool',
  openssl: 'the tests of Redis over TLS. Install openssl',
  curl: 'the curl recipes. Install curl',
  unshare:
    'the tests of containers on one volume, which need Linux and the right to make namespaces. Install util-linux',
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
    // Not a failure under CI, whose checkout may be shallow.
    if (!hasRelease())
      console.warn(
        `Skipped the rolling deploy, which needs commit ${RELEASE}. Run \`git fetch --unshallow\`.`,
      );
  };
}
