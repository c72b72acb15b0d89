import { useRef, useState } from 'preact/hooks';
import { useAction } from './actions.ts';

// More would go on acting long after the clicks have stopped.
const MOST_WAITING = 5;

interface Queue {
  /** The controls that add to it must be off. */
  isFull: boolean;
  add(task: () => Promise<unknown>): void;
}

/** For what is clicked over and over: each task runs in its turn. A failure is reported, and drops those behind it. */
export function useQueue(report: (problem: string) => void): Queue {
  const { run } = useAction(report);
  const [length, setLength] = useState(0);
  const line = useRef({ tasks: [] as (() => Promise<unknown>)[], isMoving: false }).current;

  async function runWaiting(): Promise<void> {
    try {
      while (line.tasks[0]) {
        await line.tasks[0]();
        line.tasks.shift();
        setLength(line.tasks.length);
      }
    } finally {
      line.tasks = [];
      setLength(0);
    }
  }

  async function add(task: () => Promise<unknown>): Promise<void> {
    setLength(line.tasks.push(task));
    if (line.isMoving) return;
    line.isMoving = true;
    // More may come while `run` waits for the screen to catch up.
    while (line.tasks.length > 0) await run(runWaiting);
    line.isMoving = false;
  }

  return { isFull: length >= MOST_WAITING, add: (task) => void add(task) };
}
