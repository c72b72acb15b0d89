import { isIP } from 'node:net';
import type { Address } from '../settings.ts';

export function describeAddress({ host, port }: Address): string {
  return `${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
}

/** From ioredis's name for a node: `host:port`, with no brackets around an IPv6 address. */
export function addressOfNode(node: string): Address {
  const colon = node.lastIndexOf(':');
  return { host: node.slice(0, colon), port: Number(node.slice(colon + 1)) };
}

export function nodeOf({ host, port }: Partial<Address>): string {
  return `${host}:${port}`;
}
