import type { VNode } from 'preact';
import { Meter } from './meter.tsx';

export function Health({ of, value, max }: { of: string; value: number; max: number }): VNode {
  const colour = value > max / 2 ? '#3fb564' : value > max / 5 ? '#f0b429' : '#e5533d';
  return (
    <span class="gauge">
      <Meter label={`Health of ${of}`} value={value} max={max} colour={colour} />
      <small>
        {value}/{max}
      </small>
    </span>
  );
}
