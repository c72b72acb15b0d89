import { badInput } from '../../kernel/errors.ts';
import type { ResumePoint } from '../../realtime/feeds.ts';
import type { LogPosition } from '../../realtime/log.ts';

/** What an event stream's client hands back when it reconnects. Its text is an event's `id`. */
export interface Bookmark {
  from: ResumePoint | undefined;
  /** That the stream's ticket was first used in time. */
  proof: string | undefined;
}

const BOOKMARK = /^(?:(\d{1,15})(?:\.([0-9a-z]{0,32}))?)?(?:~([\w-]{1,64}))?$/;

export function writeBookmark(position: LogPosition | undefined, proof: string | undefined): string {
  return `${position ? `${position.number}.${position.stamp}` : ''}${proof ? `~${proof}` : ''}`;
}

/** An event's number alone will do. */
export function readBookmark(text: string): Bookmark {
  const [whole, number, stamp, proof] = BOOKMARK.exec(text) ?? [];
  if (whole === undefined) throw badInput('Last-Event-ID', 'must be the id of an event of this stream.');
  return { from: number ? { number: Number(number), stamp } : undefined, proof };
}
