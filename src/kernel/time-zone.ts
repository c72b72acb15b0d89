import { LRUCache } from 'lru-cache';
import { invalid } from './input.ts';

// Making a formatter costs more than the rest of a command.
const known = new LRUCache<string, string>({ max: 1000 });

// Intl knows names that IANA does not, and they mislead: its BST is Bangladesh's time, not Britain's.
const NOT_IANA = /^(?!CET|EET|EST|GMT|HST|MET|MST|PRC|ROC|ROK|UCT|UTC|WET)[a-z]{3}$|^SystemV\//i;

function resolve(zone: string): string | undefined {
  // Node 22 takes offsets such as +05:30 and Node 20 does not. Every node must read what another stored.
  if (!/^[A-Za-z][\w+\-/]{0,63}$/.test(zone) || NOT_IANA.test(zone)) return undefined;
  try {
    const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions();
    // Mend the letter case, but keep the name given: Intl would turn Asia/Kolkata into Asia/Calcutta.
    return timeZone.toLowerCase() === zone.toLowerCase() ? timeZone : zone;
  } catch {
    return undefined;
  }
}

/** An IANA zone's name, with its letter case mended. Refuses any other text. */
export function checkTimeZone(zone: string): string {
  const name = known.get(zone) ?? resolve(zone);
  if (!name) throw invalid('timeZone', 'must be an IANA time zone, such as Europe/Lisbon or UTC.');
  known.set(zone, name);
  return name;
}
