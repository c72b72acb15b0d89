export interface Look {
  /** Its colours in regions.css. */
  name: string;
  /** What a blocked tile is drawn as. */
  barrier: 'woods' | 'trees' | 'pines' | 'rocks' | 'water';
}

const looks: Look[] = [
  { name: 'meadow', barrier: 'woods' },
  { name: 'amber', barrier: 'trees' },
  { name: 'coast', barrier: 'water' },
  { name: 'frost', barrier: 'pines' },
  { name: 'canyon', barrier: 'rocks' },
  { name: 'lavender', barrier: 'trees' },
  { name: 'isles', barrier: 'water' },
  { name: 'moor', barrier: 'water' },
  { name: 'crater', barrier: 'rocks' },
];

/** An operator's own regions take the look of their number, and from the tenth on the looks repeat. */
export function lookOf(regionNumber: number): Look {
  return looks[(regionNumber - 1) % looks.length] as Look;
}
