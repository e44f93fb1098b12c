import { isComment } from '../../languages/lines.js';
import { memberOf } from '../../languages/symbols/terms.js';
import { memoizeWeakly } from '../../platform/collections.js';
import { addedLines, lineBefore, removedLines } from '../../platform/ranges.js';
import type { Codebase } from '../../repository/symbols/codebase.js';
import { isFound, type Meaning } from '../../repository/symbols/meaning.js';
import {
  type Entity,
  keyOf,
  ownerOf,
  type ParsedFile,
  type Site,
  symbolOf,
} from '../../repository/symbols/parsed-file.js';
import { Resolver } from '../../repository/symbols/resolver.js';
import { occurrencesOf, WORDS } from '../../repository/symbols/words.js';
import type { Edit } from '../edit.js';
import { addedLinesOf, fullNameOf } from '../edited-symbols.js';

/** A definition that a file no longer has. */
export interface Removal {
  entity: Entity;
  /** The file as it is now. */
  parsed: ParsedFile;
  edit: Edit;
}

const addedLineSet = memoizeWeakly((edit: Edit) => new Set(addedLinesOf(edit)));
const hunksByOldLine = memoizeWeakly(
  ({ hunks }: Edit) => new Map(hunks.flatMap((hunk) => removedLines(hunk).map((line) => [line, hunk] as const))),
);

/** An outline also loses a definition whose own line stays, as when the module around it is read another way. */
export function lostItsLine({ entity, edit }: Removal): boolean {
  return hunksByOldLine(edit).has(symbolOf(entity).nameLine);
}

/**
 * Whether the file may still supply the name in a way that is not followed: from a new import, a namespace, a macro, a string for a
 * lookup at run time, or code that did not parse.
 */
export function mayStillSupply({ entity, parsed, edit }: Removal): boolean {
  const isDamaged = parsed.file.syntax()?.hasError === true;
  return occurrencesOf(parsed.file, entity.declaration.name).some(({ index, before, after }) => {
    if (isComment(before)) return false;
    if (isDamaged && parsed.reader.mayDeclare(before, after)) return true;
    if (!addedLineSet(edit).has(parsed.lineAt(index))) return false;
    const role = parsed.siteAt(index)?.role;
    // After a keyword it is declared, even where a macro makes that look like a use.
    return !role || role === 'import' || (before.trim() !== '' && parsed.reader.mayDeclare(before, after));
  });
}

/** Whether a base of its type has the member too or may have it, or the type passes unknown members on to another. */
export function mayBeInherited(resolver: Resolver, { entity, parsed }: Removal): boolean {
  const owner = parsed.top().named(ownerOf(entity) ?? '')[0]?.declaration;
  if (owner?.kind !== 'type') return false;
  const lookUp = (name: string): Meaning => resolver.meaningOf({ parsed, means: memberOf(owner.holds, name) });
  const meaning = lookUp(keyOf(entity));
  return isFound(meaning) || meaning.is === 'unknown' || (parsed.reader.forwarders ?? []).map(lookUp).some(isFound);
}

/** The new definition whose first line is the old one's, with another name. */
export function successorOf({ entity, parsed, edit }: Removal): Entity | undefined {
  const old = symbolOf(entity);
  const hunk = hunksByOldLine(edit).get(old.nameLine);
  const known = new Set(entity.parsed.outline().map(fullNameOf));
  const head = old.file.lines[old.nameLine - 1];
  const fitting = (hunk ? addedLines(hunk) : []).flatMap((line) =>
    parsed.holdersOf(line).filter((each) => {
      const { name, nameLine, kind } = symbolOf(each);
      if (nameLine !== line || kind !== old.kind || ownerOf(each) !== old.owner) return false;
      const asItWas = parsed.file.lines[line - 1]?.replace(WORDS, (word) => (word === name ? old.name : word));
      return asItWas === head && !known.has(fullNameOf(each));
    }),
  );
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** The files as they were before the change. It tells what a name meant whose way now ends nowhere, as at a barrel. */
export class Past {
  private readonly resolver: Resolver;

  constructor(
    private readonly codebase: Codebase,
    private readonly edits: ReadonlyMap<string, Edit>,
  ) {
    this.resolver = new Resolver(codebase);
  }

  private meaningOf({ parsed, index, line, name }: Site): Meaning | undefined {
    const edit = this.edits.get(parsed.file.path);
    const old = this.codebase.read(edit?.before ?? parsed.file);
    // A line that the change wrote has no past, so it is read as it stands, among the old files.
    const site =
      edit && !addedLineSet(edit).has(line)
        ? old?.sitesOn(lineBefore(line, edit.hunks)).find((each) => each.name === name)
        : this.codebase.read(parsed.file)?.siteAt(index);
    return site && this.resolver.meaningOf(site);
  }

  meant(site: Site, target: Entity): boolean {
    const meaning = this.meaningOf(site);
    return (
      meaning?.is === 'entity' &&
      meaning.parsed.file === target.parsed.file &&
      fullNameOf(meaning) === fullNameOf(target)
    );
  }
}
