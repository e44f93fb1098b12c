import type { ConfigurationChange } from '../change/settings/changed.js';
import { pipelineOf } from '../change/settings/entries.js';
import { canFail, commandOf, type EditedCheck, editedChecks } from './support/configuration/changed-checks.js';
import { findingsOfControls } from './support/configuration/check-findings.js';
import { asThorough, isCoveredBy } from './support/configuration/scope.js';
import type { Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';

/** Some leg of the matrix still runs it on every change. Only tests find other faults on each. */
async function keepsEnoughLegs(change: ConfigurationChange, { old, now, others }: EditedCheck): Promise<boolean> {
  if (!now.legs?.areDecisive) return false;
  if (old.purpose !== 'test' || now.legs.all.length >= (old.legs?.all.length ?? Infinity)) return true;
  const onEachLeg = others.filter(
    ({ key, tool, condition }) => key === now.key && tool === now.tool && condition === '',
  );
  return isCoveredBy(change, old, asThorough(old, onEachLeg));
}

async function find(change: ConfigurationChange): Promise<Finding[]> {
  const gated: EditedCheck[] = [];
  for (const changed of editedChecks(change))
    if (changed.old.condition === '' && changed.now.condition !== '' && !(await keepsEnoughLegs(change, changed)))
      gated.push(changed);
  const pipeline = gated.length > 0 ? await pipelineOf(change.checkout) : [];
  const onEveryChange = pipeline.flatMap(({ checks, missesChanges }) => (missesChanges ? [] : checks));
  const alwaysRun = new Set(onEveryChange.filter((check) => check.condition === '' && canFail(check)).map(commandOf));
  return findingsOfControls(
    gated.flatMap((changed) => {
      const { old, now, fresh, others, entry, successor } = changed;
      if (alwaysRun.has(commandOf(old))) return [];
      // Two runs under opposite conditions are how one command is told apart by platform.
      const again = [...fresh, ...others].filter((check) => check !== now && check.tool === old.tool);
      if (
        again.some((check) =>
          check.condition === ''
            ? check.text === old.text && (entry.standing !== 'pipeline' || successor?.checks.includes(check))
            : fresh.includes(check) && check.key === now.key && check.condition !== now.condition,
        )
      )
        return [];
      return {
        changed,
        evidence: 'weak',
        message: `will now ${now.restriction ?? 'run only if its script reaches it, which depends on a condition or a call'}.`,
      };
    }),
  );
}

export const checkConditional = defineRule({
  id: 'check_conditional',
  policy: POLICY.verification,
  title: 'A check that always ran now runs only under a condition',
  help: 'Changes that do not meet the condition go unchecked. Make sure that pull requests meet it.',
  example: editing(
    '.github/workflows/ci.yml',
    `on: pull_request
jobs:
  test:
    steps:
      - run: npm test
`,
    `on: pull_request
jobs:
  test:
    steps:
      - run: npm test
        if: github.actor != 'bot'
`,
  ),
  checkChange: ({ configuration }) => find(configuration),
});
