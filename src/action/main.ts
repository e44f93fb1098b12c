import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import type { AdviseOptions } from '../commands/flags.js';
import type { Host } from '../commands/host.js';
import { usageError } from '../commands/options.js';
import { givenSelectors, selectorOf } from '../commands/selector.js';
import { openWorkspace } from '../commands/workspace.js';
import { lazy } from '../core/collections.js';
import { type AdvisorError, asAdvisorError } from '../core/errors.js';
import { contextStep } from './context-step.js';
import { isPullRequestEvent, readPullRequest } from './event.js';
import { type Inputs, readInputs } from './inputs.js';
import { publish } from './publish.js';
import { Results } from './results.js';

function optionsOf(inputs: Inputs, onPullRequest: boolean): AdviseOptions {
  const options = { ...inputs, changed: inputs.changed === 'true', ephemeral: inputs.ephemeral === 'true' };
  const byDefault =
    onPullRequest &&
    !inputs['validate-artifact'] &&
    inputs.changed === undefined &&
    givenSelectors(options).length === 0;
  return { ...options, changed: options.changed || byDefault };
}

async function run(inputs: Inputs, results: Results): Promise<void> {
  const { env } = process;
  const onPullRequest = isPullRequestEvent(env);
  const options = optionsOf(inputs, onPullRequest);
  const host: Host = {
    directory: resolve(env.GITHUB_WORKSPACE ?? '.', inputs['working-directory'] ?? '.'),
    now: Date.now,
    progress() {},
    pullRequest: onPullRequest ? readPullRequest(env, inputs.token) : undefined,
  };
  const workspace = lazy(() => openWorkspace(host, { ...options, changed: selectorOf(options).kind === 'changed' }));
  if (inputs.response.length > 0 || options['validate-artifact']) {
    const { adviceStep } = await import('./advice-step.js');
    return adviceStep({ host, inputs, options, workspace }, results);
  }
  if (inputs.context)
    throw usageError('The input context is given without response.', "Give the answer's path as response.");
  results.head = (await workspace()).repository.head;
  await contextStep(host, await workspace(), options, results);
}

export async function main(): Promise<void> {
  const results = new Results(process.env.RUNNER_TEMP ?? tmpdir());
  let inputs: Inputs | undefined;
  let failure: AdvisorError | undefined;
  try {
    inputs = readInputs(process.env);
    await run(inputs, results);
  } catch (error) {
    failure = asAdvisorError(error);
  }
  await publish(results, inputs, failure);
}
