import { areaOf } from '../repository/areas.js';
import { defineRule, editing, POLICY } from './support/rule.js';

export const policyChanged = defineRule({
  id: 'policy_changed',
  policy: POLICY.policyChange,
  title: 'A file that sets the rules is edited',
  help: "An edit to `.slop/`, a pack's manifest or `CODEOWNERS` decides how later changes are judged, so a maintainer should read it. It is always a flag.",
  example: editing('CODEOWNERS', 'tests/ @example/maintainers\n', 'docs/ @example/maintainers\n'),
  checkChange: ({ files }) =>
    files
      .filter(({ path, oldPath }) => [path, oldPath].some((each) => areaOf(each) === 'policies'))
      .map(({ path }) => ({
        place: { path },
        message: 'This file sets the rules for later changes.',
        evidence: 'weak',
      })),
});
