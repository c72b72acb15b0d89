import { defineRefusal, type RefusalCode } from '../../kit/index.ts';

export const usernameTaken: RefusalCode = defineRefusal(
  'USERNAME_TAKEN',
  'Another player has that username.',
);
export const wrongCredentials: RefusalCode = defineRefusal(
  'WRONG_CREDENTIALS',
  'The username or the password is wrong.',
);
