import type { VNode } from 'preact';
import type { ChecklistField } from '../../client/index.ts';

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
  return (
    <div class="field">
      <label for="checklist-order">A checklist’s numbers, as they stand in the file</label>
      <select
        id="checklist-order"
        onChange={(event) => onChange(orders[event.currentTarget.selectedIndex - 1])}
      >
        <option>Work it out</option>
        {orders.map((order) => (
          <option key={order.join()}>{order.join(', ').toLowerCase()}</option>
        ))}
      </select>
    </div>
  );
}
