import type { KeyObject } from 'node:crypto';
import { MOST_FAULTS } from '../../platform/complaint.js';
import { canonicalJson, digestOf } from '../../platform/digest.js';
import { jsonLines } from '../../platform/json.js';
import { readAs } from '../../platform/schema/read.js';
import { plural } from '../../platform/text.js';
import { RESERVED_ACTION, RESERVED_SERVICE } from '../reserved-names.js';
import { hashOf } from './chain.js';
import {
  type AdvisorRecord,
  COMPANION,
  IDENTITY,
  type Line,
  LineFormat,
  type Manifest,
  NO_HASH,
  type Receipt,
  WAIVER,
} from './schema.js';
import { publicKeyText, signatureHolds } from './signing.js';

const MOST_LINE_LENGTH = 65_536;

export interface Expectation {
  head?: string;
  key?: KeyObject;
  /** Where the range should start. A head alone cannot tell a range from a ledger whose start was cut off. */
  from?: number;
  requireRecords: boolean;
}

export interface Verification {
  /** `unchecked` means that something asked for could not be checked. It says nothing against the ledger. */
  status: 'valid' | 'wrong' | 'unchecked';
  receipts: number;
  head: string | null;
  faults: string[];
  unchecked: string[];
}

function parseLine(text: string): Line | 'newer' | undefined {
  try {
    const value = text.length <= MOST_LINE_LENGTH ? JSON.parse(text) : undefined;
    if (value?.version > 1) return 'newer';
    // Only the one spelling is taken, so no edit of the text can leave its meaning the same.
    const line = readAs(LineFormat, value);
    return line && canonicalJson(line) === text ? line : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function identityFault({ identity, service, action, waiver }: Receipt): string | undefined {
  const reserved = [COMPANION, WAIVER].find((each) => each.identity === identity);
  const holds = reserved
    ? reserved.service === service && reserved.action === action
    : !RESERVED_SERVICE.test(service) && !RESERVED_ACTION.test(action);
  return holds && (waiver !== undefined) === (identity === IDENTITY.waiver)
    ? undefined
    : 'it uses a reserved name under the wrong identity';
}

function linkFault(receipt: Receipt, previous: Receipt | null): string | undefined {
  if (receipt.seq !== (previous?.seq ?? 0) + 1)
    return `its number is ${receipt.seq}, where ${(previous?.seq ?? 0) + 1} is due`;
  if (receipt.prev_hash !== (previous?.hash ?? NO_HASH)) return 'it does not link to the receipt before it';
  if (receipt.identity === IDENTITY.advisor && previous?.identity !== IDENTITY.gate)
    return "it is a companion that follows no action's receipt";
  return hashOf(receipt) === receipt.hash ? identityFault(receipt) : 'it does not match its own hash';
}

function isBound(record: AdvisorRecord, companion: Receipt, action: Receipt | null): boolean {
  return (
    companion.params_sha256 === digestOf(record) &&
    record.action_seq === action?.seq &&
    record.action_hash === action.hash &&
    record.params_sha256 === action.params_sha256
  );
}

function checkChain(
  manifest: Manifest,
  lines: readonly (readonly [number, Line])[],
): { faults: string[]; receipts: number; unbound: number; bound: number } {
  const faults: string[] = [];
  const tally = { receipts: 0, unbound: 0, bound: 0 };
  let [before, previous]: (Receipt | null)[] = [null, manifest.anchor];
  let awaitsRecord = false;
  for (const [number, line] of lines) {
    let fault: string | undefined = line.type === 'manifest' ? 'it is a second manifest' : undefined;
    if (line.type === 'record') {
      if (awaitsRecord && previous && isBound(line, previous, before ?? null))
        [tally.unbound, tally.bound] = [tally.unbound - 1, tally.bound + 1];
      else fault = 'this record is not bound to the companion before it, and to its action';
    }
    awaitsRecord = line.type === 'receipt' && line.identity === IDENTITY.advisor;
    if (line.type === 'receipt') {
      fault = linkFault(line, previous ?? null);
      [before, previous] = [previous, line];
      tally.receipts++;
      if (awaitsRecord) tally.unbound++;
    }
    if (fault) faults.push(`line ${number}: ${fault}`);
  }
  const { anchor, first_seq, last_seq, head_hash } = manifest;
  if (first_seq !== (anchor?.seq ?? 0) + 1 || (anchor && hashOf(anchor) !== anchor.hash))
    faults.push("the manifest's anchor does not lead into its range");
  if (last_seq !== (previous?.seq ?? 0) || head_hash !== (previous?.hash ?? NO_HASH))
    faults.push('the receipts do not end where the manifest says');
  return { faults, ...tally };
}

/** Stops early in a file that is no ledger at all. */
function readLines(text: string): [number, ReturnType<typeof parseLine>][] {
  const lines: [number, ReturnType<typeof parseLine>][] = [];
  let garbled = 0;
  for (const [number, line] of jsonLines(text)) {
    const parsed = parseLine(line);
    lines.push([number, parsed]);
    if (typeof parsed !== 'object' && ++garbled === MOST_FAULTS) break;
  }
  return lines;
}

/** Offline, and pure. */
export function verifyLedger(text: string, expected: Expectation): Verification {
  const written = readLines(text);
  const result = (
    faults: string[],
    unchecked: string[],
    isOpen: boolean,
    receipts = 0,
    head: string | null = null,
  ): Verification => ({
    status: faults.length > 0 ? 'wrong' : isOpen ? 'unchecked' : 'valid',
    receipts,
    head,
    faults: faults.slice(0, MOST_FAULTS),
    unchecked,
  });
  if (written[0]?.[1] === 'newer') return result([], ['the ledger is in a format newer than this release reads'], true);
  const lines = written.flatMap(([number, line]) => (typeof line === 'object' ? [[number, line] as const] : []));
  const garbled = written.flatMap(([number, line]) =>
    typeof line === 'object' ? [] : `line ${number}: it is not a ledger line as one is written`,
  );
  const manifest = lines[0]?.[1];
  if (garbled.length > 0 || manifest?.type !== 'manifest')
    return result(garbled.length > 0 ? garbled : ['it does not start with a manifest'], [], false);

  const { faults, receipts, unbound, bound } = checkChain(manifest, lines.slice(1));
  const { signature, head_hash, first_seq } = manifest;
  const isVouchedFor = expected.key !== undefined && signature?.public_key === publicKeyText(expected.key);
  const from = expected.from ?? (expected.head && !isVouchedFor ? 1 : first_seq);
  if (signature && !signatureHolds(manifest)) faults.push("the manifest's signature does not hold");
  if (signature && expected.key && !isVouchedFor) faults.push('the manifest was signed with another key');
  if (expected.head && expected.head !== head_hash) faults.push('its head is not the expected one');
  if (first_seq !== from) faults.push(`it starts at ${first_seq}, not at ${from}; pass --from for a range`);
  const withoutRecord = `${plural(unbound, 'companion has', 'companions have')} no record`;
  if (unbound > 0 && (expected.requireRecords || bound > 0)) faults.push(withoutRecord);
  const unsigned = expected.key !== undefined && !signature;
  const unchecked = [
    ...(unsigned ? ['a key was given, but the manifest is not signed'] : []),
    ...(!expected.head && !expected.key
      ? ['with no expected head or key, a ledger that was rewritten whole would pass too']
      : []),
    ...(unbound > 0 ? [`${withoutRecord}, so the binding is unchecked; export with --records`] : []),
  ];
  return result(faults, unchecked, unsigned, receipts, head_hash);
}
