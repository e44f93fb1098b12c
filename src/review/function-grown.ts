import { branchDepth } from '../languages/syntax/branch-depth.js';
import { qualifiedName } from '../languages/syntax/definitions.js';
import { lengthOf } from '../platform/ranges.js';
import { codeOnLine } from '../rules/support/finding.js';
import type { Check, CheckFinding, EditedDefinition } from './check.js';

/** In lines of code. It no longer fits a screen, and this change wrote a good part of it. */
const LONG = { lines: 50, gain: 25, factor: 1.5 };
/** Common linters draw the line at four levels. One more level is an ordinary edit. */
const DEEP = { levels: 5, gain: 2 };

function growthOf({ of: { file, edit }, before, after }: EditedDefinition): CheckFinding[] {
  const [oldRoot, root] = [edit.before.syntax(), file.syntax()];
  if (!before || after?.definition.kind !== 'function' || !oldRoot || !root) return [];
  const [had, has] = [before.codeLines.size, after.codeLines.size];
  const [wasDeep, deepest] = [branchDepth(oldRoot, before.definition).depth, branchDepth(root, after.definition)];
  const isDeeper = deepest.depth >= Math.max(DEEP.levels, wasDeep + DEEP.gain);
  const [wasLong, isLong] = [lengthOf(before.definition), lengthOf(after.definition)];
  const growth = [
    // Code that takes the place of comments makes it no longer.
    isLong >= wasLong + LONG.gain &&
      has >= Math.max(LONG.lines, had + LONG.gain, had * LONG.factor) &&
      `grows from ${wasLong} to ${isLong} lines`,
    isDeeper && `now nests branches and loops ${deepest.depth} deep, up from ${wasDeep}`,
  ].filter(Boolean);
  if (growth.length === 0) return [];
  const line = isDeeper ? deepest.line : after.definition.nameLine;
  const message = `\`${qualifiedName(after.definition)}\` ${growth.join(', and ')}.`;
  const oldLine = isDeeper ? undefined : before.definition.nameLine;
  const code = { before: codeOnLine(edit.before, oldLine), after: codeOnLine(file, line) };
  // The diff shows as much, and nothing need be wrong.
  return [{ place: { path: file.path, line }, message, ...code, evidence: 'weak', isBackground: true }];
}

/** The change makes a function much longer or deeper than it is on the base. */
export const functionGrown: Check = { id: 'function_grown', find: ({ definitions }) => definitions.flatMap(growthOf) };
