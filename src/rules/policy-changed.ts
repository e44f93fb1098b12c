import type { CodeAround } from '../change/added/around.js';
import type { FileChange } from '../change/file-change.js';
import { areaOf } from '../repository/areas.js';
import type { SourceFile } from '../repository/source-file.js';
import { defineRule, editing, POLICY } from './support/rule.js';

const OWNERS_FILE = /(^|\/)codeowners$/i;
const NO_RULE = /^(#|$)/;

const rulesIn = (file: SourceFile | undefined): string =>
  (file?.lines ?? [])
    .map((line) => line.trim())
    .filter((line) => !NO_RULE.test(line))
    .join('\n');

/** Once there are owners, even an added line can loosen: the last match wins, any one owner may approve, and one file hides another. */
function loosensNoReview({ path, oldPath, before, after }: FileChange, around: CodeAround): boolean {
  if (path !== oldPath || !after || !OWNERS_FILE.test(path)) return false;
  if (before) return rulesIn(before) === rulesIn(after) || !rulesIn(before).includes('@');
  return !around.paths().some((other) => other !== path && OWNERS_FILE.test(other));
}

export const policyChanged = defineRule({
  id: 'policy_changed',
  policy: POLICY.policyChange,
  title: 'A file that sets the rules is edited',
  help: "An edit to `.slop/`, a pack's manifest or `CODEOWNERS` decides how later changes are judged, so a maintainer should read it. It is always a flag. A repository's first code owners are not reported.",
  example: editing('CODEOWNERS', 'tests/ @example/maintainers\n', 'docs/ @example/maintainers\n'),
  checkChange: ({ files, around }) =>
    files
      .filter(({ path, oldPath }) => [path, oldPath].some((each) => areaOf(each) === 'policies'))
      .filter((file) => !loosensNoReview(file, around))
      .map(({ path }) => ({
        place: { path },
        message: 'This file sets the rules for later changes.',
        evidence: 'weak',
      })),
});
