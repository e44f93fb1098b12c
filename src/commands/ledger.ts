import type { KeyObject } from 'node:crypto';
import * as v from 'valibot';
import { AdvisorError } from '../core/errors.js';
import { KIB, MIB, plural, splitLines } from '../core/text.js';
import type { GateResult } from '../gate/schema.js';
import { entriesFor, hashOf, ledgerText, type Provenance, receiptsIn } from '../ledger/chain.js';
import { exportLedger } from '../ledger/export.js';
import { type Entry, type Receipt, ReceiptSchema, RecordSchema } from '../ledger/schema.js';
import { readKey } from '../ledger/signing.js';
import { verifyLedger } from '../ledger/verify.js';
import { appendSegment, readSegments } from '../store/segments.js';
import { stateFolder } from '../store/state.js';
import { readInputText } from '../system/files.js';
import { findRepository, type Repository } from '../system/repository.js';
import type { EXPORT, VERIFY } from './flags.js';
import { deliver, eitherFormat, type Host, hostPath, type Outcome } from './host.js';
import { type Parsed, usageError } from './options.js';

const StoredSchema = v.array(v.pipe(v.string(), v.parseJson(), v.union([ReceiptSchema, RecordSchema])));

function damaged(details: string[] = []): AdvisorError {
  return new AdvisorError(
    'ledger_damaged',
    'The stored ledger is damaged.',
    'Move the ledger folder of the state aside, to start a new chain. `doctor` names the state folder.',
    details,
  );
}

function parseStored(segment: string): Entry[] {
  const parsed = v.safeParse(StoredSchema, splitLines(segment));
  if (parsed.success) return parsed.output;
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
  { result, provenance }: { result: GateResult; provenance: Provenance[] },
): Promise<Entry[]> {
  let entries: Entry[] = [];
  await appendSegment(stateFolder(repository), (last) => {
    entries = entriesFor(
      result,
      provenance,
      new Date(host.now()).toISOString(),
      last === undefined ? undefined : lastReceipt(last),
    );
    return ledgerText(entries);
  });
  return entries;
}

function keyFile(host: Host, path: string | undefined, kind: 'private' | 'public'): KeyObject | undefined {
  return path === undefined ? undefined : readKey(readInputText(hostPath(host, path), 'key', 16 * KIB), kind);
}

export async function exportCommand(host: Host, options: Parsed<typeof EXPORT>): Promise<Outcome> {
  const key = keyFile(host, options['signing-key'], 'private');
  const entries = readSegments(stateFolder(await findRepository(host.directory))).flatMap(parseStored);
  // A signature must never be put on a chain that does not hold.
  const { faults } = verifyLedger(exportLedger(entries, { records: true }).text, { requireRecords: true });
  if (faults.length > 0) throw damaged(faults);
  const { text, head } = exportLedger(entries, { ...options, key });
  return deliver(host, options.output, { text, isJson: true, remark: `Head: ${head}` });
}

export function verify(host: Host, options: Parsed<typeof VERIFY>, [path = '']: string[]): Outcome {
  const head = options['expected-head']?.toLowerCase();
  if (head !== undefined && !/^[a-f0-9]{64}$/.test(head)) throw usageError('--expected-head must be 64 hex digits.');
  const expected = {
    head,
    key: keyFile(host, options['public-key'], 'public'),
    from: options.from,
    requireRecords: options['require-advisor-records'],
  };
  const verification = verifyLedger(readInputText(hostPath(host, path), 'ledger', 256 * MIB), expected);
  const { status, receipts, faults, unchecked } = verification;
  if (status === 'unchecked')
    throw new AdvisorError(
      'ledger_unchecked',
      'The ledger could not be checked. That does not mean that it is wrong.',
      'Get a signed export, or a newer release.',
      unchecked,
    );
  const lines =
    status === 'wrong'
      ? ['The ledger is wrong.', ...faults.map((fault) => `  - ${fault}`)]
      : [
          `The ledger holds: ${plural(receipts, 'receipt')}, head ${verification.head}`,
          ...unchecked.map((each) => `Unchecked: ${each}.`),
        ];
  return { ...eitherFormat(options.format, verification, lines), failed: status === 'wrong' };
}
