import type { ServerOptions } from 'tallgrass';
import { connectFour } from './connect-four.js';

export default { features: [connectFour] } satisfies ServerOptions;
