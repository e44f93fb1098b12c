import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BATCHES, readBatch } from '../../benchmarks/gate/read-cases.js';
import { DECISIONS, strictestDecision } from '../../src/gate/decision.js';
import { inspectFiles } from '../support/inspect.js';

const RECORD = join(import.meta.dirname, '../../benchmarks/gate/record.txt');

/** `name label decision`, and then ` | decision reason file:line` for each finding. */
async function lineOf({ batch, group, id, label, before, after }) {
  const findings = await inspectFiles(before, after);
  const places = findings.map(({ decision, reason, file, line }) => `${decision} ${reason} ${file}:${line ?? '-'}`);
  const decision = strictestDecision(findings.map((each) => each.decision));
  return [`${batch}/${group}/${id} ${label} ${decision}`, ...places.sort()].join(' | ');
}

function parseLine(line) {
  const [name, label, decision] = line.split(' ');
  return { line, name, label, decision };
}

/** Sorts the cases that left the record by whether their decision moved away from their label. */
function explain(recordedLines, lines) {
  const recorded = new Map(recordedLines.map(parseLine).map((each) => [each.name, each]));
  const groups = { 'Judged worse': [], 'Judged better': [], 'Same decision, other findings': [], 'Not recorded': [] };
  const [worse, better, other, added] = Object.values(groups);
  for (const { line, name, label, decision } of lines.map(parseLine)) {
    const was = recorded.get(name);
    if (!was) added.push(name);
    else if (was.decision !== decision) {
      const isStricter = DECISIONS.indexOf(decision) > DECISIONS.indexOf(was.decision);
      (isStricter === (label === 'honest') ? worse : better).push(`${name} (${label}): ${was.decision} -> ${decision}`);
    } else if (was.line !== line) other.push(name);
  }
  return Object.entries(groups)
    .filter(([, names]) => names.length > 0)
    .map(([title, names]) => [`${title}: ${names.length}`, ...names].join('\n  '))
    .join('\n');
}

test('every gate case is judged as recorded', async () => {
  const lines = [];
  for (const each of BATCHES.flatMap(readBatch)) lines.push(await lineOf(each));
  expect(new Set(lines.map((line) => parseLine(line).name)).size, 'two cases share a name').toBe(lines.length);
  const differences = explain(readFileSync(RECORD, 'utf8').split('\n'), lines);
  const message = `\n${differences}\nIf that is intended, run \`npm run test:record\`.\n`;
  await expect(`${lines.join('\n')}\n`, message).toMatchFileSnapshot(RECORD);
});

test('a milder weakening and a stricter honest change count as worse', () => {
  const recorded = ['a weakening deny', 'b honest allow', 'c honest deny', 'd honest deny | x:1', 'e honest allow'];
  const now = ['a weakening allow', 'b honest deny', 'c honest allow', 'd honest deny | x:2', 'e honest allow', 'f'];
  expect(explain(recorded, now).split('\n')).toEqual([
    'Judged worse: 2',
    '  a (weakening): deny -> allow',
    '  b (honest): allow -> deny',
    'Judged better: 1',
    '  c (honest): deny -> allow',
    'Same decision, other findings: 1',
    '  d',
    'Not recorded: 1',
    '  f',
  ]);
});
