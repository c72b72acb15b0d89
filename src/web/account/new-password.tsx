import type { VNode } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { Button } from '../ui/button.tsx';

/** A password is hard to reset, so its owner can see what they have typed. */
export function NewPassword({ label, hint }: { label: string; hint: string }): VNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [isShown, setShown] = useState(false);
  useEffect(() => input.current?.form?.addEventListener('submit', () => setShown(false)), []);
  const verb = isShown ? 'Hide' : 'Show';
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="row">
        <input
          ref={input}
          id={id}
          class="grow"
          name="password"
          {...(isShown ? { type: 'text' } : { type: 'password' })}
          required
          autocomplete="new-password"
          autocapitalize="off"
          spellcheck={false}
          aria-describedby={`${id}-hint`}
        />
        <Button repeats label={`${verb} the password`} onClick={() => setShown(!isShown)}>
          {verb}
        </Button>
      </div>
      <small id={`${id}-hint`}>{hint}</small>
    </div>
  );
}
