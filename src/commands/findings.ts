import type { Inventory } from '../code/inventory.js';
import type { Findings } from '../core/findings.js';
import { findingsOfReport } from '../report/findings.js';
import { staleReasons, staleReport } from '../report/freshness.js';
import { locateReport, readReport } from '../report/read.js';
import type { Repository } from '../system/repository.js';
import type { SOURCE } from './flags.js';
import type { Host } from './host.js';
import { type Parsed, usageError } from './options.js';

export interface FindingsRequest extends Parsed<typeof SOURCE> {
  scope: string;
}

/** A report that is stale or broken is an error. Only where there is none does the scan step in. */
export async function loadFindings(
  host: Host,
  repository: Repository,
  pending: Promise<Inventory>,
  request: FindingsRequest,
): Promise<Findings> {
  if (request.scan && request.report) throw usageError('scan and report exclude each other.', 'Leave one out.');
  const path = request.scan ? undefined : locateReport(repository, request.report);
  if (path === undefined) {
    const { readDetectorConfig, readScanLog, scan } = await import('../scan/index.js');
    const config = await readDetectorConfig(repository.root);
    host.progress('Reading history');
    const [log, inventory] = await Promise.all([readScanLog(repository, config), pending]);
    return scan({ inventory, config, log, scope: request.scope, progress: host.progress });
  }
  const file = readReport(path);
  const reasons = await staleReasons(file.report, (await pending).worktree);
  if (reasons.length > 0) throw staleReport(reasons);
  return findingsOfReport(file, host.now());
}
