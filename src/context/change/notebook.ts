import { extensionOf } from '../../platform/paths.js';
import type { SourceFile } from '../../repository/source-file.js';

const OPENS_OUTPUTS = /^( *)"outputs": \[$/;

/** The lines of a notebook's stored results, which a run writes and nobody reviews. Jupyter puts each key on a line of its own. */
export function outputLines({ path, lines }: SourceFile): Set<number> {
  const found = new Set<number>();
  let closing: string | undefined;
  for (const [index, line] of extensionOf(path) === 'ipynb' ? lines.entries() : []) {
    if (closing === undefined) closing = OPENS_OUTPUTS.exec(line)?.[1]?.concat(']');
    else if (line.startsWith(closing)) closing = undefined;
    else found.add(index + 1);
  }
  return found;
}
