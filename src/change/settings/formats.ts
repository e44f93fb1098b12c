import type { CodeFile } from '../../languages/code-file.js';
import { kindOfPath } from '../../languages/kind.js';
import { fromAllLanguages } from '../../languages/registry.js';
import { linesOf } from '../../languages/settings/lines.js';
import type { Value } from '../../languages/settings/tree.js';
import type { SettingsFormat } from '../../languages/tools.js';
import { baseName, extensionOf, folderOf, inFolder } from '../../platform/paths.js';
import { areaOf } from '../../repository/areas.js';
import { PRE_COMMIT_FILE } from '../shell/calls.js';
import { withOptions } from '../shell/failures.js';
import { PLAIN_SHELL, SHELLS } from '../shell/read.js';
import { seemsToCheck } from './commands.js';
import { withEmbeddedFiles } from './embedded.js';
import { flatten } from './flatten.js';
import { GITLAB_FILE, readGitlab } from './gitlab.js';
import { readAttributes, readIgnoreList } from './ignore-lists.js';
import { readIni, readProperties } from './ini.js';
import { readJson } from './json.js';
import { EMPTY_OUTLINE, type Includes, type SettingsOutline } from './model.js';
import { readPreCommit } from './pre-commit.js';
import { readJustfile, readMakefile } from './recipes.js';
import { scriptsIn, tasksIn } from './scripts.js';
import { readToml } from './toml.js';
import { readWorkflow } from './workflow.js';
import { readXml } from './xml.js';
import { readYaml } from './yaml.js';

/** Throws a `SyntaxFault` if the text is at fault. */
type Reader = (text: string, file: CodeFile, includes?: Includes) => SettingsOutline | Promise<SettingsOutline>;

const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/i;
const LOCAL_ACTION = /^\.github\/.+\/action\.ya?ml$/;
const HUSKY_HOOK = /^\.husky\/[a-z-]+$/;
const CONFIGURATION_AREAS = new Set(['check_config', 'detector_config', 'ignore_lists']);
const INDENTING_TABS = /^\t+/gm;
const JSON_START = /^\s*[{/]/;

export const isWorkflow = (path: string): boolean => WORKFLOW.test(path);
export const isHookFile = (path: string): boolean => HUSKY_HOOK.test(path) || path === PRE_COMMIT_FILE;
export const isConfiguration = (path: string): boolean =>
  isWorkflow(path) || LOCAL_ACTION.test(path) || path === GITLAB_FILE || CONFIGURATION_AREAS.has(areaOf(path) ?? '');

function data(read: (text: string, file: CodeFile) => Value | Promise<Value>): Reader {
  return async (text, file) => {
    const root = await read(text, file);
    const tree = flatten(root);
    return {
      ...EMPTY_OUTLINE,
      settings: tree.settings,
      scripts: scriptsIn(tree, file.path),
      tasks: tasksIn(root, file.path),
    };
  };
}

const firstLineOf = (text: string): string[] =>
  text.startsWith('#!') ? text.slice(0, text.indexOf('\n')).split(' ') : [];

export function isShellScript(file: CodeFile): boolean {
  if (SHELLS.has(extensionOf(file.path)) || HUSKY_HOOK.test(file.path)) return true;
  return extensionOf(file.path) === '' && firstLineOf(file.text()).some((word) => SHELLS.has(baseName(word)));
}

const COMPARES_OUTPUT = /\b(diff|cmp|grep) |\[ "\$\(/;

/** A script such as `ci/test.sh`, which is judged by the checks that it runs. One that compares, or is in a folder of tests, may be a test itself. */
export const onlyStartsChecks = (file: CodeFile): boolean =>
  isShellScript(file) &&
  kindOfPath(inFolder(folderOf(file.path), 'run.sh')) !== 'test' &&
  seemsToCheck(file.text()) &&
  !COMPARES_OUTPUT.test(file.text());

/** husky runs each hook with `sh -e`. */
const readShellScript: Reader = (text, { path }) => {
  const shell = withOptions(PLAIN_SHELL, HUSKY_HOOK.test(path) ? ['-e'] : firstLineOf(text));
  return {
    ...EMPTY_OUTLINE,
    scripts: [{ key: 'script', condition: '', pieces: linesOf(text), shell, isWholeFile: true }],
  };
};

const READER_OF_FORMAT: Record<SettingsFormat, Reader> = {
  xml: data(readXml),
  // NEON is near enough to YAML, but it may be indented with tabs.
  neon: data((text) => readYaml(text.replace(INDENTING_TABS, (tabs) => '    '.repeat(tabs.length)))),
  ini: data(readIni),
  properties: data(readProperties),
  jsonOrYaml: data((text) => (JSON_START.test(text) ? readJson : readYaml)(text)),
  ignoreList: data(readIgnoreList),
};

/** By a file's name in lower case, or else by `*.` and its extension. */
const FORMATS: [names: string, read: Reader][] = [
  ['*.json *.jsonc', data(readJson)],
  ['*.yml *.yaml', data(readYaml)],
  ['*.toml', data(async (text) => withEmbeddedFiles(await readToml(text)))],
  ['*.xml', READER_OF_FORMAT.xml],
  ['*.ini *.cfg', READER_OF_FORMAT.ini],
  // Other ignore lists, such as Docker's, hide nothing from git or from a check.
  ['.gitignore', READER_OF_FORMAT.ignoreList],
  ['.gitattributes', data(readAttributes)],
  ['makefile gnumakefile *.mk', (_text, file, includes) => readMakefile(file, includes)],
  [GITLAB_FILE, (_text, file, includes) => readGitlab(file, includes)],
  [PRE_COMMIT_FILE, async (text) => readPreCommit(await readYaml(text))],
  ['justfile', readJustfile],
  ...fromAllLanguages(({ tools }) => Object.entries(tools?.formats ?? {})).map(([format, names]): [string, Reader] => [
    names,
    READER_OF_FORMAT[format as SettingsFormat],
  ]),
  ...fromAllLanguages(({ tools }) => tools?.readers).map(({ names, load }): [string, Reader] => [
    names,
    data(async (_text, file) => (await load())(file)),
  ]),
];
const READERS = new Map(FORMATS.flatMap(([names, read]) => names.split(' ').map((name) => [name, read] as const)));

export function readerOf(file: CodeFile): Reader | undefined {
  const { path } = file;
  if (isWorkflow(path) || LOCAL_ACTION.test(path)) return async (text) => readWorkflow(await readYaml(text));
  const byName = READERS.get(baseName(path).toLowerCase()) ?? READERS.get(`*.${extensionOf(path)}`);
  return byName ?? (isShellScript(file) ? readShellScript : undefined);
}

/** Whether a job's `uses` names a reusable workflow. */
export const callsWorkflow = (text: string): boolean => text.includes('/.github/workflows/');
