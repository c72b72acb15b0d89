import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { DialogButton } from './dialog-button.tsx';
import { Form } from './form.tsx';

type Props = Omit<ComponentProps<typeof DialogButton>, 'children'> & {
  action: string;
  onConfirm: () => Promise<unknown>;
  /** What will be lost. */
  children: ComponentChildren;
};

/** A button that asks before it does what cannot be undone. */
export function Confirm({ action, onConfirm, children, ...button }: Props): VNode {
  return (
    <DialogButton {...button}>
      {(close) => (
        <Form action={action} look="danger" onSubmit={() => onConfirm().then(close)}>
          <p>{children}</p>
        </Form>
      )}
    </DialogButton>
  );
}
