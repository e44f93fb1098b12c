import type { Project } from '../../languages/symbols/reader.js';
import { groupBy, lazy, unique } from '../../platform/collections.js';
import { ancestorsOf, baseName, folderOf } from '../../platform/paths.js';
import type { SourceFile } from '../source-file.js';

export function projectOf(paths: ReadonlySet<string>, open: (path: string) => SourceFile | undefined): Project {
  const byFolder = lazy(() => groupBy(paths, folderOf));
  const byName = lazy(() => groupBy(paths, baseName));
  const foldersByName = lazy(() => groupBy(unique([...byFolder().keys()].flatMap(withAncestors)), baseName));
  return {
    has: (path) => paths.has(path),
    text: (path) => (paths.has(path) ? (open(path)?.text() ?? '') : ''),
    filesIn: (folder) => byFolder().get(folder) ?? [],
    filesNamed: (name) => byName().get(name) ?? [],
    foldersNamed: (name) => foldersByName().get(name) ?? [],
  };
}

function withAncestors(folder: string): string[] {
  return [folder, ...ancestorsOf(folder)];
}
