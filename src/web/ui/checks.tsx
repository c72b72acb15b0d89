import type { VNode } from 'preact';

interface Props {
  legend: string;
  name: string;
  options: { value: string; text: string; hint?: string }[];
}

export function Checks({ legend, name, options }: Props): VNode {
  return (
    <fieldset class="checks">
      <legend>{legend}</legend>
      {options.map(({ value, text, hint }) => (
        <label key={value}>
          <input type="checkbox" name={name} value={value} />
          <span>
            {text} <small>{hint}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

/** The values that are ticked. */
export function checked(form: HTMLFormElement, name: string): string[] {
  return new FormData(form).getAll(name).map(String);
}
