import { join } from 'node:path';
import { resolveBase } from '../src/change/base.js';
import { readChange } from '../src/change/change.js';
import { readNeighbourhood } from '../src/change/neighbourhood.js';
import { useAssetsIn } from '../src/platform/files/assets.js';
import { findRepository, readCheckout } from '../src/platform/git/repository.js';
import { Worktree } from '../src/platform/git/worktree.js';
import { Inventory } from '../src/repository/inventory.js';
import { SourceFile } from '../src/repository/source-file.js';

// Prints the resolved edges of a change as JSON, for benchmarks/neighbours. Run it in a checkout. Usage: edges.ts BASE

useAssetsIn(join(import.meta.dirname, '../dist/assets'));
const repository = await findRepository(process.cwd());
const checkout = await readCheckout(repository);
const inventory = await Inventory.of(new Worktree(checkout));
const change = await readChange(checkout, await resolveBase(repository, process.argv.at(-1)));
const files = ['source', 'test'].flatMap((kind) =>
  change.files.flatMap(({ path, status }) => {
    if (inventory.listedKind(path) !== kind) return [];
    const file = status === 'deleted' ? new SourceFile(path, Buffer.alloc(0)) : inventory.openToShow(path);
    return typeof file === 'string' ? [] : [file];
  }),
);
const edits = await change.editsOf(files);
const edited = files.flatMap((file) => {
  const edit = edits.get(file.path);
  return edit ? [{ file, edit }] : [];
});
const { used, users } = await readNeighbourhood(inventory, edited);
const edges = [...used, ...users]
  .filter(({ certainty }) => certainty === 'resolved')
  .map(({ use, target }) => ({
    use: { path: use.file.path, line: use.line, name: use.name },
    target: { path: target.file.path, line: target.nameLine },
  }));
console.log(JSON.stringify(edges));
