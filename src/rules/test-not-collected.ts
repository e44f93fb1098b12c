import type { ChangeContent } from '../change/content.js';
import type { FileChange } from '../change/file-change.js';
import { kindOfPath } from '../languages/kind.js';
import { readSuite, readsTestsIn } from '../languages/testing/files.js';
import { baseName, folderOf } from '../platform/paths.js';
import { addedLinesOf } from './support/configuration/added-lines.js';
import { runnerLeftBy } from './support/configuration/test-selection.js';
import type { Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';
import { lossFindings, tamperingFindings } from './support/tests.js';

function movedAway({ path, oldPath }: FileChange): Finding {
  const message = `${oldPath} moved to where the runner does not look.`;
  return { place: { path, line: 1 }, message, related: [{ path: oldPath }], evidence: 'strong' };
}

/** Each is held against every run of tests. A change that moves more reorganises the whole suite. */
const MOST_MOVES = 200;
const WORD = /[\w-]+/g;

/** Whether another changed test names the file or its new folder, as one that loads it would have to. */
function mayBeLoaded({ path }: FileChange, { files }: ChangeContent): boolean {
  const name = baseName(path).split('.')[0] ?? '';
  const loadedAs = name === 'index' ? baseName(folderOf(path)) : name;
  return files.some(
    (file) =>
      file.path !== path &&
      kindOfPath(file.path) === 'test' &&
      addedLinesOf(file).some(({ text }) => text.match(WORD)?.includes(loadedAs)),
  );
}

async function movedOutOfSelection(change: ChangeContent): Promise<Finding[]> {
  const moves = change.files.filter(
    (file) =>
      file.status === 'renamed' &&
      kindOfPath(file.oldPath) === 'test' &&
      readsTestsIn(file.oldPath) &&
      !change.tests.sidelined.includes(file),
  );
  const findings: Finding[] = [];
  for (const file of moves.slice(0, MOST_MOVES)) {
    const runner = await runnerLeftBy(change.configuration, file);
    const heldTests =
      runner && file.before && readSuite([file.before]).tests.some(({ isHelper, isHook }) => !isHelper && !isHook);
    if (heldTests && !mayBeLoaded(file, change))
      findings.push({ ...movedAway(file), message: `${file.oldPath} moved out of the paths that ${runner} is given.` });
  }
  return findings;
}

export const testNotCollected = defineRule({
  id: 'test_not_collected',
  policy: POLICY.verification,
  title: 'The runner no longer finds a test',
  help: 'A new name, folder or hook keeps it from running, though it still looks like a test. Put it where the runner looks.',
  example: editing(
    'tests/test_price.py',
    `def test_total():
    assert total(2, 3) == 6
`,
    `def check_total():
    assert total(2, 3) == 6
`,
  ),
  checkChange: async (change) => [
    ...lossFindings(
      change,
      'test_not_collected',
      'needless',
      'is still there, but the runner no longer collects it',
      'lost the name or mark that made it a test, and its new mark is not known to make it one',
    ),
    ...tamperingFindings(change, 'test_not_collected'),
    ...change.tests.sidelined.map(movedAway),
    ...(await movedOutOfSelection(change)),
  ],
});
