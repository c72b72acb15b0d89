/** Leads whoever opens it to the Duels screen, ready to invite this player. */
export function challengeLink(playerId: string): string {
  return `${location.origin}/#/duels/${playerId}`;
}

/** From a challenge link, or from the bare id. */
export function playerIdIn(text: string): string {
  return text.trim().replace(/^.*\//, '');
}
