import { defineFeature, type Feature } from '../../kit/index.ts';
import { accountPart } from './account.ts';
import { claimPart, reviewClaim, roundPart, usernameAggregate } from './claims.ts';
import { purgePlayer } from './deletion.ts';
import { addAccount } from './graphql/account.ts';
import { addSessions } from './graphql/sessions.ts';
import { usernameTaken, wrongCredentials } from './refusals.ts';

export const accounts: Feature = defineFeature({
  name: 'accounts',
  stores: [accountPart, usernameAggregate, claimPart, roundPart],
  refusals: [usernameTaken, wrongCredentials],
  handlers: [reviewClaim, purgePlayer],
  schema(builder) {
    addAccount(builder);
    addSessions(builder);
  },
});
