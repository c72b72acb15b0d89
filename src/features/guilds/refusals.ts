import { defineRefusal, type RefusalCode } from '../../kit/index.ts';

export const notOwner: RefusalCode = defineRefusal('NOT_OWNER', "Only the guild's owner may do that.");
