import { areaOf } from '../../code/areas.js';
import { lazy, memoize } from '../../core/collections.js';
import { detectorGlobTest } from '../../core/globs.js';
import { baseName, folderOf, isWithin, relativeTo } from '../../core/paths.js';
import { parseYaml } from '../../system/yaml.js';
import { type FileChange, type Finding, finding, notInspected, RULE, type Surroundings } from '../types.js';
import {
  type CheckCommand,
  commandsOfSettings,
  looserCommands,
  mayCheckSomethingElse,
  readWorkflow,
} from './commands.js';
import { readSettings, type Setting } from './settings.js';
import { type Loosening, looserDetector, looserValues, type Reach } from './values.js';

interface Side {
  settings: Setting[];
  commands: CheckCommand[];
  triggers: string[];
  steps: string[];
}

const EMPTY: Side = { settings: [], commands: [], triggers: [], steps: [] };
const CHANGE_TRIGGERS = ['pull_request', 'pull_request_target', 'push', 'merge_group', 'workflow_call'];
/** Where a coverage floor is set that a flag could override. */
const FLOOR_FILES = ['pyproject.toml', '.coveragerc', 'setup.cfg', 'tox.ini'];
const FEW_FILES = 2;
const MOST_PATTERN_LENGTH = 200;

const isWorkflow = (path: string): boolean => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path);
export const isConfiguration = (path: string): boolean =>
  isWorkflow(path) || ['check_config', 'detector_config', 'ignore_lists'].includes(areaOf(path) ?? '');

/** Only lines that hide a path from git or from the detector count as its settings. */
function ignoreSettings(path: string, text: string): Setting[] {
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !/^[#!]/.test(line));
  const patterns = path.endsWith('.gitattributes')
    ? lines
        .filter((line) => /\slinguist-(generated|vendored)(=true)?(\s|$)/.test(line))
        .map((line) => line.split(/\s/)[0] ?? '')
    : lines;
  return /\.(git|eslint|ruff|biome)(ignore|attributes)$/.test(baseName(path))
    ? patterns.map((value) => ({ key: 'exclude', value }))
    : [];
}

async function readSide(path: string, text: string | undefined): Promise<Side> {
  if (text === undefined || !isConfiguration(path)) return EMPTY;
  if (isWorkflow(path))
    return { ...EMPTY, ...readWorkflow(await parseYaml(text, { code: 'config_invalid', subject: path, remedy: '' })) };
  const settings = areaOf(path) === 'ignore_lists' ? ignoreSettings(path, text) : await readSettings(path, text);
  return {
    ...EMPTY,
    settings,
    commands: commandsOfSettings(settings),
    steps: settings.filter(({ key }) => /^scripts\.|commands$/.test(key)).map(({ key }) => key),
  };
}

/** Patterns are globs in most tools and regular expressions in some. The latter are read for their plain text only. */
function coverageFrom(folder: string, code: () => readonly string[]): Reach['covered'] {
  const local = lazy(() => code().filter((path) => isWithin(folder, path)));
  const covered = async (written: string): Promise<string[]> => {
    const pattern = written
      .replace(/^<rootDir>\/|^\^|\$$/g, '')
      .replaceAll('\\', '')
      .replaceAll('.*', '*')
      .slice(0, MOST_PATTERN_LENGTH);
    const matches = await detectorGlobTest(
      [pattern, `**/${pattern.replace(/^\//, '')}`].slice(0, written.startsWith('/') && !written.endsWith('/') ? 1 : 2),
    );
    return local().filter(
      (path) => matches(relativeTo(folder, path)) || matches(relativeTo(folder, path).replace(/\.\w+$/, '')),
    );
  };
  return memoize(covered);
}

function toFinding({ path, after = '' }: FileChange, { deny, reason, message, needle, rule }: Loosening): Finding {
  const plain = (text: string): string => text.toLowerCase().replace(/[-_]/g, '');
  const index = needle
    ? after
        .split('\n')
        .findIndex(
          (line) =>
            plain(line).includes(plain(needle.split('.').at(-1) ?? '')) &&
            plain(line).includes(plain(needle).slice(0, 3)),
        )
    : -1;
  return finding(deny, reason, path, Math.max(1, index + 1), message, rule);
}

/** What the change does to configuration. `code` lists the source files and tests that exist on both of its sides. */
export async function inspectConfiguration(
  files: readonly FileChange[],
  code: () => readonly string[],
  { isGenerated, textOf }: Surroundings,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  const read: { file: FileChange; before: Side; after: Side }[] = [];
  for (const file of files.filter(({ path, oldPath }) => isConfiguration(path) || isConfiguration(oldPath))) {
    try {
      read.push({
        file,
        before: await readSide(file.oldPath, file.before),
        after: await readSide(file.path, file.after),
      });
    } catch {
      findings.push(notInspected(file.path, 'it does not parse'));
    }
  }
  const gainsOf = read.map(({ before, after }) => {
    const [settings, commands] = [
      new Set(before.settings.map((each) => JSON.stringify(each))),
      new Set(before.commands.map(({ text }) => text)),
    ];
    return {
      settings: after.settings.filter((each) => !settings.has(JSON.stringify(each))),
      commands: after.commands.filter(({ text }) => !commands.has(text)),
    };
  });
  const hasNewSteps = read.some(({ before, after }) =>
    after.steps.some((step) => !before.steps.includes(step) && mayCheckSomethingElse(step)),
  );
  const floors = FLOOR_FILES.flatMap(
    (path) => /^\s*fail_under\s*=\s*([\d.]+)/m.exec(textOf(path) ?? '')?.[1] ?? [],
  ).map(Number);
  for (const [index, { file, before, after }] of read.entries()) {
    const others = gainsOf.filter((_, other) => other !== index).slice(0, 50);
    const area = areaOf(file.path);
    const reach = { covered: coverageFrom(area === 'detector_config' ? '.' : folderOf(file.path), code), isGenerated };
    const isNew = file.before === undefined;
    // A new file beside none sets up a check; it can only hide files from checks that were already there.
    const values =
      area === 'detector_config'
        ? await looserDetector(before.settings, after.settings, reach)
        : isNew && area !== 'ignore_lists'
          ? []
          : await looserValues(
              before.settings,
              after.settings,
              others.flatMap(({ settings }) => settings),
              reach,
            );
    const commands = looserCommands({
      before: before.commands,
      after: after.commands,
      moved: others.flatMap((each) => each.commands),
      hasNewSteps,
      floors,
    });
    const guardsChanges = (side: Side): boolean =>
      side.commands.length > 0 && side.triggers.some((trigger) => CHANGE_TRIGGERS.includes(trigger));
    const losesPullRequests =
      before.triggers.includes('pull_request') &&
      after.commands.length > 0 &&
      !after.triggers.some((trigger) => /^(pull_request|workflow_call)/.test(trigger));
    const triggers =
      guardsChanges(before) && after.commands.length > 0 && (losesPullRequests || !guardsChanges(after))
        ? [{ deny: true, reason: 'check_removed', message: 'These checks no longer run on changes.', needle: 'on:' }]
        : [];
    const hiding = (each: Loosening): Loosening =>
      area === 'ignore_lists' ? { ...each, reason: 'files_hidden', rule: RULE.inventory } : each;
    // A deleted file's checks may have gone with the package that they checked.
    const soften = (each: Loosening): Loosening =>
      (file.deleted && area === 'check_config') || (each.isCircumstantial && files.length > FEW_FILES)
        ? { ...each, deny: false }
        : each;
    findings.push(...[...values.map(hiding), ...commands, ...triggers].map((each) => toFinding(file, soften(each))));
  }
  return findings;
}
