import { defineFeature, type Feature } from '../../kit/index.ts';
import { accountPart } from './account.ts';
import { claimPart, usernameAggregate } from './claim.ts';
import { reviewClaim, roundPart } from './claiming.ts';
import { purgePlayer } from './deletion.ts';
import { addAccount } from './graphql/account.ts';
import { addSessions } from './graphql/sessions.ts';
import { accountRules } from './guests.ts';
import { lookAlikes, looksAggregate } from './look-alikes.ts';
import { usernameTaken, wrongCredentials } from './refusals.ts';

export { accountRules, deleteIfLockedOut } from './guests.ts';

export const accounts: Feature = defineFeature({
  name: 'accounts',
  stores: [accountPart, usernameAggregate, claimPart, roundPart, looksAggregate, lookAlikes],
  refusals: [usernameTaken, wrongCredentials],
  rules: accountRules,
  handlers: [reviewClaim, purgePlayer],
  schema(builder) {
    addAccount(builder);
    addSessions(builder);
  },
});
