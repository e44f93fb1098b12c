import { rankBy } from '../platform/collections.js';
import { globTest } from '../platform/globs.js';
import { redact } from '../platform/secrets/redact.js';
import { areaOf } from '../repository/areas.js';
import { type Action, DECISIONS, type Finding, finding, RULE, strictestDecision } from '../rules/types.js';
import { CATALOG, REPOSITORY_SERVICE } from './catalog.js';
import type { FileWrite } from './file-writes.js';
import type { GateSettings, Judged } from './schema.js';

const MOST_FINDINGS = 20;

export type Judge = (
  action: Action,
  writes: readonly FileWrite[] | 'invalid',
  contentFindings: readonly Finding[],
) => Judged;

/** Applies the registry, the scope and the deny rules. A team can add risk to the catalog, and cannot take any away. */
export async function createJudge(settings: GateSettings): Promise<Judge> {
  const registry = new Map<string, boolean>();
  for (const { service, action, risky } of [...CATALOG, ...settings.registry]) {
    registry.set(`${service} ${action}`, risky || registry.get(`${service} ${action}`) === true);
  }
  const [isRiskyPath, isInScope] = await Promise.all([globTest(settings.risky_paths), globTest(settings.scope)]);
  const rules = await Promise.all(
    settings.deny.map(async (rule) => ({ ...rule, covers: rule.paths && (await globTest(rule.paths)) })),
  );

  const ruleFindings = (action: Action, write: FileWrite | undefined): Finding[] => {
    const paths = write ? [write.path, write.from] : [];
    const outside = settings.scope.length > 0 ? paths.find((path) => !isInScope(path)) : undefined;
    // A GitHub call that writes a file answers to the rules for files too.
    const names = [action, ...(write ? [{ service: REPOSITORY_SERVICE, action: write.action }] : [])];
    const broken = rules.filter(
      (rule) =>
        names.some(
          (each) => (rule.service ?? each.service) === each.service && (rule.action ?? each.action) === each.action,
        ) &&
        (!rule.covers || paths.some(rule.covers)),
    );
    return [
      ...(outside
        ? [
            finding(
              true,
              'out_of_scope',
              outside,
              1,
              'This path is outside the scope that the gate settings allow.',
              RULE.scope,
            ),
          ]
        : []),
      ...broken.map(({ id, message }) =>
        finding(
          true,
          'denied_by_rule',
          write?.path ?? null,
          write ? 1 : null,
          message ?? `The rule ${id} forbids this.`,
          id,
        ),
      ),
    ];
  };

  return (action, target, contentFindings) => {
    const writes = target === 'invalid' ? [] : target;
    const paths = writes.flatMap(({ from, path }) => [from, path]);
    const listed = registry.get(`${action.service} ${action.action}`);
    const area = paths.map(areaOf).find(Boolean);
    const all = [
      ...(listed === undefined
        ? [finding(true, 'unknown_action', null, null, 'The registry has no such action.', RULE.registry)]
        : []),
      ...(listed !== undefined && target === 'invalid'
        ? [finding(true, 'invalid_path', null, null, 'It needs a path inside the repository.', RULE.registry)]
        : []),
      ...(writes.length > 0 ? writes : [undefined]).flatMap((write) => ruleFindings(action, write)),
      ...contentFindings,
    ];
    const findings = rankBy(all, ({ decision }) => DECISIONS.indexOf(decision))
      .slice(0, MOST_FINDINGS)
      .map((each) => ({ ...each, message: redact(each.message) }));
    const risky = listed === true || area !== undefined || paths.some(isRiskyPath);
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
