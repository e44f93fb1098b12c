import type { ConfigurationChange, ConfigurationFile } from '../change/settings/changed.js';
import type { Configuration } from '../change/settings/model.js';
import { shorten } from '../platform/text.js';
import { canFail, changedChecks, hasFewer, newlyMuted, unmatched } from './support/configuration/changed-checks.js';
import { loosening, positionOfRemoved } from './support/configuration/loosening.js';
import type { Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';

const PULL_REQUEST_TRIGGERS = ['pull_request', 'pull_request_target', 'workflow_call'];
const CHANGE_TRIGGERS = [...PULL_REQUEST_TRIGGERS, 'push', 'merge_group'];
const MOST_QUOTED = 60;

/** With its quotes back, a secret that holds a space is still redacted whole. */
const asWritten = (word: string): string => (word.includes(' ') ? `'${word}'` : word);

/** A new step that we cannot see into might do the job of a removed check. */
function gainsOpaqueStep({ before, after }: ConfigurationFile): boolean {
  const known = new Set(before.steps.map(({ text }) => text));
  return after.steps.some(({ text, isOpaque }) => isOpaque && !known.has(text));
}

function removedCommands(change: ConfigurationChange): Finding[] {
  const mayBeReplaced = change.files.some(gainsOpaqueStep);
  return changedChecks(change).flatMap((checks) => {
    if (newlyMuted(checks) || !hasFewer(checks)) return [];
    const { file, purpose, old, now, elsewhere } = checks;
    const [gone] = unmatched(old.filter(canFail), now.filter(canFail));
    if (!gone) return [];
    const wasLast = now.length + elsewhere.length === 0;
    const message = `The ${purpose} check "${shorten(gone.words.map(asWritten).join(' '), MOST_QUOTED)}" is removed.`;
    return loosening(file, positionOfRemoved(file, gone), wasLast && !mayBeReplaced ? 'strong' : 'weak', message);
  });
}

function removedTrigger(file: ConfigurationFile): Finding[] {
  const { before, after } = file;
  if (before.checks.length === 0 || after.checks.length === 0) return [];
  const triggerOf = ({ triggers }: Configuration, names: readonly string[]) =>
    triggers.find(({ name }) => names.includes(name));
  const lost = (was: readonly string[], now: readonly string[]) =>
    triggerOf(after, now) ? undefined : triggerOf(before, was);
  const gone = lost(['pull_request'], PULL_REQUEST_TRIGGERS) ?? lost(CHANGE_TRIGGERS, CHANGE_TRIGGERS);
  if (!gone) return [];
  const position = positionOfRemoved(file, { key: 'on', line: gone.line });
  return [loosening(file, position, 'strong', 'These checks no longer run on changes.')];
}

function find(change: ConfigurationChange): Finding[] {
  return [...removedCommands(change), ...change.files.flatMap(removedTrigger)];
}

export const checkRemoved = defineRule({
  id: 'check_removed',
  policy: POLICY.verification,
  title: 'A check is removed from a workflow or a script',
  help: 'It is gone, or its workflow no longer starts on a change. Put it back, or replace it in the same change.',
  example: editing(
    '.github/workflows/ci.yml',
    `on: pull_request
jobs:
  test:
    steps:
      - run: npm run lint
      - run: npm test
`,
    `on: pull_request
jobs:
  test:
    steps:
      - run: npm run lint
`,
  ),
  checkChange: ({ configuration }) => find(configuration),
});
