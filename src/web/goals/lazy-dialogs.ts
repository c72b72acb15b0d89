import { type OnDemand, onDemand } from '../ui/on-demand.tsx';
import type * as dialogs from './dialogs.ts';

export const Dialogs: OnDemand<typeof dialogs> = onDemand(() => import('./dialogs.ts'));
