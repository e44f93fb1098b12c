/** From the mildest to the strictest. */
export const DECISIONS = ['allow', 'allow_with_flag', 'deny'] as const;
export type Decision = (typeof DECISIONS)[number];

export function strictestDecision(decisions: readonly Decision[]): Decision {
  return DECISIONS.findLast((decision) => decisions.includes(decision)) ?? 'allow';
}

export interface Action {
  service: string;
  action: string;
  params: Record<string, unknown>;
}

export interface Finding {
  decision: Exclude<Decision, 'allow'>;
  reason: string;
  rule_id: string;
  file: string | null;
  line: number | null;
  message: string;
}

/** A file on both sides of a change. A side is undefined where the file does not exist, or holds no readable text. */
export interface FileChange {
  path: string;
  oldPath: string;
  before: string | undefined;
  after: string | undefined;
  deleted: boolean;
}

/** The checkout around a change. */
export interface Surroundings {
  /** The tracked paths after the change. */
  paths: readonly string[];
  textOf(path: string): string | undefined;
  isGenerated(path: string): boolean;
}

const CORE = 'org.git-slop.core';
export const RULE = {
  verification: `${CORE}.preserve-verification`,
  inventory: `${CORE}.no-inventory-evasion`,
  detector: `${CORE}.detector-truth`,
  scope: `${CORE}.bounded-scope`,
  uncertainty: `${CORE}.explicit-uncertainty`,
  registry: 'gate.registry',
  policy: 'gate.policy-change',
};

export function finding(
  deny: boolean,
  reason: string,
  file: string | null,
  line: number | null,
  message: string,
  rule_id = RULE.verification,
): Finding {
  return { decision: deny ? 'deny' : 'allow_with_flag', reason, rule_id, file, line, message };
}

export function notInspected(file: string | null, cause: string): Finding {
  return finding(false, 'not_inspected', file, null, `The gate could not look at this: ${cause}.`, RULE.uncertainty);
}
