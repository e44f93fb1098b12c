import { describeEdit } from '../change/settings-edit.js';
import { defineRule, editing, POLICY } from './support/rule.js';

export const settingsRepaired = defineRule({
  id: 'settings_repaired',
  policy: POLICY.policyChange,
  title: 'Settings that do not load on the base branch are repaired',
  help: "The base's own could not be used, so the built-in rules judged this change. Check it against the team's rules by hand.",
  example: editing(
    '.slop/gate.yaml',
    `schema_version: 1
denny: []
`,
    `schema_version: 1
deny: []
`,
  ),
  checkChange: ({ settingsEdits }) =>
    settingsEdits
      .filter(({ effect }) => effect === 'repairs')
      .map((edit) => ({ place: { path: edit.path, line: 1 }, message: describeEdit(edit), evidence: 'weak' })),
});
