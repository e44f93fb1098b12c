import { doctor } from '../../../jobs/doctor.js';
import type { Host } from '../../../jobs/host.js';
import { doctorPage } from '../../../output/doctor.js';
import { FORMAT, REPORT } from '../../shared/flags.js';
import type { Parsed } from '../../shared/options.js';
import type { Outcome } from '../../shared/outcome.js';
import { eitherFormat } from '../../shared/outcome.js';

export const options = { ...REPORT, ...FORMAT };

export async function run(host: Host, given: Parsed<typeof options>): Promise<Outcome> {
  return eitherFormat(given.format, doctorPage(await doctor(host, { report: given.report })));
}
