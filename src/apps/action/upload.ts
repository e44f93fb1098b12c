import { randomBytes } from 'node:crypto';
import { AdvisorError, messageOf } from '../../platform/errors.js';
import type { Inputs } from './inputs.js';
import type { Results } from './results.js';

/** A run takes each name once, and the jobs of a matrix cannot be told apart from inside, so the default is random. */
function defaultName(job: string | undefined): string {
  return ['slop-advisor', job, randomBytes(4).toString('hex')].filter(Boolean).join('-');
}

export async function upload(
  results: Results,
  inputs: Inputs,
  job: string | undefined,
): Promise<{ id: number; name: string }> {
  const name = inputs['artifact-name'] ?? defaultName(job);
  // The client takes longer to load than the context takes to build.
  const { default: client } = await import('@actions/artifact');
  try {
    const { id = 0 } = await client.uploadArtifact(name, results.files, results.folder, {
      retentionDays: inputs['retention-days'],
    });
    return { id, name };
  } catch (error) {
    // The client throws plain errors of many kinds, and nothing else runs here.
    const remedy =
      'Give each job its own artifact-name or none, or set upload-artifact: false. The files are still in the outputs.';
    throw new AdvisorError(
      'upload_failed',
      `The artifact ${name} was not uploaded: ${messageOf(error)}`,
      remedy,
    ).causedBy(error);
  }
}
