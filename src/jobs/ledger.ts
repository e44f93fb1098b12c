import type { KeyObject } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { entriesFor, hashOf, ledgerText, type Provenance, receiptsIn } from '../gate/ledger/chain.js';
import { exportLedger } from '../gate/ledger/export.js';
import { keptChainFolder, keptChainNames, ledgerFolder, rescueLedger } from '../gate/ledger/folder.js';
import { type Entry, EntryFormat, type Receipt } from '../gate/ledger/schema.js';
import { readKey } from '../gate/ledger/signing.js';
import { verifyLedger } from '../gate/ledger/verify.js';
import type { GateResult } from '../gate/schema.js';
import { AdvisorError } from '../platform/errors.js';
import { findRepository, type Repository } from '../platform/git/repository.js';
import { readJsonAs } from '../platform/schema/read.js';
import { storing } from '../platform/state/folder.js';
import { appendSegment, segmentPaths } from '../platform/state/segments.js';
import { KIB, MIB, plural, splitLines } from '../platform/text.js';
import type { EXPORT, VERIFY } from './flags.js';
import { deliver, eitherFormat, type Host, type Outcome } from './host.js';
import { type Parsed, usageError } from './options.js';

function damaged(details: string[] = []): AdvisorError {
  return new AdvisorError(
    'ledger_damaged',
    'The stored ledger is damaged.',
    'Move its folder aside, to start a new chain. `doctor` names the folder.',
    details,
  );
}

function parseStored(segment: string): Entry[] {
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
  { result, provenance }: { result: GateResult; provenance: Provenance[] },
): Promise<Entry[]> {
  let entries: Entry[] = [];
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
export function readStoredLedger(host: Host, folder: string): Entry[] {
  const entries = segmentPaths(folder).flatMap((path) => {
    host.files.protect(path);
    return parseStored(readFileSync(path, 'utf8'));
  });
  const { faults } = verifyLedger(exportLedger(entries, { records: true }).text, { requireRecords: true });
  if (faults.length > 0) throw damaged(faults);
  return entries;
}

async function keyFile(
  host: Host,
  path: string | undefined,
  kind: 'private' | 'public',
): Promise<KeyObject | undefined> {
  return path === undefined ? undefined : readKey(await host.files.readText(path, 'key', 16 * KIB), kind);
}

function chosenFolder(repository: Repository, worktree: string | undefined): string {
  if (worktree === undefined) return ledgerFolder(repository);
  const names = keptChainNames(repository);
  if (names.includes(worktree)) return keptChainFolder(repository, worktree);
  const remedy = names.length > 0 ? `Choose one of ${names.join(', ')}.` : 'Leave out --worktree.';
  throw usageError(`No worktree called ${worktree} has a chain of its own.`, remedy);
}

export async function exportCommand(host: Host, options: Parsed<typeof EXPORT>): Promise<Outcome> {
  const key = await keyFile(host, options['signing-key'], 'private');
  // A signature must never be put on a chain that does not hold.
  const entries = readStoredLedger(host, chosenFolder(await findRepository(host.directory), options.worktree));
  const { text, head } = exportLedger(entries, { ...options, key });
  return deliver(host, options.output, { text, isJson: true, remark: `Head: ${head}` });
}

export async function verify(host: Host, options: Parsed<typeof VERIFY>, [path = '']: string[]): Promise<Outcome> {
  const head = options['expected-head']?.toLowerCase();
  if (head !== undefined && !/^[a-f0-9]{64}$/.test(head)) throw usageError('--expected-head must be 64 hex digits.');
  const expected = {
    head,
    key: await keyFile(host, options['public-key'], 'public'),
    from: options.from,
    requireRecords: options['require-advisor-records'],
  };
  const verification = verifyLedger(await host.files.readText(path, 'ledger', 256 * MIB), expected);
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
