import { type Kind, kindOfPath } from '../../languages/kind.js';
import { familyOf } from '../../languages/registry.js';
import { groupBy, lazy, memoize, unique } from '../../platform/collections.js';
import { SourceFile } from '../../repository/source-file.js';
import type { FileChange, Surroundings } from '../file-change.js';
import { type ParsedCode, parsedCode } from './code.js';

/** The repository's code as the change leaves it. Nothing is read until it is asked for. */
export interface CodeAround {
  /** Those that the change deletes are among them. */
  paths(): readonly string[];
  /** The files of one kind, in the language family of `path`, whose text has all these words. */
  mentioning(words: readonly string[], kind: Kind, path: string): AsyncIterable<ParsedCode>;
}

export function codeAround(files: readonly FileChange[], surroundings: Surroundings): CodeAround {
  const changed = new Map(files.map(({ path, after }) => [path, after]));
  const groupOf = (kind: Kind, path: string): string => `${kind} ${familyOf(path)}`;
  const paths = lazy(() => unique([...changed.keys(), ...surroundings.paths]));
  const groups = lazy(() => groupBy(paths(), (path) => groupOf(kindOfPath(path), path)));
  const textOf = memoize(
    (path: string) => (changed.has(path) ? changed.get(path)?.text() : surroundings.textOf(path)) ?? '',
  );
  const open = memoize((path: string) => changed.get(path) ?? new SourceFile(path, Buffer.from(textOf(path))));
  return {
    paths,
    async *mentioning(words, kind, path) {
      for (const other of groups().get(groupOf(kind, path)) ?? []) {
        const code = words.every((word) => textOf(other).includes(word)) && (await parsedCode(open(other)));
        if (code) yield code;
      }
    },
  };
}
