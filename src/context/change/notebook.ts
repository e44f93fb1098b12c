import type { Edit } from '../../change/edit.js';
import { extensionOf } from '../../platform/paths.js';
import { addedLines, type Hunk, linesBetween, removedLines } from '../../platform/ranges.js';
import type { SourceFile } from '../../repository/source-file.js';

const OPENS_OUTPUTS = /^( *)"outputs": \[$/;

/** The lines of a notebook's stored results, which a run writes and nobody reviews. Jupyter puts each key on a line of its own. */
export function outputLines({ path, lines }: SourceFile): Set<number> {
  const found = new Set<number>();
  let block: { first: number; indent: string } | undefined;
  for (const [index, line] of extensionOf(path) === 'ipynb' ? lines.entries() : []) {
    if (block && line.startsWith(`${block.indent} `)) continue;
    // A list that ends in any other way was laid out by hand, and may hide anything.
    if (block && line.startsWith(`${block.indent}]`))
      for (const each of linesBetween(block.first, index)) found.add(each);
    const indent = OPENS_OUTPUTS.exec(line)?.[1];
    block = indent === undefined ? undefined : { first: index + 2, indent };
  }
  return found;
}

export function changesOnlyOutputs(file: SourceFile, { before, hunks }: Edit): boolean {
  const [now, earlier] = [outputLines(file), outputLines(before)];
  const isOutput = (hunk: Hunk): boolean =>
    addedLines(hunk).every((line) => now.has(line)) && removedLines(hunk).every((line) => earlier.has(line));
  return hunks.length > 0 && hunks.every(isOutput);
}
