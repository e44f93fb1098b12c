import { nothingToDo } from '../output/receipt.js';
import { makeContext } from './context.js';
import type { InferenceOptions } from './flags.js';
import { deliver, type Outcome } from './host.js';
import { admit, askModel, guarded, type InferenceHost, providerFor, runtimeOf } from './inference.js';
import { selectorOf } from './selector.js';
import { adviceOutcome, keepAdvice } from './validate.js';
import { openWorkspace } from './workspace.js';

/** `advise --infer`, behind the release gate. Everything local is checked before the first connection. */
export async function infer(host: InferenceHost, options: InferenceOptions): Promise<Outcome> {
  const runtime = runtimeOf(options);
  const capacity = admit(host, options);
  const workspace = await openWorkspace(host, { ...options, changed: selectorOf(options).kind === 'changed' });
  const { context } = await makeContext(host, workspace, options);
  if (context.candidates.length === 0) return { text: `${nothingToDo(context)}\n` };
  const provider = providerFor(runtime, [context]);
  const advice = await guarded(host, capacity, async (signal) => {
    await provider.connect(signal);
    return askModel(host, provider, context, options.reasoning, signal);
  });
  if (!options.ephemeral) await keepAdvice(host, advice);
  return deliver(host, options.output, adviceOutcome(advice, options.format));
}
