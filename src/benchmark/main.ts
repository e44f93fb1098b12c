import { command } from '../cli/commands.js';
import { longRunning } from '../cli/long-running.js';
import { main as runCommandLine } from '../cli/main.js';
import { checkRelease } from './check-release.js';
import { finalize } from './finalize.js';
import { CHECK_RELEASE, FINALIZE, RUN } from './flags.js';
import { runBenchmark } from './run.js';

export function main(): Promise<void> {
  return runCommandLine({
    run: command(
      'Measure the model over the whole matrix',
      RUN,
      async () => (host, options) => runBenchmark(longRunning(host), options),
    ),
    finalize: command('Verify a complete run and its reviews, and decide', FINALIZE, async () => finalize),
    'check-release': command(
      'Check that the release gate has the evidence it needs',
      CHECK_RELEASE,
      async () => checkRelease,
    ),
  });
}
