// Tallgrass, with its news thrown away: what the world's log is measured against.
import { OpenTransaction } from '../../dist/engine/transaction.js';

OpenTransaction.prototype.sendBatched = () => {};
await import('../../dist/cli/main.js');
