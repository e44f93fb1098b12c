import type { Host } from '../../jobs/host.js';
import type { InferenceHost } from '../../jobs/inference.js';
import { AdvisorError } from '../../platform/errors.js';
import { logSafe } from '../../platform/markdown.js';
import { readMemory } from '../../platform/memory.js';

/** For commands that must wind down in order. A second Ctrl-C ends the process at once. */
export function longRunning(host: Host): InferenceHost {
  const controller = new AbortController();
  const cancel = (): void =>
    controller.abort(new AdvisorError('cancelled', 'The run was cancelled.', 'A benchmark goes on with --resume.'));
  process.once('SIGINT', cancel).once('SIGTERM', cancel);
  return {
    ...host,
    readMemory,
    signal: controller.signal,
    announce: (text) => process.stderr.write(`${logSafe(text)}\n`),
  };
}
