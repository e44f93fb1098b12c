import type { ChangeContent } from '../change/content.js';
import { RULES } from '../rules/index.js';
import type { ActionFacts } from '../rules/support/action.js';
import { type WeighedFinding, weigh } from './weigh.js';

export async function inspectChange(change: ChangeContent): Promise<WeighedFinding[]> {
  const findings: WeighedFinding[][] = [];
  for (const rule of RULES) findings.push(weigh(rule, (await rule.checkChange?.(change)) ?? [], change));
  return findings.flat();
}

export function inspectAction(action: ActionFacts): WeighedFinding[] {
  return RULES.flatMap((rule) => weigh(rule, rule.checkAction?.(action) ?? []));
}
