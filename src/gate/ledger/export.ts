import type { KeyObject } from 'node:crypto';
import { AdvisorError } from '../../platform/errors.js';
import { ledgerText, receiptsIn } from './chain.js';
import { type LedgerEntry, type Manifest, NO_HASH } from './schema.js';
import { signManifest } from './signing.js';

export interface ExportRequest {
  from?: number;
  to?: number;
  records: boolean;
  key?: KeyObject;
}

/** A manifest, then the receipts of a range, each companion followed by its record if records are wanted. */
export function exportLedger(
  entries: readonly LedgerEntry[],
  { from, to, records, key }: ExportRequest,
): { text: string; head: string } {
  const receipts = receiptsIn(entries);
  const [start = 1, end = 0] = [receipts[0]?.seq, receipts.at(-1)?.seq];
  const [first, last] = [from ?? 1, to ?? end];
  if ((from !== undefined || to !== undefined) && (first > last || last > end)) {
    throw new AdvisorError('usage', `The ledger has no range from ${first} to ${last}.`, `Its receipts end at ${end}.`);
  }
  const head = receipts[last - start]?.hash ?? NO_HASH;
  const anchor = receipts[first - start - 1] ?? null;
  const manifest: Manifest = {
    type: 'manifest',
    version: 1,
    first_seq: first,
    last_seq: last,
    anchor,
    head_hash: head,
  };
  const inRange = (seq: number): boolean => first <= seq && seq <= last;
  const lines = entries.filter((entry) =>
    entry.type === 'receipt' ? inRange(entry.seq) : records && inRange(entry.action_seq + 1),
  );
  return { text: ledgerText([key ? signManifest(manifest, key) : manifest, ...lines]), head };
}
