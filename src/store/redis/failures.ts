import { UsageError } from '../../kernel/errors.ts';
import type { RedisSettings } from '../settings.ts';
import { describeAddress } from './address.ts';
import { isTlsFailure } from './tls.ts';

/** One line on why Redis cannot be used, and what to check. */
export function explainFailure(settings: RedisSettings, error: Error & { code?: string }): UsageError {
  const place = `Redis at ${settings.addresses.map(describeAddress).join(', ')}`;
  // Node reports the failure of every address of a host as an error with no message.
  const reason = (error.message || error.code || 'no answer').replace(/\s+/g, ' ').replace(/\.? ?$/, '');
  if (/WRONGPASS|NOAUTH/.test(reason)) {
    const setting = /sentinel/i.test(reason) ? 'REDIS_SENTINEL_PASSWORD' : 'REDIS_URL';
    return new UsageError(`${place} refused the user name or password. Check ${setting}.`);
  }
  if (/No such master/.test(reason)) {
    return new UsageError(`${place} watches no master of that name. Check REDIS_SENTINEL_MASTER.`);
  }
  if (/NOPERM/.test(reason)) {
    return new UsageError(`${place} denies this user something (${reason}). See the ACL in docs/storage.md.`);
  }
  return new UsageError(`Cannot use ${place} (${reason}). ${advice(settings, reason)}.`);
}

function advice({ tls }: RedisSettings, reason: string): string {
  if (isTlsFailure(reason)) return 'Check REDIS_URL and the REDIS_TLS_ settings';
  // When only one side speaks TLS, the other hangs up or waits without a word.
  if (tls && /ECONNRESET|EPIPE|ETIMEDOUT|is closed|timed out/.test(reason)) {
    return 'Check that it is running, that it speaks TLS on that port, and whether it wants a client certificate in REDIS_TLS_CERT_FILE';
  }
  if (/ECONNRESET|EPIPE|is closed/.test(reason)) {
    return 'Check that it is running, and that REDIS_URL is right: for TLS it starts with rediss://';
  }
  return 'Check that it is running, and that REDIS_URL is right';
}
