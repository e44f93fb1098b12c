import { unique } from '../../../platform/collections.js';
import { byteOrder, sha256 } from '../../../platform/digest.js';
import type { Commit } from '../../../platform/git/log.js';
import { isStrong, partnersOf } from '../../history/cochange.js';
import type { Relationship } from '../hotspots.js';

const KIND = 'temporal_coupling_edge';
const FEWEST_TOGETHER = 3;

/** Pairs of code files that changed together, for these files or for all. */
export function coChangeRelationships(
  commits: readonly Commit[],
  isCode: (path: string) => boolean,
  paths: readonly string[] = unique(commits.flatMap((commit) => commit.paths)),
): Relationship[] {
  const found = new Map<string, Relationship>();
  for (const path of paths.filter(isCode)) {
    for (const partner of partnersOf(path, commits)) {
      if (partner.together < FEWEST_TOGETHER || !isCode(partner.path)) continue;
      const ends: [string, string] = byteOrder(path, partner.path) < 0 ? [path, partner.path] : [partner.path, path];
      const id = `${KIND}-${sha256(ends.join('\0')).slice(0, 12)}`;
      const supported = isStrong(partner) || found.get(id)?.supported === true;
      found.set(id, { id, kind: KIND, paths: ends, supported, supportCount: partner.together });
    }
  }
  return [...found.values()].sort(
    (left, right) => right.supportCount - left.supportCount || byteOrder(left.id, right.id),
  );
}
