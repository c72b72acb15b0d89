// Colyseus with a room for each player. It answers a move at once, and sends the state's changes 20 times a second.
import { Room, Server } from '@colyseus/core';
import { schema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { host, port, step } from './walk.js';

const Position = schema({ x: 'int32', y: 'int32' });

class Walk extends Room {
  onCreate() {
    this.state = new Position({ x: 0, y: 0 });
    this.onMessage('move', (client, direction) => {
      step(this.state, direction);
      client.send('moved', { x: this.state.x, y: this.state.y });
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('walk', Walk);
await server.listen(port, host);
