// The peers' whole game: one step along a road.
export const [host, port] = ['127.0.0.1', Number(process.env.PORT)];

export function step(position, direction) {
  position.x += direction === 'RIGHT' ? 1 : -1;
}
