import { useEffect, useState } from 'preact/hooks';
import { dayIn } from '../../client/days.ts';
import { connection, revision } from '../state/api.ts';
import { askTheTime, byServer } from '../state/clock.ts';

// Timers stand still while a device sleeps, so one set for midnight would be late.
const LOOK_MS = 1000;

/** The player's day, by the server's clock. When it changes, the screen is read again. */
export function useToday({ timeZone, dayStartHour }: { timeZone: string; dayStartHour: number }): string {
  const read = (): string => dayIn(timeZone, byServer(Date.now()), dayStartHour);
  const today = read();
  const [seen, setSeen] = useState(today);
  const isConnected = connection.value === 'connected';

  useEffect(() => {
    function look(): void {
      if (read() === seen) return;
      setSeen(read());
      revision.value++;
    }
    const timer = setInterval(look, LOOK_MS);
    return () => clearInterval(timer);
  }, [timeZone, dayStartHour, seen]);

  useEffect(() => {
    if (isConnected) askTheTime();
  }, [seen, isConnected]);

  return today;
}
