import type { VNode } from 'preact';
import type { ChecklistField } from '../../client/index.ts';
import { Select } from '../ui/select.tsx';

function ordersOf(fields: ChecklistField[]): ChecklistField[][] {
  if (fields.length === 0) return [[]];
  return fields.flatMap((first) =>
    ordersOf(fields.filter((field) => field !== first)).map((rest) => [first, ...rest]),
  );
}

const orders = ordersOf(['POINTS', 'BONUS', 'TARGET', 'DONE']);

export function ChecklistOrder({
  onChange,
}: {
  onChange: (order: ChecklistField[] | undefined) => void;
}): VNode {
  const texts = orders.map((order) => order.join(', ').toLowerCase());
  return (
    <Select
      label="A checklist’s numbers, as they stand in the file"
      options={['Work it out', ...texts].map((text) => ({ value: text, text }))}
      onChange={(text) => onChange(orders[texts.indexOf(text)])}
    />
  );
}
