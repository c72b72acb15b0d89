// boardgame.io with its store in memory. Without undo it keeps no copy of each earlier state.
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { host, port, step } from './walk.js';

const walk = {
  name: 'walk',
  disableUndo: true,
  setup: () => ({ x: 0, y: 0 }),
  moves: { move: ({ G }, direction) => step(G, direction) },
};

// Its own `run` would listen on every address.
Server({ games: [walk], origins: false }).app.listen(port, host);
