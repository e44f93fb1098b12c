import { readFileSync } from 'node:fs';
import { entriesFor, hashOf, ledgerText, type ReceiptProvenance, receiptsIn } from '../../gate/ledger/chain.js';
import { exportLedger } from '../../gate/ledger/export.js';
import { ledgerFolder, rescueLedger } from '../../gate/ledger/folder.js';
import { EntryFormat, type LedgerEntry, type Receipt } from '../../gate/ledger/schema.js';
import { verifyLedger } from '../../gate/ledger/verify.js';
import type { GateResult } from '../../gate/schema.js';
import { AdvisorError } from '../../platform/errors.js';
import type { Repository } from '../../platform/git/repository.js';
import { readJsonAs } from '../../platform/schema/read.js';
import { storing } from '../../platform/state/folder.js';
import { appendSegment, segmentPaths } from '../../platform/state/segments.js';
import { splitLines } from '../../platform/text.js';
import type { Host } from '../host.js';

function damaged(details: string[] = []): AdvisorError {
  return new AdvisorError(
    'ledger_damaged',
    'The stored ledger is damaged.',
    'Move its folder aside, to start a new chain. `doctor` names the folder.',
    details,
  );
}

function parseStored(segment: string): LedgerEntry[] {
  const entries = splitLines(segment).map((line) => readJsonAs(EntryFormat, line));
  if (entries.length > 0 && entries.every((entry) => entry !== undefined)) return entries;
  throw damaged();
}

function lastReceipt(segment: string): Receipt {
  const last = receiptsIn(parseStored(segment)).at(-1);
  if (last && hashOf(last) === last.hash) return last;
  throw damaged();
}

export async function appendToLedger(
  host: Host,
  repository: Repository,
  { result, provenance }: { result: GateResult; provenance: ReceiptProvenance[] },
): Promise<LedgerEntry[]> {
  let entries: LedgerEntry[] = [];
  await storing('ledger', async () => {
    await rescueLedger(repository);
    appendSegment(ledgerFolder(repository), (last) => {
      const previous = last === undefined ? undefined : lastReceipt(last);
      entries = entriesFor(result, provenance, new Date(host.now()).toISOString(), previous);
      return ledgerText(entries);
    });
  });
  return entries;
}

/** Throws unless the whole chain holds. */
export function readStoredLedger(host: Host, folder: string): LedgerEntry[] {
  const entries = segmentPaths(folder).flatMap((path) => {
    host.files.protect(path);
    return parseStored(readFileSync(path, 'utf8'));
  });
  const { faults } = verifyLedger(exportLedger(entries, { records: true }).text, { requireRecords: true });
  if (faults.length > 0) throw damaged(faults);
  return entries;
}
