import { isBesideProduct } from '../languages/kind.js';
import { type Definition, qualifiedName } from '../languages/syntax/definitions.js';
import { holdsTests } from '../languages/test-forms.js';
import { groupBy, rankBy } from '../platform/collections.js';
import { contains } from '../platform/ranges.js';
import { isResolved } from '../repository/symbols/links.js';
import type { CodeSymbol, Neighbourhood, TestReach, Use } from '../repository/symbols/model.js';
import { bodyText } from './body.js';
import type { EditedDefinition } from './check.js';

/** An edited definition, with some of the code that depends on it. Every link is resolved. */
export interface Surrounded {
  path: string;
  name: string;
  definition: Definition;
  /** Lines of the product that the change did not write, those of other files first. */
  users: readonly Use[];
  /** One for each file. */
  tests: readonly TestReach[];
}

/** The author of an edit has its only caller in mind. */
const FEWEST_USES = 2;

const keyOf = ({ file, nameLine }: Pick<CodeSymbol, 'file' | 'nameLine'>): string => `${nameLine} ${file.path}`;

/** A function between them may call it only in cases that the test never meets. */
const isDirect = ({ through }: TestReach): boolean => through.length === 0;

/** Those that several places use, in other files too, in the order given. A type's uses do not run its edit. */
export function surround(definitions: readonly EditedDefinition[], { users, tests }: Neighbourhood): Surrounded[] {
  const usersByTarget = groupBy(users.filter(isResolved), ({ target }) => keyOf(target));
  const testsByTarget = groupBy(tests.filter(isResolved), ({ target }) => keyOf(target));
  return definitions.flatMap(({ of: { file, edit }, before, after }) => {
    if (!before || !after || after.definition.kind === 'type') return [];
    // A call that a new signature breaks is a finding. Annotations and overload stubs change nothing for a caller.
    if (bodyText(edit.before, before) === bodyText(file, after)) return [];
    const { definition } = after;
    const key = keyOf({ file, nameLine: definition.nameLine });
    const isIt = ({ target }: { target: CodeSymbol }): boolean => definition.name.endsWith(target.name);
    const uses = (usersByTarget.get(key) ?? [])
      .filter(isIt)
      .map(({ use }) => use)
      .filter((use) => use.file.path !== file.path || !contains(definition, use.line))
      .filter((use) => !isBesideProduct(use.file.path))
      .filter(({ role }) => role === 'call' || definition.kind === 'value');
    const isElsewhere = (use: Use): boolean => use.file.path !== file.path;
    if (uses.length < FEWEST_USES || !uses.some(isElsewhere)) return [];
    const reaches = (testsByTarget.get(key) ?? []).filter(
      (reach) => isIt(reach) && isDirect(reach) && holdsTests(reach.use.file.path, reach.use.file.text()),
    );
    const byFile = groupBy(reaches, ({ use }) => use.file.path);
    return {
      path: file.path,
      name: qualifiedName(definition),
      definition,
      users: rankBy(uses, (use) => Number(isElsewhere(use))),
      tests: [...byFile.values()].flatMap((each) => each.slice(0, 1)),
    };
  });
}
