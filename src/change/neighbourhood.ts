import { groupBy, rankBy, unique } from '../platform/collections.js';
import { KIB } from '../platform/text.js';
import type { Inventory } from '../repository/inventory.js';
import type { SourceFile } from '../repository/source-file.js';
import { Codebase } from '../repository/symbols/codebase.js';
import { edgeOf, Finder, isResolved, type Link, pathOf } from '../repository/symbols/finder.js';
import type { Neighbourhood } from '../repository/symbols/model.js';
import { type Entity, type ParsedFile, type Site, symbolOf } from '../repository/symbols/parsed-file.js';
import { testsReaching } from '../repository/symbols/reach.js';
import { kinOf } from '../repository/symbols/relatives.js';
import { bestFirst, isInTest, usersOf } from '../repository/symbols/users.js';
import type { Edit } from './edit.js';
import { addedLinesOf, removedFrom, touchedIn } from './touched.js';

/** Parsing is the main cost, so each step may parse only so much. What an earlier step parsed is free. */
const BYTES = {
  edited: 2048 * KIB,
  used: 600 * KIB,
  users: 400 * KIB,
  leftBehind: 300 * KIB,
  leads: 100 * KIB,
  tests: 200 * KIB,
};
/** Far more than the prompts of one change can show. */
const MOST_ADDED_LINES = 4000;
const MOST_FOLLOWED = 40;
const MOST_LEADS = 20;
const LEFT_BEHIND = { enough: 20, mostFiles: 20 };
const KIND_ORDER = ['function', 'type', 'value', 'field'];

interface EditedFile {
  file: SourceFile;
  edit: Edit;
}

interface ReadEdit {
  parsed: ParsedFile;
  added: ReadonlySet<number>;
  touched: Entity[];
  isTest: boolean;
}

function readEdits(finder: Finder, edited: readonly EditedFile[]): ReadEdit[] {
  const { codebase } = finder;
  codebase.allow(BYTES.edited);
  return edited.flatMap(({ file, edit }) => {
    const parsed = codebase.parse(file.path);
    if (!parsed) return [];
    parsed.removed = removedFrom(codebase, parsed, edit);
    const isTest = codebase.inventory.listedKind(file.path) === 'test';
    return { parsed, added: new Set(addedLinesOf(edit)), touched: touchedIn(parsed, edit), isTest };
  });
}

function sitesAdded(edits: readonly ReadEdit[]): Site[] {
  const lines = edits.flatMap(({ parsed, added }) => Array.from(added, (line) => ({ parsed, line })));
  return lines.slice(0, MOST_ADDED_LINES).flatMap(({ parsed, line }) => parsed.sitesOn(line));
}

/** What the added lines are resolved to, and the uses of which only the name is known. */
function resolveAdded(finder: Finder, sites: readonly Site[]): { links: Link[]; leads: Site[] } {
  const meanings = sites.map((site) => ({ site, meaning: finder.resolver.meaningOf(site) }));
  const doubted = meanings.filter(({ site, meaning }) => site.role !== 'import' && finder.isLead(site, meaning));
  const byName = groupBy(
    rankBy(doubted, ({ site }) => Number(site.role === 'call')),
    ({ site }) => site.name,
  );
  return {
    links: meanings.flatMap(({ site, meaning }) => finder.linksFrom(site, meaning)),
    leads: [...byName.values()].slice(0, MOST_LEADS).flatMap(([first]) => first?.site ?? []),
  };
}

/** The most telling of these, as many as are followed. The others' names are marked as incomplete. */
function toFollow(finder: Finder, entities: readonly Entity[]): Entity[] {
  const ranked = rankBy(entities, ({ declaration }) => -KIND_ORDER.indexOf(declaration.kind));
  for (const { declaration } of ranked.slice(MOST_FOLLOWED)) finder.incomplete.add(declaration.name);
  return ranked.slice(0, MOST_FOLLOWED);
}

function leftBehindBy(finder: Finder, removed: Entity): Link[] {
  return bestFirst(finder.usesOf(removed, { ...LEFT_BEHIND, inFile: () => true, counts: () => true }));
}

const resolvedFirst = <T extends Pick<Link, 'certainty'>>(items: readonly T[]): T[] =>
  rankBy(items, (item) => Number(isResolved(item)));

/** `edited` holds the changed source and test files, the most important first. A deleted file is an empty one. */
export async function readNeighbourhood(inventory: Inventory, edited: readonly EditedFile[]): Promise<Neighbourhood> {
  const codebase = new Codebase(
    inventory,
    edited.map(({ file }) => file),
  );
  const finder = new Finder(codebase);
  await codebase.prepare(edited.flatMap(({ file, edit }) => [file.path, edit.before.path]));
  const within = <T>(bytes: number, step: () => T): Promise<T> => {
    codebase.allow(bytes);
    return codebase.withGrammars(step);
  };

  const edits = readEdits(finder, edited);
  const paths = edits.map(({ parsed }) => parsed.file.path);
  const addedTo = new Map(edits.map(({ parsed, added }) => [parsed, added]));
  const isOld = ({ parsed, line }: Site): boolean => !addedTo.get(parsed)?.has(line);
  const removed = edits.flatMap(({ parsed }) => parsed.removed);
  const changed = toFollow(
    finder,
    edits.flatMap(({ touched, isTest }) => (isTest ? [] : touched)),
  );
  const gone = toFollow(finder, removed);

  const sites = sitesAdded([...edits.filter(({ isTest }) => !isTest), ...edits.filter(({ isTest }) => isTest)]);
  const { links, leads } = await within(BYTES.used, () => resolveAdded(finder, sites));
  const live = links.filter(({ target }) => codebase.open(pathOf(target)) === target.parsed.file);
  const written = unique(
    live.filter(({ site }) => site.role === 'write' && !isInTest(finder, site)).map(({ target }) => target),
  );
  const followed = toFollow(finder, unique([...changed, ...written]));
  await finder.search([...finder.wordsFor([...followed, ...gone]), ...leads.map(({ name }) => name)], paths);

  const kin = await within(BYTES.leads, () => new Map(changed.map((method) => [method, kinOf(finder, method)])));
  const standInsOf = (method: Entity): Entity[] =>
    (kin.get(method) ?? []).flatMap(({ entity, relation }) => (relation === 'overridden' ? [entity] : []));
  const users = await within(BYTES.users, () =>
    followed.flatMap((target) => usersOf(finder, target, { counts: isOld, standIns: standInsOf(target) })),
  );
  const leftBehind = await within(BYTES.leftBehind, () => gone.flatMap((target) => leftBehindBy(finder, target)));
  const guessed = await within(BYTES.leads, () => leads.flatMap((site) => finder.namesakesOf(site)));
  codebase.allow(BYTES.tests);
  const tests = await testsReaching(
    finder,
    changed.filter(({ declaration }) => declaration.kind !== 'field'),
  );

  return {
    touched: edits.flatMap(({ touched }) => touched.map(symbolOf)),
    removed: removed.map(symbolOf),
    used: resolvedFirst([...live, ...guessed]).map(edgeOf),
    users: resolvedFirst(users).map(edgeOf),
    leftBehind: resolvedFirst(leftBehind).map(edgeOf),
    relatives: resolvedFirst(
      [...kin].flatMap(([method, found]) =>
        found.map(({ entity, ...rest }) => ({ symbol: symbolOf(entity), of: symbolOf(method), ...rest })),
      ),
    ),
    tests: resolvedFirst(tests),
    incomplete: finder.incomplete,
  };
}
