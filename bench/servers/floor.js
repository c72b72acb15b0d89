// No GraphQL: the same services and answers through bare node:http, and one prepared frame through raw ws.
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';
import { viewer } from '../../dist/core/players/access.js';
import { coinsOf } from '../../dist/core/players/wallet.js';
import { wildBattles } from '../../dist/features/capture/battle-store.js';
import { move } from '../../dist/features/capture/roaming.js';
import { recordEvent } from '../../dist/features/goals/recording.js';
import { seenPage } from '../../dist/features/pokedex/service.js';
import { speciesOf } from '../../dist/features/pokedex/species/catalogue.js';
import { contextFor, game, host, port } from './game.js';

const operations = {
  async Pokedex(context) {
    const { edges, totalCount } = await seenPage(await viewer(context), { first: 20, uncaughtOnly: false });
    const nodes = edges.map(([, { species, encounters, captures }]) => ({
      species: { number: species, name: speciesOf(species).name },
      encounters,
      captures,
      successRate: captures / encounters,
    }));
    return { pokedex: { seen: { totalCount, nodes } } };
  },
  async Move(context, variables) {
    const { position } = await move(context, variables);
    return { move: { position, battle: null } };
  },
  async Record(context, variables) {
    const { record, player } = await recordEvent(context, variables);
    return { recordEvent: { record: { points: record.points }, player: { coins: coinsOf(player) } } };
  },
};

const server = createServer((request, response) => {
  const chunks = [];
  request.on('data', (chunk) => chunks.push(chunk));
  request.on('end', async () => {
    const { operationName, variables } = JSON.parse(Buffer.concat(chunks).toString());
    const data = await operations[operationName](contextFor(request.headers.authorization), variables);
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ data }));
  });
});

// As long as the ids that graphql-ws's client gives, which a real server must echo to each subscriber.
const ID = crypto.randomUUID();
const audiences = new Map();

/** Each socket gets all the turns that have arrived in one system call, as from Tallgrass. */
async function relay(battleId, afterTurn, sockets) {
  const turns = wildBattles.turnsOf(battleId);
  const feed = await game.feeds.follow(turns.aggregate, turns.log, afterTurn);
  const flow = () => {
    const frames = [];
    for (let turn = poller.poll(); turn; turn = poller.poll()) {
      const { number, log, isFinal } = turn;
      const payload = { data: { battleTurns: { number, log, isFinal } } };
      frames.push(Buffer.from(JSON.stringify({ id: ID, type: 'next', payload })));
    }
    if (frames.length === 0) return;
    for (const [socket, raw] of sockets) {
      if (frames.length > 1) raw.cork();
      for (const frame of frames) socket.send(frame, { binary: false });
      if (frames.length > 1) raw.uncork();
    }
  };
  const poller = feed.start(flow);
}

new WebSocketServer({ server }).on('connection', (socket, request) => {
  socket.on('message', (data) => {
    const { type, payload } = JSON.parse(data);
    if (type === 'connection_init') return socket.send('{"type":"connection_ack"}');
    const { battleId, afterTurn } = payload.variables;
    if (!audiences.has(battleId))
      relay(battleId, afterTurn, audiences.set(battleId, new Map()).get(battleId));
    audiences.get(battleId).set(socket, request.socket);
  });
});
server.listen(port, host);
