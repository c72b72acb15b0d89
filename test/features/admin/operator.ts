import { AdminAuditLogDocument, AdminPlayersDocument } from '../../../src/client/generated.ts';
import { Api } from '../../support/api.ts';

export const ADMIN_KEY = 'key-of-the-operator-0123456789';

export const operatorOf = ({ url }) => new Api(url, ADMIN_KEY);

/** The names on the first page. */
export async function namesFound(operator: Api, text?: string) {
  return (await operator.get(AdminPlayersDocument, { text })).players.nodes.map(({ name }) => name);
}

/** Oldest first. */
export async function auditOf(operator: Api, { id }) {
  const { nodes } = (await operator.get(AdminAuditLogDocument, { first: 200 })).auditLog;
  return nodes.filter(({ playerId }) => playerId === id).reverse();
}
