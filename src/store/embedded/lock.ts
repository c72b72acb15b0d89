import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { realpathSync, rmSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UsageError } from '../../kernel/errors.ts';
import type { Database } from './database.ts';
import { OWNER } from './keys.ts';

/** Longer socket paths are cut short without a word. */
const LONGEST_SOCKET_PATH = 100;

/**
 * Makes this process the store's only writer, until the returned function is called.
 *
 * The owner listens on a local socket whose name is in the store. Unlike a process id, the socket dies
 * with its process and means the same in every container that mounts the folder.
 */
export async function lock(database: Database): Promise<() => void> {
  const { directory } = database;
  const token = randomBytes(6).toString('hex');
  const server = await listen(socketPaths(directory, token));
  try {
    for (let owner = database.get(OWNER); owner !== token; ) {
      const seen: string | null = owner;
      const paths = seen === null ? [] : socketPaths(directory, seen);
      if ((await Promise.all(paths.map(answers))).includes(true)) {
        throw new UsageError(
          `Another Tallgrass process is using ${directory}. Stop it, or set DATA_DIR to another folder.`,
        );
      }
      if (process.platform !== 'win32') for (const path of paths) rmSync(path, { force: true });
      // Of two processes that both found the owner dead, only one still finds its name.
      owner = await database.write(() => {
        if (database.get(OWNER) === seen) database.set(OWNER, token);
        return database.get(OWNER);
      });
    }
  } catch (error) {
    server.close();
    throw error;
  }
  return () => server.close();
}

/** In the folder itself, unless its path is too long or its file system has no sockets. */
function socketPaths(directory: string, token: string): string[] {
  // With the folder in its name, a copy of the folder does not look taken.
  const name = `tallgrass-${createHash('sha256').update(realpathSync(directory)).update(token).digest('hex').slice(0, 16)}`;
  if (process.platform === 'win32') return [`\\\\.\\pipe\\${name}`];
  return [join(directory, `${token}.sock`), join(tmpdir(), name), join('/tmp', name)].filter(
    (path) => Buffer.byteLength(path) <= LONGEST_SOCKET_PATH,
  );
}

async function listen(paths: string[]): Promise<Server> {
  let reason = '';
  for (const path of paths) {
    const server = createServer((socket) => socket.destroy()).unref();
    try {
      await once(server.listen(path), 'listening');
      return server;
    } catch (error) {
      reason = (error as Error).message;
    }
  }
  throw new UsageError(`Cannot lock DATA_DIR (${reason}). Set it to a folder on a local disk.`);
}

function answers(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(path, () => {
      socket.destroy();
      resolve(true);
    });
    // A busy owner's backlog can be full, and another user's socket may be closed to this one.
    socket.on('error', ({ code }: NodeJS.ErrnoException) => resolve(code === 'EAGAIN' || code === 'EACCES'));
  });
}
