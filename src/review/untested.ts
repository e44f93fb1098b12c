import { isBesideProduct } from '../languages/kind.js';
import { familyOf, languageOf } from '../languages/registry.js';
import { branchDepth } from '../languages/syntax/branch-depth.js';
import { type Definition, qualifiedName } from '../languages/syntax/definitions.js';
import { groupBy } from '../platform/collections.js';
import { ancestorsOf, inFolder, isWithin } from '../platform/paths.js';
import { listSome } from '../platform/text.js';
import type { Inventory } from '../repository/inventory.js';
import type { SourceFile } from '../repository/source-file.js';
import { type PlacedFunction, unreachedAmong } from '../repository/symbols/unreached.js';
import { codeOnLine } from '../rules/support/finding.js';
import { bodyOf, bodyText } from './body.js';
import type { Check, CheckFinding, EditedDefinition, ReviewedChange } from './check.js';

/** Each is a word in a search of the whole repository. */
const MOST_ASKED = 20;
const MOST_NAMED = 4;
const DEPTH_OF_A_GUARD = 1;
/** In lines of code below the signature. */
const LONGEST_TRIVIAL_BODY = 10;
/** Nobody expects tests for these, wherever they are. */
const TOOLING = /(^|\/)([._]?(scripts?|tools)\/|bench(marks?)?([._-][\w.-]*)?$)/;

const nameOf = ({ definition }: PlacedFunction): string => `\`${qualifiedName(definition)}\``;

/** It may run through an interface, an operator or a base class, where nothing writes its name. */
const isPublicMethod = ({ owner, isExported }: Definition): boolean => Boolean(owner && isExported);

/** A new option, setter or wrapper for other projects to call. The diff shows it whole, and it can break no old use. */
function isPlainNewApi({ file, definition }: PlacedFunction, { definitions }: ReviewedChange): boolean {
  const root = file.syntax();
  const isNew = definitions.some(({ before, after }) => !before && after?.definition === definition);
  return isNew && !!definition.isExported && !!root && branchDepth(root, definition).depth <= DEPTH_OF_A_GUARD;
}

/** A new getter, constructor or wrapper. It decides nothing, so a test could only repeat it. */
function isTrivial({ of: { file }, before, after }: EditedDefinition): boolean {
  const root = file.syntax();
  if (before || !after || !root) return false;
  return branchDepth(root, after.definition).depth === 0 && bodyOf(file, after).size <= LONGEST_TRIVIAL_BODY;
}

/** A project without any test, such as a site in a library's repository, has chosen that. */
function isInTestedProject(file: SourceFile, inventory: Inventory): boolean {
  if (file.definitions().some(({ isInlineTest }) => isInlineTest)) return true;
  const { path } = file;
  const { entries } = inventory.worktree;
  const manifests = languageOf(path)?.files?.manifests ?? [];
  const project = ancestorsOf(path).find((folder) => manifests.some((name) => entries.has(inFolder(folder, name))));
  return inventory.testsOfFamily(familyOf(path)).some((test) => isWithin(project ?? '.', test));
}

function askedAbout({ of: { file }, before, after }: EditedDefinition, change: ReviewedChange): PlacedFunction[] {
  if (!after || isBesideProduct(file.path) || TOOLING.test(file.path)) return [];
  const { definition } = after;
  // Its tests may be among the code that still has its old name, and the broken use is the finding.
  if (
    change.breakages.some((each) => each.after?.file.path === file.path && each.after.nameLine === definition.nameLine)
  )
    return [];
  // Of public methods, only a new one that came without tests is asked about.
  const mayServeInterface = isPublicMethod(definition) && (before || change.editsTests);
  const isReached = change.neighbourhood.tests.some(
    ({ target }) => target.file.path === file.path && target.nameLine === definition.nameLine,
  );
  return !isReached && !mayServeInterface && isInTestedProject(file, change.inventory) ? [{ file, definition }] : [];
}

/** A function that is only moved, renamed or annotated is as tested as it was. */
function withNewCode(definitions: readonly EditedDefinition[]): EditedDefinition[] {
  const oldBodies = new Set(definitions.flatMap(({ of, before }) => (before ? bodyText(of.edit.before, before) : [])));
  return definitions.filter(({ of, after }) => after && !oldBodies.has(bodyText(of.file, after)));
}

async function find(change: ReviewedChange): Promise<CheckFinding[]> {
  const asked = withNewCode(change.definitions)
    .filter((each) => !isTrivial(each))
    .flatMap((each) => askedAbout(each, change));
  const unreached = await unreachedAmong(change.inventory, asked.slice(0, MOST_ASKED));
  // One that leads to another file's is named in that file's finding.
  const isNamedElsewhere = ({ file, definition }: PlacedFunction): boolean =>
    [...unreached].some(
      ([other, leads]) => other.file !== file && leads.some((each) => each.definition === definition),
    );
  const named = [...unreached.keys()].filter((each) => !isNamedElsewhere(each));
  return [...groupBy(named, ({ file }) => file)].flatMap(([file, functions]) => {
    const [place, ...related] = functions.map(({ definition }) => ({ path: file.path, line: definition.nameLine }));
    const own = new Set(functions.map(nameOf));
    const callers = new Set(
      functions.flatMap((each) => unreached.get(each)?.map(nameOf) ?? []).filter((name) => !own.has(name)),
    );
    const them = functions.length > 1 ? 'them' : 'it';
    const rest =
      callers.size > 0
        ? `or the code that leads to ${them} (${listSome([...callers], MOST_NAMED)})`
        : `and no other code here names ${them}`;
    const isBackground = functions.every((each) => isPublicMethod(each.definition) || isPlainNewApi(each, change));
    // That nothing here calls a hook or a new API would only make it look dead.
    const message = `No test names ${listSome([...own], MOST_NAMED)}${isBackground && callers.size === 0 ? '' : `, ${rest}`}.`;
    const edited = change.definitions.find(({ after }) => after?.definition === functions[0]?.definition);
    const before = codeOnLine(edited?.of.edit.before, edited?.before?.definition.nameLine);
    return { place, message, isBackground, before, after: codeOnLine(file, place?.line), related, evidence: 'weak' };
  });
}

/** A changed function that no test reaches, where the mentions of its name show that. */
export const untested: Check = { id: 'untested', find };
