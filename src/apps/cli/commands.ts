import { requireOpenGate } from '../../benchmark/release-gate.js';
import { advise } from '../../jobs/advise.js';
import * as flags from '../../jobs/flags.js';
import type { Host, Outcome } from '../../jobs/host.js';
import type { OptionTable, Parsed } from '../../jobs/options.js';

export interface Command {
  summary: string;
  /** Names of the arguments that follow the command. One in brackets may be left out. */
  operands: readonly string[];
  options: OptionTable;
  run(host: Host, options: never, operands: string[]): Promise<Outcome>;
}

type Run<T extends OptionTable> = (host: Host, options: Parsed<T>, operands: string[]) => Outcome | Promise<Outcome>;

/** A command's code loads only when it runs, which keeps start-up short. */
export function command<T extends OptionTable>(
  summary: string,
  options: T,
  load: () => Promise<Run<T>>,
  operands: string[] = [],
): Command {
  return { summary, operands, options, run: async (...args) => (await load())(...args) };
}

async function adviseOrInfer(host: Host, options: flags.InferenceOptions): Promise<Outcome> {
  if (!options.infer) return advise(host, options);
  requireOpenGate();
  const [{ infer }, { longRunning }] = await Promise.all([import('../../jobs/infer.js'), import('./long-running.js')]);
  return infer(longRunning(host), options);
}

async function serveUntilStopped(host: Host, options: Parsed<typeof flags.SERVE>): Promise<Outcome> {
  // The ONNX runtime reads this as it loads.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const [{ serve }, { longRunning }] = await Promise.all([import('../../jobs/serve.js'), import('./long-running.js')]);
  return serve(longRunning(host), options);
}

const packs = () => import('../../jobs/policy-packs.js');
const selection = () => import('../../jobs/policy-selection.js');

export const COMMANDS: Record<string, Command> = {
  advise: command('Build a context and print its receipt', flags.ADVISE_WITH_INFERENCE, async () => adviseOrInfer),
  prompt: command(
    'Print messages and an answer schema for any model',
    flags.PROMPT,
    async () => (await import('../../jobs/prompt.js')).prompt,
  ),
  validate: command(
    'Check an answer against its context',
    flags.VALIDATE,
    async () => (await import('../../jobs/validate.js')).validate,
  ),
  'policy init': command('Start a policy pack', flags.POLICY_INIT, async () => (await packs()).init, ['DIR']),
  'policy validate': command('Check the form of a pack', flags.FORMAT, async () => (await packs()).validate, ['DIR']),
  'policy test': command("Run a pack's golden cases", flags.FORMAT, async () => (await packs()).test, ['DIR']),
  'policy add': command('Select and lock a pack', flags.FORMAT, async () => (await selection()).add, ['DIR']),
  'policy remove': command('Unselect a pack', flags.FORMAT, async () => (await selection()).remove, ['ID']),
  'policy lock': command(
    'Lock the selected packs as they are now',
    flags.POLICY_LOCK,
    async () => (await selection()).lock,
  ),
  'policy list': command('List the packs in force', flags.FORMAT, async () => (await selection()).list),
  'policy show': command('Show the rules of a pack, or one rule', flags.FORMAT, async () => (await selection()).show, [
    'ID',
  ]),
  gate: command(
    'Judge a change, or proposed tool calls',
    flags.GATE,
    async () => (await import('../../jobs/gate.js')).gate,
  ),
  export: command(
    "Print the gate's ledger",
    flags.EXPORT,
    async () => (await import('../../jobs/ledger.js')).exportCommand,
  ),
  verify: command('Check an exported ledger', flags.VERIFY, async () => (await import('../../jobs/ledger.js')).verify, [
    'FILE',
  ]),
  serve: command('Run the advisor service', flags.SERVE, async () => serveUntilStopped),
  capacity: command(
    'Check whether this host can run the model benchmark',
    flags.CAPACITY,
    async () => (await import('../../jobs/capacity.js')).capacity,
  ),
  doctor: command(
    'Report on the set-up and the stored state',
    flags.DOCTOR,
    async () => (await import('../../jobs/doctor.js')).doctor,
  ),
  prune: command(
    'Remove old runs and cached contexts',
    flags.PRUNE,
    async () => (await import('../../jobs/prune.js')).prune,
  ),
  schema: command(
    'Print the JSON Schema of a format, such as context or answer',
    {},
    async () => (await import('../../jobs/schemas.js')).schema,
    ['NAME'],
  ),
};
