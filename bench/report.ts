export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const round = (value) => Number(value.toPrecision(3)).toLocaleString('en');

/** The median, with the lowest and the highest. */
export function spread(values) {
  return `${round(median(values))} (${round(Math.min(...values))}–${round(Math.max(...values))})`;
}

/** Round by round, so that both sides of each ratio met the same machine. */
export const ratios = (tops, bottoms) => tops.map((top, index) => top / bottoms[index]);

export function table(title, head, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  console.log([`\n## ${title}\n`, line(head), line(head.map(() => '---')), ...rows.map(line), ''].join('\n'));
}

/** Prints whether the median meets its target. A miss fails the run, after the rest has been measured. */
export function target(name, values, comparison: '≤' | '≥', bound) {
  const met = comparison === '≤' ? median(values) <= bound : median(values) >= bound;
  console.log(
    `${met ? 'met   ' : 'MISSED'} ${name}: ${values.length > 1 ? spread(values) : round(values[0])}, target ${comparison} ${bound}`,
  );
  if (!met) process.exitCode = 1;
}

/** On stderr, so that the tables alone can be kept. */
export function progress(text) {
  console.error(`  ${Math.round(performance.now() / 1000)} s: ${text}`);
}

/**
 * Gives each subject's figure for each round, after a round that only warms up. A machine's speed drifts within
 * seconds, so a round is cut into short slices, in which the subjects take turns in a rotating order. A figure is
 * the mean of its slices, or with one slice whatever was measured.
 */
export async function interleave(subjects, { rounds, slices }, measure) {
  const results = subjects.map(() => Array(rounds).fill(0));
  for (let slice = 0; slice < (rounds + 1) * slices; slice++) {
    const round = Math.floor(slice / slices) - 1;
    if (slice % slices === 0) progress(round < 0 ? 'warming up' : `round ${round + 1} of ${rounds}`);
    for (let turn = 0; turn < subjects.length; turn++) {
      const index = (slice + turn) % subjects.length;
      const value = await measure(subjects[index], round < 0);
      if (round >= 0) results[index][round] = slices === 1 ? value : results[index][round] + value / slices;
    }
  }
  return results;
}

/** How far `meter` advances during `work`. */
export async function during(meter, work) {
  const before = await meter();
  await work();
  return (await meter()) - before;
}

export async function repeat(count, work) {
  for (let index = 0; index < count; index++) await work(index);
}
