// What every peer and floor shares with the product: its built schema and services, on the same Redis.
import { Context } from '../../dist/core/context.js';
import { createLogger } from '../../dist/server/logger.js';
import { openGame } from '../../dist/server/open-game.js';
import { readSettings } from '../../dist/server/settings.js';

const settings = readSettings(process.env);
export const { host, port } = settings;
export const { game, schema } = await openGame(settings, createLogger('warn'), Date.now);
export const contextFor = (authorization) => new Context(game, { authorization, address: host });
