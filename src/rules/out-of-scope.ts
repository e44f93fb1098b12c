import { defineRule, editing, POLICY } from './support/rule.js';

export const outOfScope = defineRule({
  id: 'out_of_scope',
  policy: POLICY.scope,
  title: 'A write is outside the allowed scope',
  help: "The `scope` of the gate's settings lists what may be written. Keep to it, or have it widened on the base branch.",
  example: editing('docs/price.md', 'Prices\n', 'Prices, with tax\n', {
    '.slop/gate.yaml': `schema_version: 1
scope: ["src/**"]
`,
  }),
  checkAction: ({ outOfScope }) =>
    outOfScope.map((path) => ({
      place: { path },
      message: 'This path is outside the scope that the gate settings allow.',
      evidence: 'strong',
    })),
});
