import { resultOf } from '../../languages/symbols/terms.js';
import type { Finder } from './finder.js';
import type { Entity, Site } from './parsed-file.js';

const ACCESS = /^\s*(\.|::)\s*/;
/** Room for a line break and an indent between a type and its member. */
const LONGEST_ACCESS = 100;

/** The `member` in `Name.member`. */
function siteAfter({ parsed, index, name }: Site): Site | undefined {
  const end = index + name.length;
  const access = ACCESS.exec(parsed.textAt(end, LONGEST_ACCESS));
  return access ? parsed.siteAt(end + access[0].length) : undefined;
}

/**
 * Whether a site names a type only to get at a member that the change left alone, as `Util.UTF_8` does. One that makes
 * an instance uses the type, and so does any member once the type's own lines are touched.
 */
export function onlyQualifies({ resolver }: Finder, site: Site, target: Entity): boolean {
  if (target.declaration.kind !== 'type' || target.parsed.touched.has(target)) return false;
  const next = siteAfter(site);
  if (!next) return false;
  const member = resolver.meaningOf(next);
  if (member.is !== 'entity' || member.namesakes.some((each) => member.parsed.touched.has(each))) return false;
  return next.role !== 'call' || resolver.meaningOf({ parsed: next.parsed, means: resultOf(next.means) }) !== target;
}
