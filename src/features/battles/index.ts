import { defineFeature, type Feature } from '../../kit/index.ts';
import { addBattles } from './graphql.ts';

export { BattleStatusType } from './graphql.ts';

export const battles: Feature = defineFeature({ name: 'battles', schema: addBattles });
