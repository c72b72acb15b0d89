import { useEffect, useState } from 'preact/hooks';
import type { WildTurnFieldsFragment as Turn } from '../../client/index.ts';

// As long as the ball's flight and wobble in play.css.
const THROW_MS = 1500;

/** The turns whose result may be told: a throw that is new is held back until its ball has settled. */
export function useRevealed(turns: Turn[]): Turn[] {
  const [told, setTold] = useState(turns.length);
  const isSuspense = turns.at(-1)?.action === 'THROW' && !matchMedia('(prefers-reduced-motion)').matches;
  useEffect(() => {
    const timer = setTimeout(() => setTold(turns.length), THROW_MS);
    return () => clearTimeout(timer);
  }, [turns.length]);
  return isSuspense && told < turns.length ? turns.slice(0, -1) : turns;
}
