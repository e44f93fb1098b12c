import { checkRelease } from '../../jobs/benchmark/check-release.js';
import { finalize } from '../../jobs/benchmark/finalize.js';
import { CHECK_RELEASE, FINALIZE, RUN } from '../../jobs/benchmark/flags.js';
import { runBenchmark } from '../../jobs/benchmark/run.js';
import { command } from '../cli/commands.js';
import { longRunning } from '../cli/long-running.js';
import { main as runCommandLine } from '../cli/main.js';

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
