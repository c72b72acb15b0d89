import type { VNode } from 'preact';

export type IconName =
  | 'map'
  | 'book'
  | 'flag'
  | 'shield'
  | 'swords'
  | 'person'
  | 'people'
  | 'candy'
  | 'chart'
  | 'code'
  | 'theme'
  | 'check'
  | 'plus'
  | 'close'
  | 'undo'
  | 'pencil'
  | 'clock'
  | 'flame'
  | 'up'
  | 'play'
  | 'pause'
  | 'copy'
  | 'bin'
  | 'box'
  | 'skip'
  | 'calendar'
  | 'grass'
  | 'star';

const paths: Record<IconName, string> = {
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  book: 'M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14',
  flag: 'M5 21V4h14l-3 5 3 5H5',
  shield: 'M12 3l8 3q1 11-8 15Q3 17 4 6z',
  swords: 'M4 4l16 16M20 4L4 20M14 19l5-5M5 14l5 5',
  person: 'M12 4a4 4 0 1 0 .01 0M4 21q1-6 8-6t8 6',
  people: 'M9 5a3.5 3.5 0 1 0 .01 0M2 20q1-5 7-5t7 5M16 5q5 3.5 0 7M19 15.5q2.5 1 3 4.5',
  candy: 'M12 7.5a4.5 4.5 0 1 0 .01 0M8 10L2 8v8l6-2M16 10l6-2v8l-6-2',
  chart: 'M5 20v-7M12 20V4M19 20V9',
  code: 'M8 6l-6 6 6 6M16 6l6 6-6 6',
  theme: 'M10 3a9 9 0 1 0 11 11A8 8 0 0 1 10 3',
  check: 'M5 13l5 5 9-11',
  plus: 'M12 5v14M5 12h14',
  close: 'M6 6l12 12M18 6L6 18',
  undo: 'M8 4L4 9l5 4M4 9h11a5 5 0 0 1 0 11h-4',
  pencil: 'M4 20l1-5L16 4l4 4L9 19z',
  clock: 'M12 3a9 9 0 1 0 .01 0M12 8v5l3 2',
  flame: 'M12 21C3 20 4 12 8 8q1 3 2 3-1-5 3-8c0 6 6 7 6 12q-1 6-7 6',
  up: 'M5 15l7-7 7 7',
  play: 'M7 4l13 8-13 8z',
  pause: 'M8 5v14M16 5v14',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  box: 'M3 4h18v5H3zM5 9v11h14V9M10 13h4',
  skip: 'M5 5l10 7-10 7zM19 5v14',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4',
  grass: 'M7 20q0-7-4-10M12 20V4M17 20q0-7 4-11',
  star: 'M12 3l3 6 6 1-4.5 4.5 1 6.5-5.5-3-5.5 3 1-6.5L3 10l6-1z',
};

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
