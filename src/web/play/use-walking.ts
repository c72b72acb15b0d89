import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { pause } from '../../client/backoff.ts';
import type { Direction, Position } from '../../client/index.ts';
import { WalkDocument } from '../generated.ts';
import { send } from '../state/actions.ts';
import { hasCode } from '../state/api.ts';
import { messageOf } from '../state/messages.ts';
import { catchUp, refresh, visit } from '../state/player.ts';
import { toast } from '../state/toasts.ts';
import { campOn, type Rows, stepAside, stepFrom, tileAt, wayBetween } from './paths.ts';

// The pace of the walk, which also keeps a held key far below the rate limit.
const STEP_MS = 150;
const STEPS_AHEAD = 4;

const keys: Record<string, Direction> = {
  ArrowUp: 'UP',
  ArrowDown: 'DOWN',
  ArrowLeft: 'LEFT',
  ArrowRight: 'RIGHT',
  KeyW: 'UP',
  KeyS: 'DOWN',
  KeyA: 'LEFT',
  KeyD: 'RIGHT',
};

export function directionOf({ key, code }: KeyboardEvent): Direction | undefined {
  return keys[key] ?? keys[code];
}

interface Walking {
  facing: Direction;
  isWalking: boolean;
  step(direction: Direction): void;
  /** Replaces the steps still to take. */
  walkTo(spot: Position): void;
  /** The camp heals only on the way in, so from there this steps out first. */
  walkIntoCamp(): void;
}

interface Plan {
  steps: Direction[];
  /** Where to go after the steps. The way there is found once they have landed. */
  spot?: Position;
  isUnderWay: boolean;
}

/** Takes steps one at a time, from the keyboard too, until a battle starts. */
export function useWalking(rows: Rows): Walking {
  const [facing, setFacing] = useState<Direction>('DOWN');
  const [isWalking, setWalking] = useState(false);
  const plan = useRef<Plan>({ steps: [], isUnderWay: false }).current;
  const replan = (steps: Direction[], spot?: Position): void => void Object.assign(plan, { steps, spot });

  function nextStep(): Direction | undefined {
    const { me } = visit.value;
    if (me?.position && plan.spot && plan.steps.length === 0)
      replan(wayBetween(rows, me.position, plan.spot));
    return plan.steps.shift();
  }

  async function take(direction: Direction): Promise<void> {
    const { me } = visit.value;
    if (!me?.position || me.battle) return;
    setFacing(direction);
    if (!stepFrom(rows, me.position, direction)) return;
    const [{ player }] = await Promise.all([
      send(WalkDocument, { direction }).then(async (moved) => {
        const { sequence, position } = moved.player;
        // Counted from before the step, whose own event may have arrived ahead of an encounter's.
        await catchUp(sequence, sequence === me.sequence + 1 ? position : undefined);
        return moved;
      }),
      pause(STEP_MS),
    ]);
    if (player.battle) replan([]);
  }

  async function follow(steps: Direction[], spot?: Position): Promise<void> {
    replan(steps, spot);
    if (plan.isUnderWay) return;
    plan.isUnderWay = true;
    setWalking(true);
    try {
      for (let next = nextStep(); next; next = nextStep()) await take(next);
    } catch (error) {
      replan([]);
      // Either refusal means that another tab got there first.
      if (hasCode(error, 'IN_BATTLE') || hasCode(error, 'BLOCKED')) void refresh();
      else toast(messageOf(error), 'bad');
    }
    plan.isUnderWay = false;
    setWalking(false);
  }

  const step = (direction: Direction): void =>
    void follow(plan.steps.length < STEPS_AHEAD ? [...plan.steps, direction] : [direction]);

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const direction = directionOf(event);
      if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
      if ((event.target as Element).closest('input, select, dialog')) return;
      event.preventDefault();
      // Repeats are not queued, so the walk ends when the key is let go.
      if (!(event.repeat && plan.isUnderWay)) step(direction);
    }
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('keydown', onKey);
      replan([]);
    };
  }, [rows]);

  function walkIntoCamp(): void {
    const position = visit.value.me?.position;
    const out = position && tileAt(rows, position) === 'C' && stepAside(rows, position);
    void follow(out ? [out] : [], campOn(rows));
  }

  return { facing, isWalking, step, walkTo: (spot) => void follow([], spot), walkIntoCamp };
}
