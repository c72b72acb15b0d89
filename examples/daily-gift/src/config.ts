import { builtIn, type ServerOptions } from 'tallgrass';
import { dailyGift } from './daily-gift.js';

export default { features: [...Object.values(builtIn), dailyGift] } satisfies ServerOptions;
