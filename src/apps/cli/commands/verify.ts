import type { Host } from '../../../jobs/host.js';
import { verifyLedgerFile } from '../../../jobs/ledger/verify.js';
import { verificationPage } from '../../../output/ledger.js';
import { usageError } from '../../../platform/errors.js';
import { FORMAT, SHA256_HEX, sequence } from '../../shared/flags.js';
import type { Parsed } from '../../shared/options.js';
import { text, toggle } from '../../shared/options.js';
import type { Outcome } from '../../shared/outcome.js';
import { eitherFormat } from '../../shared/outcome.js';

export const options = {
  'expected-head': text('SHA256', 'The hash that the last receipt must have'),
  'public-key': text('FILE', 'The Ed25519 key that must have signed the manifest'),
  from: sequence('The receipt that the file must start with (default with a head: 1)'),
  'require-advisor-records': toggle("Fail if an advisor's receipt lacks its record"),
  ...FORMAT,
};

export async function run(host: Host, given: Parsed<typeof options>, [ledgerFile = '']: string[]): Promise<Outcome> {
  const head = given['expected-head']?.toLowerCase();
  if (head !== undefined && !SHA256_HEX.test(head)) throw usageError('--expected-head must be 64 hex digits.');
  const verification = await verifyLedgerFile(host, {
    ledgerFile,
    head,
    from: given.from,
    publicKeyFile: given['public-key'],
    requireRecords: given['require-advisor-records'],
  });
  return { ...eitherFormat(given.format, verificationPage(verification)), failed: verification.status === 'wrong' };
}
