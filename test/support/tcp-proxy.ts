import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

interface Link {
  client: Socket;
  server: Socket;
  /** Whether it has carried a Redis SSUBSCRIBE. */
  pubsub: boolean;
  /** The first that its client sent. */
  greeting: string;
  silent: boolean;
}

/** Picks the connections that a fault hits. Default: all. */
type Which = (link: { pubsub: boolean; greeting: string }) => boolean;

/** A loopback proxy to a loopback port, with the faults of a real network. */
export async function startProxy(targetPort: number) {
  const links = new Set<Link>();
  let newcomers: 'pass' | 'refuse' | 'ignore' = 'pass';
  let parted: Which | undefined;
  let repliesToDrop = 0;
  let dropFrom: Which = () => true;

  function close(link: Link) {
    links.delete(link);
    link.client.destroy();
    link.server.destroy();
  }

  const listener = createServer({ noDelay: true }, (client) => {
    if (newcomers === 'refuse') return client.destroy();
    const server = connect({ host: '127.0.0.1', port: targetPort, noDelay: true });
    const link = { client, server, pubsub: false, greeting: '', silent: newcomers === 'ignore' };
    links.add(link);
    client.on('data', (chunk) => {
      link.pubsub ||= chunk.includes('\r\nssubscribe\r\n');
      link.greeting += chunk.toString('latin1', 0, 200 - link.greeting.length);
      link.silent ||= parted?.(link) === true;
      if (!link.silent) server.write(chunk);
    });
    server.on('data', (chunk) => {
      if (link.silent) return;
      if (repliesToDrop > 0 && dropFrom(link)) {
        repliesToDrop--;
        close(link);
      } else client.write(chunk);
    });
    client.on('error', () => {}).on('close', () => close(link));
    server.on('error', () => {}).on('close', () => link.silent || client.end());
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const { port } = listener.address() as AddressInfo;

  const cut = (which: Which = () => true) => [...links].filter(which).forEach(close);
  const silence = (which: Which = () => true) => {
    for (const link of links) link.silent ||= which(link);
  };

  return {
    port,
    /** For a proxy in front of Redis. */
    url: `redis://127.0.0.1:${port}`,
    /** Closes open connections. New ones pass. */
    cut,
    /** Open connections stay open and carry nothing ever again. New ones pass. */
    silence,
    /** Closes every connection, new ones too, until `restore`. */
    refuse() {
      newcomers = 'refuse';
      cut();
    },
    /** Silences every connection, new ones too, until `restore`. */
    blackhole() {
      newcomers = 'ignore';
      silence();
    },
    /** Silences some connections, new ones too, until `restore` closes them. */
    partition(which: Which) {
      parted = which;
      silence(which);
    },
    /** New connections pass again. Silenced ones stay dead. */
    restore() {
      if (parted) cut(parted);
      parted = undefined;
      newcomers = 'pass';
      repliesToDrop = 0;
    },
    /** The next `count` requests arrive, but their connections close in place of the reply. */
    dropReplies(count = 1, which: Which = ({ pubsub }) => !pubsub) {
      repliesToDrop = count;
      dropFrom = which;
    },
    async stop() {
      cut();
      await new Promise((resolve) => listener.close(resolve));
    },
  };
}
