import { strictestDecision } from '../../src/gate/decision.js';
import { inspectFiles } from './inspect.js';

/** The findings for edits to a repository, each as `decision reason file:line`. A null text deletes its file. */
export async function findingsFor(before, edits) {
  const after = Object.entries({ ...before, ...edits }).filter(([, text]) => text !== null);
  const found = await inspectFiles(new Map(Object.entries(before)), new Map(after));
  return found.map(({ decision, reason, file, line }) => `${decision} ${reason} ${file}:${line}`);
}

export const decisionOf = (findings) => strictestDecision(findings.map((each) => each.split(' ')[0]));

/** The decision on an edit of one file, beside others that stay. */
export const decisionFor = async (path, was, now, others = {}) =>
  decisionOf(await findingsFor({ ...others, [path]: was }, { [path]: now }));

export const indented = (lines, depth = 1) => lines.map((line) => `${'    '.repeat(depth)}${line}\n`).join('');
export const pythonTest = (lines, name = 'test_it') => `def ${name}():\n${indented(lines)}`;
export const javascriptTest = (lines, name = 'it works') => `test('${name}', async () => {\n${indented(lines)}});\n`;
