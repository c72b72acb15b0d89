import { defineFeature, type Feature, on, playerListed } from '../../kit/index.ts';
import { accountPart, usernameOf } from './account.ts';
import { claimPart, usernameAggregate } from './claim.ts';
import { reviewClaim, roundPart } from './claiming.ts';
import { purgePlayer } from './deletion.ts';
import { addAccount } from './graphql/account.ts';
import { addRecovery } from './graphql/recovery.ts';
import { addSessions } from './graphql/sessions.ts';
import { accountRules } from './guests.ts';
import { forgetSubject, subjectAggregate, subjectPart, subjectsPlayerPart } from './logins.ts';
import { lookAlikes, looksAggregate } from './look-alikes.ts';
import { operatorCodePart } from './recovery.ts';
import { usernameTaken, wrongCredentials } from './refusals.ts';

export { usernameOf } from './account.ts';
export { beginDeletion } from './deletion.ts';
export { RecoveryCodeResult } from './graphql/recovery.ts';
export { accountRules, deleteIfLockedOut } from './guests.ts';
export { issueRecoveryCode } from './recovery.ts';

const listUsername = on(playerListed, (tx, { addName }) => {
  const username = usernameOf(tx);
  if (username) addName(username);
});

export const accounts: Feature = defineFeature({
  name: 'accounts',
  stores: [
    ...[accountPart, usernameAggregate, claimPart, roundPart, looksAggregate, lookAlikes],
    ...[subjectAggregate, subjectsPlayerPart, subjectPart, operatorCodePart],
  ],
  refusals: [usernameTaken, wrongCredentials],
  rules: accountRules,
  handlers: [reviewClaim, purgePlayer, listUsername],
  cleanUp: forgetSubject,
  schema(builder) {
    addAccount(builder);
    addSessions(builder);
    addRecovery(builder);
  },
});
