// Preloaded into the nodes to show that the checker can fail: every receipt is filed where no retry will look.
import { randomUUID } from 'node:crypto';
import { Receipt } from '../../dist/engine/receipts.js';

const { write } = Receipt.prototype;
Receipt.prototype.write = function (outcome) {
  return { ...write.call(this, outcome), key: randomUUID() };
};
