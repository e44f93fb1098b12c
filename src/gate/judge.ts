import type { BlindSpot } from '../change/file-change.js';
import { rankBy } from '../platform/collections.js';
import { globTest } from '../platform/globs.js';
import { redact } from '../platform/secrets/redact.js';
import { areaOf } from '../repository/areas.js';
import type { Action, ActionFacts, FileWrite } from '../rules/support/action.js';
import { CATALOG, REPOSITORY_SERVICE } from './catalog.js';
import { DECISIONS, strictestDecision } from './decision.js';
import { inspectAction } from './inspect.js';
import type { GateSettings, Judged } from './schema.js';
import type { WeighedFinding } from './weigh.js';

const MOST_FINDINGS = 20;

/** An action, with what is known of the files that it writes. */
export interface InspectedAction {
  action: Action;
  writes: readonly FileWrite[] | 'invalid';
  /** What the rules found in those files. */
  findings: readonly WeighedFinding[];
  blindSpots?: readonly BlindSpot[];
}

export type Judge = (inspected: InspectedAction) => Judged;

function published({ decision, rule, policy, place, message }: WeighedFinding): Judged['findings'][number] {
  return {
    decision,
    reason: rule.id,
    rule_id: policy ?? rule.policy,
    file: place?.path ?? null,
    line: place?.line ?? null,
    message: redact(message),
  };
}

/** Applies the registry, the scope and the deny rules. A team can add risk to the catalog, and cannot take any away. */
export async function createJudge(settings: GateSettings): Promise<Judge> {
  const registry = new Map<string, boolean>();
  for (const { service, action, risky } of [...CATALOG, ...settings.registry]) {
    registry.set(`${service} ${action}`, risky || registry.get(`${service} ${action}`) === true);
  }
  const [isRiskyPath, isInScope] = await Promise.all([globTest(settings.risky_paths), globTest(settings.scope)]);
  const denyRules = await Promise.all(
    settings.deny.map(async (rule) => ({ ...rule, covers: rule.paths && (await globTest(rule.paths)) })),
  );

  const prohibitionsOf = (action: Action, write: FileWrite | undefined): ActionFacts['prohibitions'] => {
    const paths = write ? [write.path, write.from] : [];
    // A GitHub call that writes a file answers to the rules for files too.
    const names = [action, ...(write ? [{ service: REPOSITORY_SERVICE, action: write.action }] : [])];
    return denyRules
      .filter(
        (rule) =>
          names.some(
            (each) => (rule.service ?? each.service) === each.service && (rule.action ?? each.action) === each.action,
          ) &&
          (!rule.covers || paths.some(rule.covers)),
      )
      .map((rule) => ({ rule, path: write?.path }));
  };
  const outsideScope = ({ path, from }: FileWrite): string | never[] =>
    (settings.scope.length > 0 ? [path, from].find((each) => !isInScope(each)) : undefined) ?? [];

  return ({ action, writes: target, findings: inContent, blindSpots = [] }) => {
    const writes = target === 'invalid' ? [] : target;
    const paths = writes.flatMap(({ from, path }) => [from, path]);
    const isListedAsRisky = registry.get(`${action.service} ${action.action}`);
    const area = paths.map(areaOf).find(Boolean);
    const inAction = inspectAction({
      isRegistered: isListedAsRisky !== undefined,
      hasInvalidPath: target === 'invalid',
      outOfScope: writes.flatMap(outsideScope),
      prohibitions: (writes.length > 0 ? writes : [undefined]).flatMap((write) => prohibitionsOf(action, write)),
      blindSpots,
    });
    const findings = rankBy([...inAction, ...inContent], ({ decision }) => DECISIONS.indexOf(decision))
      .slice(0, MOST_FINDINGS)
      .map(published);
    const risky = isListedAsRisky === true || area !== undefined || paths.some(isRiskyPath);
    const decision = strictestDecision(findings.map((each) => each.decision));
    const { reason = 'checks_passed', rule_id = null, file = writes[0]?.path ?? null, line = null } = findings[0] ?? {};
    return {
      ...action,
      risky,
      area,
      decision,
      reason,
      rule_id,
      file,
      line,
      deterministic_decision: decision,
      advisor: 'off',
      findings,
    };
  };
}
