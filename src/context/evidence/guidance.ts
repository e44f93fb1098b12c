import { posix } from 'node:path';
import { groupBy, unique } from '../../platform/collections.js';
import { SYMLINK_MODE } from '../../platform/git/repository.js';
import type { Tree } from '../../platform/git/tree.js';
import { ancestorsOf, folderOf, inFolder } from '../../platform/paths.js';
import { SourceFile } from '../../repository/source-file.js';
import type { Gap } from '../schema.js';
import type { GuidanceFile } from './types.js';

const MOST_FILES = 10;
const MAY_GUIDE = /(^|\/)(agents|claude|copilot-instructions|contributing|architecture|readme)(\.(md|rst|txt|adoc))?$/i;

const NAMES: Record<GuidanceFile['reason'], string[]> = {
  agent_instructions: ['agents', 'claude', '.github/copilot-instructions'],
  contributing: ['contributing', '.github/contributing', 'docs/contributing'],
  architecture: ['architecture', 'docs/architecture'],
  readme: ['readme'],
};

/** A tracked link to a tracked file is resolved by name, so nothing on disk is followed. */
async function resolveLink(tree: Tree, path: string): Promise<string> {
  if (tree.entries.get(path)?.mode !== SYMLINK_MODE) return path;
  const target = posix.join(folderOf(path), await tree.linkTarget(path));
  return tree.entries.has(target) ? target : path;
}

/** The guidance files above these paths, nearest first within each kind. */
export async function findGuidance(
  tree: Tree,
  paths: readonly string[],
): Promise<{ files: GuidanceFile[]; gaps: Gap[] }> {
  const keyOf = (path: string): string => path.toLowerCase().replace(/\.(md|rst|txt|adoc)$/, '');
  const possible = [...tree.entries.keys()].filter((path) => MAY_GUIDE.test(path));
  const present = groupBy(possible, keyOf);
  const folders = unique(paths.flatMap(ancestorsOf));
  const reasons = new Map<string, GuidanceFile['reason']>();
  for (const reason of Object.keys(NAMES) as GuidanceFile['reason'][]) {
    const keys = folders.flatMap((folder) => NAMES[reason].map((name) => inFolder(folder, name).toLowerCase()));
    for (const path of keys.flatMap((key) => present.get(key) ?? [])) {
      const target = await resolveLink(tree, path);
      if (reasons.size < MOST_FILES && !reasons.has(target)) reasons.set(target, reason);
    }
  }
  const contents = await tree.readAll([...reasons.keys()]);
  const files: GuidanceFile[] = [];
  const gaps: Gap[] = [];
  for (const [path, reason] of reasons) {
    const bytes = contents.get(path) ?? 'file_missing';
    if (typeof bytes === 'string') gaps.push({ path, reason: bytes });
    else files.push({ file: new SourceFile(path, bytes), reason, atBase: tree.commit !== undefined });
  }
  return { files, gaps };
}
