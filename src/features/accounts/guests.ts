import { z } from 'zod';
import { defineRules, isGone, liveSessions, type RulesSection, type Transaction } from '../../kit/index.ts';
import { accountPart } from './account.ts';
import { beginDeletion } from './deletion.ts';
import { subjectPart } from './logins.ts';

export const accountRules: RulesSection<{ purgeGuests: boolean }> = defineRules(
  'accounts',
  z.strictObject({ purgeGuests: z.boolean().default(false) }),
);

/** Deletes a player who has no way back in: no account, no login, and no live token of any sort. */
export async function deleteIfLockedOut(tx: Transaction): Promise<boolean> {
  if (isGone(tx) || tx.part(accountPart) || tx.part(subjectPart) || (await liveSessions(tx)).length > 0)
    return false;
  await beginDeletion(tx);
  return true;
}
