import { chunks, rankBy, unique } from '../../platform/collections.js';
import { baseName } from '../../platform/paths.js';
import { MIB } from '../../platform/text.js';
import type { Inventory } from '../../repository/inventory.js';
import { moduleWordOf } from '../../repository/symbols/candidates.js';
import type { Use } from '../../repository/symbols/model.js';
import { symbolOf } from '../../repository/symbols/parsed-file.js';
import { withVacatedPaths } from '../edited-files.js';
import { wasPassedOn } from './lost-imports.js';
import type { Breakage, Breakages, DefinitionBreakage } from './model.js';
import { type BreakageQuery, type LostExport, Search, targetOf } from './search.js';
import { strandedImports } from './stranded.js';
import { breakagesOf, unignored } from './vacated.js';

/** How much is parsed of the changed files, and of the others. Parsing is the main cost. */
const ALLOWANCE = { edited: 2 * MIB, others: 2 * MIB, importers: MIB };
/** Each costs a search through the repository. */
const MOST_DEFINITIONS = 120;
const DEFINITIONS_IN_A_SEARCH = 20;

function sourceFirstAmong(breakages: readonly Breakage[], inventory: Inventory): Breakage[] {
  const inSource = (use?: Use): number => Number(use && inventory.listedKind(use.file.path) === 'source');
  return rankBy(
    breakages.map((each) => ({ ...each, uses: rankBy(each.uses, inSource) })),
    ({ uses }) => inSource(uses[0]),
  );
}

/** Without those that the removal of the exported definition itself already names. */
async function stillImported(
  search: Search,
  lost: readonly LostExport[],
  known: readonly DefinitionBreakage[],
): Promise<Breakage[]> {
  const found: Breakage[] = [];
  for (const some of chunks(lost, DEFINITIONS_IN_A_SEARCH)) {
    const paths = unique(some.map(({ file }) => file.path));
    await search.finder.candidates.searchFor([], paths, paths.map(moduleWordOf));
    for (const each of some) {
      const { file, name } = each;
      const isOfIt = ({ before }: DefinitionBreakage): boolean =>
        name === 'default' ? before.file.path === file.path : before.name === name;
      const named = new Set(known.filter(isOfIt).flatMap(({ uses }) => uses.map((use) => use.file.path)));
      const imports = await search.codebase.withGrammars(() => search.importsOfExport(each));
      const uses = imports.filter((use) => !named.has(use.file.path));
      if (uses.length > 0) found.push({ kind: 'export', path: file.path, name, uses });
    }
  }
  return found;
}

/** Without the uses that another breakage already names, as a rename does whose import was updated. */
async function stillUsedImports(search: Search, known: readonly Breakage[]): Promise<Breakage[]> {
  const keyOf = ({ file, line, name }: Use): string => `${line} ${name} ${file.path}`;
  const named = new Set(known.flatMap(({ uses }) => uses.map(keyOf)));
  const all = search.lostImports();
  const usedAtHome = await search.codebase.withGrammars(() => all.filter((each) => search.ownUsesOf(each).length > 0));
  const asked = unique([...usedAtHome, ...all.filter(wasPassedOn)]).slice(0, MOST_DEFINITIONS);
  const found: Breakage[] = [];
  for (const some of chunks(asked, DEFINITIONS_IN_A_SEARCH)) {
    const paths = some.map(({ parsed }) => parsed.file.path);
    await search.finder.candidates.searchFor([], paths, [...some.map(({ name }) => name), ...paths.map(moduleWordOf)]);
    for (const each of some) {
      const { name, parsed, was } = each;
      const uses = (await search.codebase.withGrammars(() => search.usesOfImport(each))).filter(
        (use) => !named.has(keyOf(use)),
      );
      if (uses.length > 0) found.push({ kind: 'import', path: parsed.file.path, name, was, uses });
    }
  }
  return found;
}

/** The definitions and files that a change removes, renames or gives other parameters, and that code still uses the old way. */
export async function findBreakages(query: BreakageQuery): Promise<Breakages> {
  const edited = withVacatedPaths(query.edited, query.inventory);
  const paths = edited.flatMap(({ file, edit }) => [file.path, edit.before.path]);
  const search = new Search(query, edited);
  const { codebase, finder } = search;
  await codebase.prepare(paths);
  search.allow(ALLOWANCE.edited);
  const suspects = search.suspects();
  search.allow(ALLOWANCE.others);
  const searched = suspects.slice(0, MOST_DEFINITIONS).filter((each) => search.isWorthASearch(each));
  const vacated = await unignored(query.inventory.worktree.checkout.root, search.vacated, ({ file }) => file.path);
  const lostWith = new Map(search.vacated.map(({ file }): [string, DefinitionBreakage[]] => [file.path, []]));
  const altered: DefinitionBreakage[] = [];
  for (const some of chunks(searched, DEFINITIONS_IN_A_SEARCH)) {
    await finder.candidates.searchFor(some.map(targetOf), paths);
    for (const each of some)
      (('entity' in each && lostWith.get(each.parsed.file.path)) || altered).push(
        ...(await codebase.withGrammars(() => ('entity' in each ? search.leftBehindBy(each) : search.misfitsOf(each)))),
      );
  }
  const cut = searched.filter((each) => finder.candidates.incomplete.has(targetOf(each).declaration.name));
  const found: Breakage[] = [...altered];
  search.allow(ALLOWANCE.importers);
  for (const some of chunks(vacated.slice(0, MOST_DEFINITIONS), DEFINITIONS_IN_A_SEARCH)) {
    await finder.candidates.searchFor(
      [],
      paths,
      some.map(({ file }) => moduleWordOf(file.path)),
    );
    for (const each of some) {
      // What a file lost on its way is removed, and has not moved.
      const dropped = new Set(each.movedTo ? codebase.parse(each.movedTo)?.removed.map(symbolOf) : []);
      const lost = lostWith.get(each.file.path)?.filter(({ before }) => !dropped.has(before));
      found.push(...breakagesOf(each, await codebase.withGrammars(() => search.importsOf(each)), lost ?? []));
    }
  }
  const lostExports = search.lostExports();
  const moved = search.vacated.filter(({ movedTo }) => movedTo && search.runs(movedTo));
  found.push(
    ...(await stillImported(search, lostExports.slice(0, MOST_DEFINITIONS), altered)),
    ...(await strandedImports(codebase, moved)),
  );
  const cutWords = new Set(finder.candidates.incomplete);
  search.allow(ALLOWANCE.importers);
  found.push(...(await stillUsedImports(search, found)));
  const unfinished = [
    ...[...cut, ...suspects.slice(MOST_DEFINITIONS)].map((each) => symbolOf(targetOf(each))),
    ...[vacated, lostExports]
      .map((all) => all.map(({ file }) => file))
      .flatMap((files) =>
        files.filter(({ path }, index) => index >= MOST_DEFINITIONS || cutWords.has(moduleWordOf(path))),
      )
      .map((file) => ({ file, name: baseName(file.path) })),
  ];
  return { found: sourceFirstAmong(found, query.inventory), unfinished, unparsed: [...search.unparsed] };
}
