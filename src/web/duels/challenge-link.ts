/** Leads whoever opens it to the Duels screen, ready to invite this player. */
export function challengeLink(playerId: string): string {
  return `${location.origin}/#/duels/${playerId}`;
}
