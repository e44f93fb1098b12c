import { errorPage, errorText } from '../../output/error.js';
import { type AdvisorError, asAdvisorError } from '../../platform/errors.js';
import { blocks, link, logSafe, prose } from '../../platform/markdown.js';
import { redact } from '../../platform/secrets/redact.js';
import { MIB } from '../../platform/text.js';
import { serverUrl } from './event.js';
import type { Inputs } from './inputs.js';
import type { Results } from './results.js';
import { annotate, setOutputs, writeSummary } from './runner.js';
import { upload } from './upload.js';

/** GitHub drops a summary over 1 MiB whole. */
const MOST_SUMMARY_BYTES = MIB - 4096;

/** Cuts at the end of a line. The pointer goes first, where no open table or fence can swallow it. */
export function fitSummary(summary: string, artifactUrl: string | undefined): string {
  const bytes = Buffer.from(summary);
  if (bytes.length <= MOST_SUMMARY_BYTES) return summary;
  const pointer = `This summary is shortened. ${link('The artifact', artifactUrl)} has all of it.`;
  return blocks(pointer, bytes.toString('utf8', 0, bytes.lastIndexOf(0x0a, MOST_SUMMARY_BYTES) + 1));
}

/** Whatever has failed, the outputs and the summary are still written. */
export async function publish(
  results: Results,
  inputs: Inputs | undefined,
  failure: AdvisorError | undefined,
): Promise<void> {
  const { env } = process;
  const repositoryUrl = env.GITHUB_REPOSITORY && `${serverUrl(env)}/${env.GITHUB_REPOSITORY}`;
  let artifactUrl: string | undefined;
  let uploadProblem: AdvisorError | undefined;
  if (inputs?.['upload-artifact'] === 'true' && results.files.length > 0) {
    try {
      const { id, name } = await upload(results, inputs, env.GITHUB_JOB);
      artifactUrl = `${repositoryUrl}/actions/runs/${env.GITHUB_RUN_ID}/artifacts/${id}`;
      Object.assign(results.outputs, { 'artifact-id': id, 'artifact-name': name, 'artifact-url': artifactUrl });
    } catch (error) {
      uploadProblem = asAdvisorError(error);
      annotate({ level: 'warning', message: logSafe(errorText(uploadProblem)) });
    }
  }
  setOutputs(results.outputs);
  for (const each of results.annotations) annotate({ ...each, message: logSafe(each.message) });
  const blobUrl = repositoryUrl && results.head ? `${repositoryUrl}/blob/${results.head}` : undefined;
  const pages = blocks(
    failure && failure.code !== 'change_denied' && redact(errorPage(failure)),
    ...results.pages.map((page) => page({ blobUrl, artifactUrl }).trimEnd()),
    uploadProblem && prose(`${uploadProblem.message} ${uploadProblem.remedy}`),
  );
  const summary = [pages, results.closingWords].filter(Boolean).join(pages.includes('\n') ? '\n\n' : ' ');
  writeSummary(fitSummary(summary, artifactUrl));
  if (!failure) return;
  annotate({ level: 'error', message: logSafe(redact(errorText(failure))) });
  process.exitCode = failure.exitStatus;
}
