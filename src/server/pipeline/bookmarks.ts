import { badInput } from '../../kernel/errors.ts';
import type { ResumePoint } from '../../realtime/feeds.ts';

/** What an event stream's client hands back when it reconnects. Its text is an event's `id`. */
export interface Bookmark {
  from?: ResumePoint;
  /** That the stream's ticket was first used in time. */
  proof?: string;
}

const BOOKMARK = /^(?:-|(\d{1,15})(?:\.([0-9a-z]{0,32}))?)(?:~([\w-]{1,64}))?$/;

/** It is never empty, since it is also what tells a stream that reconnects from a new one. */
export function writeBookmark({ from, proof }: Bookmark): string {
  const place = from ? [from.number, from.stamp].filter((part) => part !== undefined).join('.') : '-';
  return proof ? `${place}~${proof}` : place;
}

/** An event's number alone will do. */
export function readBookmark(text: string): Bookmark {
  const [whole, number, stamp, proof] = BOOKMARK.exec(text) ?? [];
  if (whole === undefined) throw badInput('Last-Event-ID', 'must be the id of an event of this stream.');
  return { from: number ? { number: Number(number), stamp } : undefined, proof };
}
