import { badInput } from '../../kernel/errors.ts';
import { isCursor } from '../../realtime/cursors.ts';
import type { ResumePoint } from '../../realtime/feeds.ts';

/** What an event stream's client hands back when it reconnects. Its text is an event's `id`: without a ticket, its cursor. */
export interface Bookmark {
  from?: ResumePoint;
  /** That the stream's ticket was first used in time. */
  proof?: string;
}

const BOOKMARK = /^(?:-|(\d{1,15})|([^~]+))(?:~([\w-]{1,64}))?$/;

/** It is never empty, since it is also what tells a stream that reconnects from a new one. */
export function writeBookmark({ from, proof }: Bookmark): string {
  const place = String(from ?? '-');
  return proof ? `${place}~${proof}` : place;
}

/** An event's number alone will do. */
export function readBookmark(text: string): Bookmark {
  const [whole, number, cursor, proof] = BOOKMARK.exec(text) ?? [];
  if (whole === undefined || (cursor && !isCursor(cursor)))
    throw badInput('Last-Event-ID', 'must be the id of an event of this stream.');
  return { from: number ? Number(number) : cursor, proof };
}
