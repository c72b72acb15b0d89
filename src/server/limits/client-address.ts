import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';

/** The first six groups of the IPv6 addresses that stand for an IPv4 one: mapped, and translated by NAT64. */
const IPV4_PREFIXES = ['0:0:0:0:0:ffff', '64:ff9b:0:0:0:0'];

/** Whom a request counts against. Only the entries that our own proxies appended can be believed. */
export function addressOf(request: IncomingMessage, trustedProxies: number): string {
  const entry =
    trustedProxies > 0 && String(request.headers['x-forwarded-for']).split(',').at(-trustedProxies)?.trim();
  return network((entry && addressIn(entry)) || (request.socket.remoteAddress ?? 'unknown'));
}

/** Some proxies add the client's port, and not all of those put an IPv6 address in brackets. */
function addressIn(entry: string): string | undefined {
  if (isIP(entry)) return entry;
  const address = entry.replace(/:\d{1,5}$/, '').replace(/^\[(.*)\]$/, '$1');
  return isIP(address) ? address : undefined;
}

/** One IPv6 customer has a whole /64 to pick addresses from. */
function network(address: string): string {
  if (!address.includes(':')) return address;
  // How a server that listens on `::` sees every IPv4 client, and so worth a short cut.
  if (/^::ffff:\d+\.[\d.]+$/.test(address)) return address.slice('::ffff:'.length);
  const groups = groupsOf(address.replace(/%.*/, ''));
  const hex = groups.map((group) => group.toString(16));
  if (!IPV4_PREFIXES.includes(hex.slice(0, 6).join(':'))) return `${hex.slice(0, 4).join(':')}::/64`;
  return groups
    .slice(6)
    .flatMap((group) => [group >> 8, group & 255])
    .join('.');
}

/** The eight numbers of an IPv6 address, whose last two may be written as an IPv4 address. */
function groupsOf(address: string): number[] {
  const numbers = (group: string): number[] => {
    if (!group.includes('.')) return [Number.parseInt(group, 16)];
    const [a = 0, b = 0, c = 0, d = 0] = group.split('.').map(Number);
    return [a * 256 + b, c * 256 + d];
  };
  const [head = [], tail = []] = address
    .split('::')
    .map((half) => half.split(':').filter(Boolean).flatMap(numbers));
  return [...head, ...Array<number>(8 - head.length - tail.length).fill(0), ...tail];
}
