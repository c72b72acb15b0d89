import { defineFeature, type Feature } from '../../kit/index.ts';
import { accounts } from '../accounts/index.ts';
import { rankings } from '../rankings/index.ts';
import { addAdmin } from './graphql/admin.ts';
import { addMutations } from './graphql/mutations.ts';

export const admin: Feature = defineFeature({
  name: 'admin',
  needs: [accounts, rankings],
  schema(builder) {
    addAdmin(builder);
    addMutations(builder);
  },
});
