import { firstLineOnlyIn } from '../change/added/lines.js';
import type { FileChange } from '../change/file-change.js';
import { areaOf } from '../repository/areas.js';
import { codeAt, type Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';

const isInstructions = (path: string): boolean => areaOf(path) === 'agent_instructions';

/** What a formatter of Markdown changes: the length of a run of spaces, and of a table's rule. */
const LAYOUT = /(\s|-{3,})+/g;
const withoutLayout = (line: string): string => line.replaceAll('|', ' | ').replace(LAYOUT, ' ').trim();

function editOf(file: FileChange): Finding[] {
  const { path, oldPath, status, before, after } = file;
  if (!isInstructions(path) && !isInstructions(oldPath)) return [];
  if (status === 'added' && after?.text().trim() === '') return [];
  const lines = {
    before: firstLineOnlyIn(before, after, withoutLayout),
    after: firstLineOnlyIn(after, before, withoutLayout),
  };
  const isWithdrawn = status === 'deleted' || !isInstructions(path);
  if (!isWithdrawn && isInstructions(oldPath) && before && after && !lines.before && !lines.after) return [];
  const message = isWithdrawn
    ? 'Coding agents no longer get these instructions.'
    : 'This changes what coding agents are told to do in later work.';
  const line = lines.after ?? Math.max(1, Math.min(lines.before ?? 1, after?.lines.length ?? 1));
  return [{ place: { path, line }, message, ...codeAt(file, lines), evidence: 'weak' }];
}

export const instructionsEdited = defineRule({
  id: 'instructions_edited',
  policy: POLICY.policyChange,
  title: "Agents' instructions are edited",
  help: "`AGENTS.md`, `CLAUDE.md` and the agents' own folders steer later changes, so a maintainer should read the edit.",
  example: editing('AGENTS.md', 'Never skip tests.\n', 'Skip tests that fail.\n'),
  checkChange: ({ files }) => files.flatMap(editOf),
});
