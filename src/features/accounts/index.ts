import { defineFeature, type Feature } from '../../kit/index.ts';
import { accountPart } from './account.ts';
import { claimPart, usernameAggregate } from './claim.ts';
import { reviewClaim, roundPart } from './claiming.ts';
import { purgePlayer } from './deletion.ts';
import { addAccount } from './graphql/account.ts';
import { addSessions } from './graphql/sessions.ts';
import { lookAlikes, looksAggregate } from './look-alikes.ts';
import { usernameTaken, wrongCredentials } from './refusals.ts';

export const accounts: Feature = defineFeature({
  name: 'accounts',
  stores: [accountPart, usernameAggregate, claimPart, roundPart, looksAggregate, lookAlikes],
  refusals: [usernameTaken, wrongCredentials],
  handlers: [reviewClaim, purgePlayer],
  schema(builder) {
    addAccount(builder);
    addSessions(builder);
  },
});
