import type { FileChange } from '../../../change/file-change.js';
import type { ConfigurationChange, ConfigurationFile, ConfigurationSide } from '../../../change/settings/changed.js';
import { pipelineOf } from '../../../change/settings/entries.js';
import { callsWorkflow, isWorkflow } from '../../../change/settings/formats.js';
import type { CheckRun, Leg } from '../../../change/settings/model.js';
import { quoted } from '../../../change/settings/quoted.js';
import { filledIn } from '../../../change/settings/workflow-legs.js';
import { partsOf } from '../../../change/shell/purposes.js';
import { fromAllLanguages } from '../../../languages/registry.js';
import { memoizeWeakly, unique } from '../../../platform/collections.js';
import { allOf } from '../../../platform/text.js';
import type { SourceFile } from '../../../repository/source-file.js';
import type { Finding } from '../finding.js';
import { areRelated, canFail } from './changed-checks.js';
import { loosening } from './loosening.js';

// What a workflow's checks lose with the legs of a matrix. A version of a runtime is no loss.

const NAMES_OF_VERSIONS = new Set([
  ...'stable oldstable beta nightly latest oldest lts current next dev main master'.split(' '),
  ...fromAllLanguages(({ tools }) => tools?.runtimeNames),
]);
const DIGIT = /\d/;
/** Each check of a file is held against the whole pipeline. Real workflows have far fewer. */
const MOST_CHECKS = 200;

export const systemsOf = (checks: readonly CheckRun[]): (string | undefined)[] =>
  unique(checks.flatMap(({ legs }) => legs?.all.map(({ system }) => system) ?? [undefined]));

const pipelineChecksIn = ({ entries }: ConfigurationSide): CheckRun[] =>
  entries
    .flatMap(({ checks, standing }) => (standing === 'pipeline' ? checks.filter(canFail) : []))
    .slice(0, MOST_CHECKS);

function lostSystems(file: ConfigurationFile, pipeline: readonly CheckRun[]): Finding[] {
  const testsIn = (checks: readonly CheckRun[]): CheckRun[] => checks.filter(({ purpose }) => purpose === 'test');
  const [old, now] = [testsIn(pipelineChecksIn(file.before)), testsIn(pipelineChecksIn(file.after))];
  const kept = systemsOf(testsIn(pipeline));
  // A job that is gone as a whole is for `check_removed` to judge.
  for (const check of now) {
    const was = systemsOf(old.filter(({ key }) => key === check.key));
    const lost = was.filter((system) => system !== undefined).filter((system) => !kept.includes(system));
    // A job that moves to another system is as broad as it was.
    const isMoved = systemsOf([check]).some((system) => !was.includes(system));
    if (!check.legs || lost.length === 0 || isMoved || kept.includes(undefined)) continue;
    return [loosening(file, { line: check.legs.line }, 'weak', `No test runs on ${allOf(lost)} any more.`)];
  }
  return [];
}

/** The words that each leg adds to a check's command and variables, apart from versions. */
function choicesOf({ text, legs }: CheckRun): string[] {
  const written = [text, ...(legs?.setup ?? [])].filter((each) => each.includes('matrix.')).join(' ');
  const own = new Set(partsOf(written));
  const wordsOn = ({ values }: Leg): string[] => partsOf(filledIn(written, values));
  return unique(legs?.all.flatMap(wordsOn) ?? []).filter(
    (word) => !own.has(word) && !DIGIT.test(word) && !NAMES_OF_VERSIONS.has(word),
  );
}

const wordsIn = memoizeWeakly(({ lines }: SourceFile) => lines.flatMap((line) => partsOf(line.split('#')[0] ?? '')));
const timesIn = (file: SourceFile | undefined, word: string): number =>
  file ? wordsIn(file).filter((each) => each === word).length : 0;

/** A leg may go with the feature or the task that it was for. */
const isCutFrom = ({ path, before, after }: FileChange, word: string): boolean =>
  !isWorkflow(path) && timesIn(after, word) < timesIn(before, word);

function lostChoices({ checkout, changes }: ConfigurationChange, file: ConfigurationFile): Finding[] {
  const now = pipelineChecksIn(file.after);
  for (const old of pipelineChecksIn(file.before)) {
    const check = now.find((each) => each.key === old.key && each.text === old.text && areRelated(old, each));
    if (!check?.legs || String(old.legs?.setup) !== String(check.legs.setup)) continue;
    const [was, is] = [choicesOf(old), choicesOf(check)];
    // A leg that gives way to another may only have a new name.
    if (was.every((word) => is.includes(word)) || is.some((word) => !was.includes(word))) continue;
    const workflows = [...checkout.paths()].filter(isWorkflow);
    const isNamed = (word: string): boolean => workflows.some((path) => timesIn(checkout.file(path), word) > 0);
    const lost = was.find((word) => !isNamed(word) && !changes.some((other) => isCutFrom(other, word)));
    if (lost === undefined) continue;
    const message = `The matrix no longer runs its ${check.purpose} check for ${quoted(lost)}.`;
    return [loosening(file, { line: check.legs.line }, 'weak', message)];
  }
  return [];
}

export async function lostLegs(change: ConfigurationChange): Promise<Finding[]> {
  const files = change.files.filter(({ before }) => pipelineChecksIn(before).some(({ legs }) => legs));
  if (files.length === 0 || change.editsOtherPipeline) return [];
  const runs = await pipelineOf(change.checkout);
  // What such a workflow runs, and where, is not known.
  if (runs.some(({ opaqueSteps }) => opaqueSteps.some(({ text }) => callsWorkflow(text)))) return [];
  const pipeline = runs.flatMap(({ checks }) => checks).filter(canFail);
  return files.flatMap((file) => [...lostSystems(file, pipeline), ...lostChoices(change, file)].slice(0, 1));
}
