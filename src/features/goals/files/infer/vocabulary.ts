import type { GoalKind } from '../../rules.ts';

/** The words of English, Portuguese and Spanish save files. All are matched after `fold`. */

export type Role = 'kind' | 'name' | 'description' | 'points' | 'bonus' | 'target' | 'done' | 'complete';

const LONGEST_TERM = 80;
const GOAL_AFFIX = /^(?:goal|meta|objetivo)(?:s(?!imp|enc))?|(?:goal|meta)s?$/;

const kinds: [GoalKind, RegExp][] = [
  ['SIMPLE', /^(?:sg?|simp|simples?|simpl|sencill[ao]|single|onetime|oneoff|once|unic[ao]|basic[ao]?)$/],
  [
    'ETERNAL',
    /^(?:eg?|etern|eternal|etern[ao]s?|eternity|endless|ongoing|recurring|infinit[aeo]|perpetu(?:al|[ao]))$/,
  ],
  [
    'CHECKLIST',
    /^(?:de|com|con)?(?:cg?|clg?|check|check?list|list|lista(?:de)?(?:tarefas?|tareas?|verificac(?:ao|ion)|control|checagem|chequeo|cotejo|comprobacion)?|verificac(?:ao|ion))$/,
  ],
];

// The first match wins, so a label such as "times for bonus" is a target.
const roles: [Role, RegExp][] = [
  ['kind', /^(?:goal|meta)?(?:type|kind|class|tipo)(?:name|of|de)?(?:goal|meta)?$|^typediscriminator$/],
  [
    'name',
    /^(?:goal)?(?:short)?(?:name|title)$|^(?:nome|nombre|titulo)(?:curto|corto|dameta|meta)?$|^(?:goal|meta)$/,
  ],
  ['description', /^(?:goal|short)?(?:desc|description|descricao|descripcion|details?|notes?)$/],
  [
    'complete',
    /^(?:goal)?is(?:goal)?(?:complete|completed|done|finished|checked)$|^(?:status|estado|checked|finished)$/,
  ],
  [
    'target',
    /target|required|needed|alvo|necesari|necessari|requerid|^(?:times|count)(?:for|to)|^(?:objetivo|times|total(?:times|count)|goalcount|repetitions|vezes|veces)$/,
  ],
  [
    'bonus',
    /^(?:completion|points?|pontos|puntos|valor)?(?:de)?(?:bonus|bono|bonificac(?:ao|ion)|extra)(?:points?|value|amount)?$/,
  ],
  [
    'points',
    /^(?:goal|base|reward)?(?:points?|pts|pontos|puntos|value|valor|reward)(?:value|each|per[a-z]+)?$/,
  ],
  [
    'done',
    /^(?:amount|times|number|num|count|current|quantidade|cantidad|vezes|veces)?(?:complete|completed|completions?|done|recorded|progress|progresso|progreso|current|count|atual|actual|(?:concluid|complet|completad|feit|hech|realizad)[ao]s?)(?:count|times|amount)?$|^current(?:amount|times)$/,
  ],
];

/** Lower case, and letters only, without their accents. */
function fold(text: string): string {
  const lower = text.length > LONGEST_TERM ? '' : text.normalize('NFD').toLowerCase();
  return lower.replace(/[^\p{L}\p{N}]/gu, '');
}

/** Takes a class name with its namespace (`Quest.Models.SimpleGoal`) too. */
export function kindOf(text: string): GoalKind | undefined {
  const className = text.slice(Math.max(text.lastIndexOf('.'), text.lastIndexOf('+')) + 1);
  const word = fold(className).replace(GOAL_AFFIX, '');
  return kinds.find(([, pattern]) => pattern.test(word))?.[0];
}

/** "NegativeGoal" does, whether or not it is a kind of ours. */
export function namesAGoal(text: string): boolean {
  return /^(?:meta|objetivo|goal)|goal$/.test(fold(text));
}

export function isGoalMarker(text: string): boolean {
  return /^(?:goal|meta|objetivo|g)\d*$/.test(fold(text));
}

export function roleOf(label: string): Role | undefined {
  const word = fold(label);
  return roles.find(([, pattern]) => pattern.test(word))?.[0];
}

export function flagOf(text: string): boolean | undefined {
  if (/^\[\s?\]$/.test(text)) return false;
  if (/^\[[x✓✔]\]$/i.test(text)) return true;
  const word = /^[\p{L} ]+$/u.test(text) ? fold(text) : '';
  const isTrue = /^(?:true|yes|sim|si|verdadei?ro|done|completed?|(?:concluid|complet|completad)[ao])$/;
  const isFalse = /^(?:false|falso|no|nao|not(?:done|completed?)|incomplet[aeo]|pending|pendente|pendiente)$/;
  return isTrue.test(word) || (isFalse.test(word) ? false : undefined);
}

/** 2 for a label that can only mean the score, 1 for one that may, 0 for any other. */
export function scoreLikeness(label: string): number {
  if (isOtherFigure(label)) return 0;
  const word = fold(label);
  if (/score|pontuacao|puntuacion|puntaje|placar|totalpoints|pointstotal/.test(word)) return 2;
  const points = /(?:points|pontos|puntos)(?:earned|totais|totales|acumulados)?\d*$|^pts$/;
  return Number(points.test(word) || /^total$|xp$|^exp(?:erience)?$/.test(word));
}

/** Numbers that games keep beside the score. */
export function isOtherFigure(label: string): boolean {
  return /level|lvl|nivel|streak|rank|version|count$|^(?:total|numberof)?(?:goals|metas)$|next|high|best|spent|badge|coins|gold/.test(
    fold(label),
  );
}
