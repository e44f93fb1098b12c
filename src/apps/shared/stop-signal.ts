import { AdvisorError } from '../../platform/errors.js';

/** For commands that must wind down in order. A second Ctrl-C ends the process at once. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  const cancel = (): void =>
    controller.abort(new AdvisorError('cancelled', 'The run was cancelled.', 'A benchmark goes on with --resume.'));
  process.once('SIGINT', cancel).once('SIGTERM', cancel);
  return controller.signal;
}
