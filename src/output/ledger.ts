import type { Verification } from '../gate/ledger/verify.js';
import { plural } from '../platform/text.js';
import type { Printable } from './printable.js';

export function exportRemark(head: string): string {
  return `Head: ${head}`;
}

export function verificationPage(verification: Verification): Printable {
  const { status, receipts, head, faults, unchecked } = verification;
  const lines =
    status === 'wrong'
      ? ['The ledger is wrong.', ...faults.map((fault) => `  - ${fault}`)]
      : [
          `The ledger holds: ${plural(receipts, 'receipt')}, head ${head}`,
          ...unchecked.map((each) => `Unchecked: ${each}.`),
        ];
  return { json: verification, lines };
}
