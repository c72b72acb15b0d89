import type { VNode } from 'preact';
import type { DuelRules } from '../../client/index.ts';
import { Choices } from '../ui/choices.tsx';

export const ruleNames: Record<DuelRules, string> = { TACTICAL: 'Tactical', CLASSIC: 'Classic' };
export const ALL_RULES = Object.keys(ruleNames) as DuelRules[];

export const ruleHints: Record<DuelRules, string> = {
  TACTICAL:
    'Warriors daze, which halves a fighter’s next move. Archers mark, which doubles the next blow on it. Mages burn all, or heal. Fury adds power every turn, and one blow in five is critical.',
  CLASSIC: 'Everyone attacks, and Mages can heal. There is no luck.',
};

export function RulesPicker({
  rules,
  onChange,
}: {
  rules: DuelRules;
  onChange: (rules: DuelRules) => void;
}): VNode {
  return (
    <>
      <Choices label="Rules" options={ruleNames} value={rules} onChange={onChange} />
      <small>{ruleHints[rules]}</small>
    </>
  );
}
