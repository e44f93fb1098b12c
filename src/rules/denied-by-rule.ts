import { defineRule, POLICY } from './support/rule.js';

export const deniedByRule = defineRule({
  id: 'denied_by_rule',
  policy: POLICY.registry,
  title: "An action matches one of the team's `deny` rules",
  help: "The finding carries that rule's id and message.",
  example: {
    before: {
      '.slop/gate.yaml': `schema_version: 1
deny:
  - { id: keep-migrations, action: file.delete, paths: [migrations] }
`,
      'migrations/1.sql': 'create table price (cents int);\n',
    },
    after: { 'migrations/1.sql': null },
  },
  checkAction: ({ prohibitions }) =>
    prohibitions.map(({ rule: { id, message }, path }) => ({
      place: path === undefined ? undefined : { path },
      message: message ?? `The rule ${id} forbids this.`,
      evidence: 'strong',
      policy: id,
    })),
});
