import { CORE_ID, CORE_PACK } from '../../context/core-pack.js';
import type { Pack } from '../../context/policy-types.js';
import { byteOrder, canonicalJson, sha256 } from '../../platform/digest.js';
import { jsonText } from '../../platform/json.js';
import type { LockEntry } from './schema.js';

/** git-slop calls every third-party pack "user-cache", and compares the word. */
export function lockEntry({ id, version, contentDigest, entrypoints }: Pack): LockEntry {
  return {
    id,
    version,
    schema_version: 1,
    source_type: id === CORE_ID ? 'built-in' : 'user-cache',
    source_revision: contentDigest,
    content_digest: contentDigest,
    entrypoints: entrypoints.map(({ path, text }) => ({ path, sha256: sha256(text) })),
  };
}

export function resolutionDigest(entries: readonly LockEntry[]): string {
  return sha256(JSON.stringify(entries));
}

/** Each tool words its own core pack. A core entry that is there is kept as it is, so the lock still suits git-slop. */
export function lockText(entries: readonly LockEntry[]): string {
  const core = entries.find(({ id }) => id === CORE_ID) ?? lockEntry(CORE_PACK);
  const packs = [
    core,
    ...entries.filter(({ id }) => id !== CORE_ID).sort((left, right) => byteOrder(left.id, right.id)),
  ];
  return jsonText(
    JSON.parse(canonicalJson({ packs, resolution_digest: resolutionDigest(packs), schema_version: 1 })),
    2,
  );
}
