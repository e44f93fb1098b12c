import type { FileChange } from '../../../change/file-change.js';
import type { ConfigurationChange, ConfigurationFile, ConfigurationSide } from '../../../change/settings/changed.js';
import { isConfiguration } from '../../../change/settings/formats.js';
import { partsOf } from '../../../change/shell/purposes.js';
import { isManifest, kindOfPath } from '../../../languages/kind.js';
import { fromAllLanguages } from '../../../languages/registry.js';
import { memoize, memoizeWeakly } from '../../../platform/collections.js';
import { baseName, extensionOf, folderOf, isWithin } from '../../../platform/paths.js';
import { addedLinesOf } from './added-lines.js';

export const SETTINGS_NAMES = fromAllLanguages(({ tools }) => tools?.settingsNames);
const SHARED_FILES = ['setup.cfg', 'tox.ini'];
const RC = /rc$/;
const VERSION = /\d\.\d/;
/** Such a line gives the version of what one of the lines just above it names. */
const ONLY_A_VERSION = /^"?(rev|version)"?\s*[:=]/;
const LINES_ABOVE = 3;
const PROSE = ['md', 'rst'];
const CODE = ['source', 'test'];
const PRESET = /\bconfigs\.\w/;

/** The tool that a setting is for, by its table in a shared file, and otherwise by the file's name. */
export function toolOf(path: string, key: string): string {
  const isShared = isManifest(path) || SHARED_FILES.includes(baseName(path));
  const name = partsOf(isShared ? key : baseName(path)).find((part) => part !== 'tool') ?? '';
  return SETTINGS_NAMES.find((each) => each.name === name)?.program ?? name.replace(RC, '').replace('ignore', '');
}

/** Files in hidden folders at the root, such as workflows, bear on every folder. */
export const governs = (path: string, folder: string): boolean =>
  path.startsWith('.') || isWithin(folderOf(path), folder);

/** The words beside the new versions that a file gives, in its lines or in its name. */
const versionedIn = memoizeWeakly((file: FileChange): Set<string> => {
  if (PROSE.includes(extensionOf(file.path)) || (CODE.includes(kindOfPath(file.path)) && !isConfiguration(file.path)))
    return new Set();
  const lines = addedLinesOf(file).flatMap(({ text, row }) => {
    if (!VERSION.test(text)) return [];
    return ONLY_A_VERSION.test(text) ? (file.after?.lines.slice(Math.max(0, row - LINES_ABOVE), row) ?? []) : text;
  });
  const newName = file.status !== 'deleted' && file.path !== file.before?.path && VERSION.test(baseName(file.path));
  return new Set([...lines, ...(newName ? [baseName(file.path)] : [])].flatMap(partsOf));
});

const renewals = memoizeWeakly(({ changes, files }: ConfigurationChange) =>
  memoize((folder: string) => {
    const toolsOn = (side: (file: ConfigurationFile) => ConfigurationSide): string[] =>
      files
        .filter(({ path, status }) => governs(path, folder) && status !== 'added')
        .flatMap((file) => side(file).entries.flatMap(({ checks }) => checks))
        .flatMap(({ tool, knownBy }) => (knownBy === 'program' ? partsOf(tool).slice(0, 1) : []));
    const ran = new Set(toolsOn(({ before }) => before));
    return {
      started: new Set(toolsOn(({ after }) => after).filter((tool) => !ran.has(tool))),
      versioned: new Set(changes.flatMap((file) => (governs(file.path, folder) ? [...versionedIn(file)] : []))),
    };
  }),
);

/** Whether the change gives a setting's tool a version, or a run that the edited tasks and pipelines lacked. */
export function renewsTool(change: ConfigurationChange, { path }: ConfigurationFile, key: string): boolean {
  const { started, versioned } = renewals(change)(folderOf(path));
  return started.has(toolOf(path, key)) || versioned.has(toolOf(path, key));
}

/** A preset is named under `extends`, or taken from a plugin's `configs` in settings that are code. */
export const addsPreset = memoizeWeakly(({ change, before, after }: ConfigurationFile): boolean => {
  const presetsOf = ({ settings }: ConfigurationSide): string[] =>
    settings.filter(({ key }) => key.endsWith('extends')).map(({ value }) => value);
  const known = new Set(presetsOf(before));
  return (
    presetsOf(after).some((each) => !known.has(each)) || addedLinesOf(change).some(({ text }) => PRESET.test(text))
  );
});
