// Compares node_modules with the lockfile. Asking `npm ls` would slow every start.
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Where the lockfile puts the package that `name` means to the one in `folder`. */
function locate(packages, folder, name) {
  const path = posix.join(folder, 'node_modules', name);
  if (path in packages) return path;
  return folder === '.' ? undefined : locate(packages, posix.dirname(folder), name);
}

/** Whether all that the root and these workspaces need is there, with their devDependencies if `dev`. */
export function isInstalled(workspaces, dev) {
  const { packages } = readJson('package-lock.json');
  const needed = new Set(['', ...workspaces]);
  for (const path of needed) {
    const { version, dependencies, devDependencies, peerDependencies, peerDependenciesMeta } = packages[path];
    const manifest = posix.join(path, 'package.json');
    if (!existsSync(manifest) || readJson(manifest).version !== version) return false;
    const peers = Object.keys(peerDependencies ?? {}).filter(
      (name) => !peerDependenciesMeta?.[name]?.optional,
    );
    for (const name of [...Object.keys({ ...dependencies, ...(dev && devDependencies) }), ...peers]) {
      const found = locate(packages, path || '.', name);
      if (found) needed.add(found);
    }
  }
  return true;
}
