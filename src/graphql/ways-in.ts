import type { FieldMap } from '@pothos/core';
import type { Scope } from '../core/players/scopes.ts';
import type { Login } from '../engine/game.ts';
import { type Builder, defineType, type FieldBuilder } from './builder.ts';

const SignUpType = defineType((builder) =>
  builder.enumOf('SignUp', 'Who may become a player.', {
    OPEN: 'Anyone.',
    EXTERNAL: "Only those whom the operator's own login knows, by `signInWithToken`.",
    CLOSED: 'Nobody. Those who are players still sign in.',
  }),
);

const LoginType = defineType((builder) =>
  builder.objectRef<Login>('Login').implement({
    description: "The operator's own login: an OpenID provider.",
    fields: (t) => ({
      issuer: t.exposeString('issuer', { description: 'Its URL.' }),
      clientId: t.exposeString('clientId', {
        nullable: true,
        description: 'Of the web app, if that offers it.',
      }),
    }),
  }),
);

const ScopeType = defineType((builder) =>
  builder.objectRef<Scope>('Scope').implement({
    description: 'What a token can be limited to.',
    fields: (t) => ({
      name: t.exposeString('name', { description: 'Such as `goals:read`.' }),
      description: t.exposeString('description', { description: 'What it allows.' }),
    }),
  }),
);

/** The fields of `ServerInfo` that say how to get a token. */
export function waysIn<Shape>(builder: Builder, t: FieldBuilder<Shape>): FieldMap {
  return {
    signUp: t.field({
      type: SignUpType(builder),
      description: 'Who may become a player.',
      resolve: (_, __, { game }) => game.signUp.toUpperCase() as Uppercase<typeof game.signUp>,
    }),
    login: t.field({
      type: LoginType(builder),
      nullable: true,
      description: 'Whose tokens `signInWithToken` takes, if any.',
      resolve: (_, __, { game }) => game.login,
    }),
    scopes: t.field({
      type: [ScopeType(builder)],
      description: 'Those that `createToken` takes.',
      resolve: () => builder.declared.scopes,
    }),
  };
}
