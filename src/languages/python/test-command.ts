import { baseName, isWithin } from '../../platform/paths.js';
import { asOperand, commandLine, fewTargets, filesOrFolders, type TestCommand } from '../project.js';

const MANIFESTS = ['pyproject.toml', 'pytest.ini', 'setup.cfg', 'tox.ini', 'setup.py'];
const PROJECT_FILES = [...MANIFESTS, 'requirements-dev.txt', 'requirements.txt'];
const TEST_FOLDER = /^tests?$/;
const TABLE_START = /^\[/m;
const ENTRY_START = /^(?=\w)/m;
const NEEDS_PYTEST = /["']pytest[^\w-]/;
const ADDED_OPTIONS = /^addopts\b.*(?:\n[ \t].*){0,20}/m;
const COVERAGE_FLOOR = /fail[-_]under/;
const TEST_PATHS = /^testpaths ?=(.*(?:\n[ \t].*){0,20})/m;
const TEST_FILES = /^[ \t]*python_files[ \t]*=(.*(?:\n[ \t].*){0,20})/m;
const LISTED_PATH = /[\w./*?-]+/g;
const USUAL_TEST_FILES = ['test_*.py', '*_test.py'];
const WILDCARD = /[*?]/;
const PATTERN_OR_RELATIVE = /[*?]|^\./;

/** By the two ends of the file's name. */
function mayMatch(pattern: string, path: string): boolean {
  const [parts, name] = [baseName(pattern).split(WILDCARD), baseName(path)];
  return name.startsWith(parts[0] ?? '') && name.endsWith(parts.at(-1) ?? '');
}

/** What lies outside `testpaths`, such as benchmarks and files for a type checker, is no part of the suite. */
function inSuite(tests: readonly string[], settings: string): readonly string[] {
  const roots = TEST_PATHS.exec(settings)?.[1]?.match(LISTED_PATH) ?? [];
  if (roots.length === 0 || roots.some((root) => PATTERN_OR_RELATIVE.test(root))) return tests;
  return tests.filter((test) => roots.some((root) => isWithin(root.endsWith('/') ? root.slice(0, -1) : root, test)));
}

/** uv installs only its default groups, so another one that holds pytest has to be named. */
function groupOptions(manifest: string): string[] {
  const table = manifest.split(TABLE_START).find((each) => each.startsWith('dependency-groups]')) ?? '';
  const entries = new Map(table.split(ENTRY_START).map((entry) => [entry.split(/[ =]/, 1).join(), entry]));
  const groups = [...entries].flatMap(([name, entry]) => (NEEDS_PYTEST.test(entry) ? name : []));
  const isDefault =
    groups.includes('dev') || entries.get('dev')?.includes('include-group') || manifest.includes('default-groups');
  return isDefault || !groups[0] ? [] : ['--group', groups[0]];
}

export const testCommand: TestCommand = (place, tests) => {
  // A list of requirements among a project's tests makes no project of their folder.
  const isPartOfProject =
    TEST_FOLDER.test(baseName(place.folder)) &&
    place
      .upward()
      .slice(1)
      .some(({ has }) => MANIFESTS.some(has));
  if (!(isPartOfProject ? MANIFESTS : PROJECT_FILES).some(place.has)) return undefined;
  const locked = (lock: string): boolean => place.upward().some((each) => each.has(lock));
  const runner = locked('uv.lock')
    ? ['uv', 'run', ...groupOptions(place.text('pyproject.toml'))]
    : locked('poetry.lock')
      ? ['poetry', 'run']
      : [];
  const settings = PROJECT_FILES.map(place.text).join('\n');
  const usesPytest = ['pytest.ini', 'conftest.py', 'tests/conftest.py'].some(place.has) || settings.includes('pytest');
  if (!usesPytest)
    return tests[0] && commandLine(...runner, 'python', '-m', 'unittest', ...fewTargets(tests).map(asOperand));
  // Given by name, a module of shared cases would be run as the suite never runs it.
  const patterns = TEST_FILES.exec(settings)?.[1]?.match(LISTED_PATH) ?? USUAL_TEST_FILES;
  const collected = tests.filter((test) => patterns.some((each) => mayMatch(each, test)));
  const targets = filesOrFolders(inSuite(collected, settings));
  // A part of the suite would fail for falling short of the floor.
  const hasFloor =
    ADDED_OPTIONS.exec(settings)?.[0].includes('--cov') && COVERAGE_FLOOR.test(settings + place.text('.coveragerc'));
  return commandLine(...runner, 'pytest', ...(hasFloor && targets.length > 0 ? ['--no-cov'] : []), ...targets);
};
