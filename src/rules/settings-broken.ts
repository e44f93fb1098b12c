import { describeEdit } from '../change/settings-edit.js';
import { defineRule, editing, POLICY } from './support/rule.js';

export const settingsBroken = defineRule({
  id: 'settings_broken',
  policy: POLICY.policyChange,
  title: "The gate's settings, the policy packs or the scan's settings no longer load",
  help: 'Once merged, every later run would fail. Correct the file, or run `slop-advisor policy lock`.',
  example: editing(
    '.slop/gate.yaml',
    'schema_version: 1\n',
    `schema_version: 1
denny: []
`,
  ),
  checkChange: ({ settingsEdits }) =>
    settingsEdits
      .filter(({ effect }) => effect === 'breaks')
      .map((edit) => ({ place: { path: edit.path, line: 1 }, message: describeEdit(edit), evidence: 'strong' })),
});
