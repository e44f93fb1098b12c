import type { Host } from '../commands/host.js';
import type { InferenceHost } from '../commands/inference.js';
import { AdvisorError } from '../core/errors.js';
import { logSafe } from '../render/markdown.js';
import { readMemory } from '../system/memory.js';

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
