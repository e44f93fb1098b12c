import { validateArtifact } from '../../../jobs/advice/validate-artifact.js';
import type { Host } from '../../../jobs/host.js';
import type { AdviseOptions } from '../../shared/advise-flags.js';
import { artifactRequest } from '../../shared/advise-flags.js';
import type { Outcome } from '../../shared/outcome.js';
import { adviceOutcome } from '../advice-outcome.js';

/** `advise --validate-artifact`. */
export async function artifactOutcome(host: Host, adviceFile: string, given: AdviseOptions): Promise<Outcome> {
  const { advice, outdated } = await validateArtifact(host, artifactRequest(adviceFile, given));
  return { ...adviceOutcome(advice, given.format), error: outdated };
}
