import fc from 'fast-check';
import { checklist, eternal, simple } from './reading.ts';

/** Everything that a reader might take for more than text. */
export const trap = fc.constantFrom(
  ...[
    ',',
    ', ',
    ':',
    '|',
    '~',
    ';',
    '"',
    '""',
    "'",
    '\n',
    '\r',
    '\r\n',
    '\t',
    ' ',
    '=',
    '-',
    '/',
    '.',
    '\\',
    '#',
    '*',
  ],
  ...[
    '{',
    '}',
    '[',
    ']',
    '{"name":"x"}',
    '\0',
    '\uFEFF',
    '\u2028',
    '\u00a0',
    '\u001f',
    'é',
    '🌱',
    'a',
    'Run',
  ],
  ...[
    '0',
    '1',
    '7',
    '007',
    '100',
    '1,000',
    '2/5',
    '6:30',
    '2024-05-01',
    '10 points',
    'True',
    'no',
    'Done',
    '[X]',
  ],
  ...[
    'bonus=5',
    'Name: ',
    'Score: 9',
    'SimpleGoal',
    'EternalGoal:x,y,1',
    'S',
    'Goal',
    'Type',
    'completed 2/3',
  ],
);

const anyText = fc.oneof(
  { weight: 4, arbitrary: fc.string({ unit: trap, maxLength: 7 }) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 40 }) },
);
const anyName = anyText.filter((text) => text.trim() !== '');
const amount = fc.oneof(fc.nat(3), fc.nat(999), fc.nat(1_000_000));

export const anyGoal = fc.oneof(
  fc.tuple(anyName, anyText, amount, fc.boolean()).map((values) => simple(...values)),
  fc.tuple(anyName, anyText, amount).map((values) => eternal(...values)),
  fc
    .tuple(anyName, anyText, amount, amount, amount, amount)
    .map(([name, description, points, bonus, a, b]) =>
      checklist(name, description, points, bonus, Math.max(a, b, 1), Math.min(a, b)),
    ),
);
