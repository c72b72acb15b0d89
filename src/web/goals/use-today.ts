import { useEffect, useState } from 'preact/hooks';
import { CalendarClockDocument } from '../generated.ts';
import { client, connection, revision } from '../state/api.ts';
import { savedSignal } from '../state/saved.ts';
import { dayIn } from './days.ts';

// Timers stand still while a device sleeps, so one set for midnight would be late.
const LOOK_MS = 1000;

/** How far the server's clock is ahead of the device's. It is saved, for opening offline. */
const lead = savedSignal('tallgrass.clockLead');

/** What the server's clock read when the device's read `time`. */
export function byServer(time: number): number {
  return time + (Number(lead.value) || 0);
}

/** The player's day, by the server's clock. When it changes, the screen is read again. */
export function useToday(timeZone: string): string {
  const read = (): string => dayIn(timeZone, byServer(Date.now()));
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
  }, [timeZone, seen]);

  useEffect(() => {
    if (!isConnected) return;
    client.request(CalendarClockDocument).then(
      ({ serverInfo }) => {
        lead.value = String(Date.parse(serverInfo.now) - Date.now());
      },
      () => {},
    );
  }, [seen, isConnected]);

  return today;
}
