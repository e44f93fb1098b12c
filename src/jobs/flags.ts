import { isOpen, RELEASE_GATE } from '../benchmark/release-gate.js';
import { choice, integer, list, type Parsed, text, toggle, withoutHelp } from './options.js';

export const FORMAT = {
  format: choice(['markdown', 'text', 'json'], undefined, 'What to print; markdown and text are the same'),
};
export const OUTPUT = { output: text('FILE', 'Write to this file in place of standard output') };
export const EPHEMERAL = { ephemeral: toggle('Keep no state in the repository') };

export const SOURCE = {
  report: text('FILE', 'A git-slop report, relative to the repository root (default: where git-slop keeps it)'),
  scan: toggle('Use the built-in scan even if there is a report'),
};

export const CONTEXT = {
  top: integer(1, 20, undefined, 'The N highest-ranked hotspots (the default, with 5)'),
  path: list('PATH', 'A file or folder, relative to the repository root'),
  relationship: text('ID', 'Both ends of a relationship'),
  cluster: text('ID', 'The members of a cluster; needs a git-slop report'),
  changed: toggle('The source files changed since the base, uncommitted edits included'),
  base: text('REF', "The base for --changed (default: origin's default branch, or main)"),
  scope: text('DIR', 'Keep to one folder, such as a package of a monorepo'),
  ...SOURCE,
  policy: list('ID', 'Keep only this pack or rule, beside the core rules'),
  'max-context-tokens': integer(2048, 32_768, 8192, 'Limit on o200k_harmony tokens'),
  'max-context-bytes': integer(16_384, 1_048_576, 131_072, 'Limit on bytes'),
  'excerpt-bytes': integer(512, 16_384, 16_384, "Limit on one file's text"),
  'max-slices': integer(1, 10, 3, 'Candidates for each path, relationship or cluster'),
};

export const ADVISE = {
  ...CONTEXT,
  'context-only': toggle('Print the context in place of the receipt'),
  'validate-artifact': text('FILE', 'Check stored advice against a context built now'),
  ...FORMAT,
  ...OUTPUT,
  ...EPHEMERAL,
};

const CONTEXT_FILE = { context: text('FILE', 'The context.json that the answer is about, or - for standard input') };

export const PROMPT = { ...CONTEXT_FILE, candidate: text('ID|RANK', 'Only this candidate'), ...FORMAT, ...OUTPUT };

export const ANSWER = {
  ...CONTEXT_FILE,
  response: list('FILE', 'The answer, or one part of it for each candidate'),
  model: text('NAME', 'The model that answered, recorded as a claim'),
};

export const VALIDATE = {
  ...ANSWER,
  'output-dir': text('DIR', 'Write the advice here in place of the state folder'),
  ...FORMAT,
  ...EPHEMERAL,
};
export const POLICY_INIT = { id: text('ID', "The pack's id (default: local. and the folder's name)") };
export const POLICY_LOCK = { check: toggle('Write nothing, and exit 1 if the lock is not current'), ...FORMAT };
export const DOCTOR = { report: SOURCE.report, ...FORMAT };

export const PRUNE = {
  'dry-run': toggle('Only list what would go (the default)'),
  yes: toggle('Remove it'),
  keep: integer(0, 100_000, 20, 'Runs to keep, and cached contexts to keep'),
  'max-bytes': integer(0, Number.MAX_SAFE_INTEGER, 268_435_456, 'Bytes to keep in all'),
  ...FORMAT,
};

export type ContextOptions = Parsed<typeof CONTEXT>;
export type AdviseOptions = Parsed<typeof ADVISE>;

const anyBytes = (help: string) => integer(0, Number.MAX_SAFE_INTEGER, undefined, help);

export const MODEL = {
  model: text('NAME', 'Must be openai/gpt-oss-safeguard-20b'),
  'model-size-bytes': anyBytes("The size of the model's files"),
  'estimated-peak-memory-bytes': anyBytes("A cautious estimate of the runtime's peak memory"),
  'initial-runtime-state': choice(['cold', 'warm'], undefined, 'Whether the runtime has loaded the model already'),
};

export const CAPACITY = { ...MODEL, ...FORMAT, ...OUTPUT };

export const RUNTIME = {
  ...MODEL,
  provider: choice(['ollama', 'openai-compatible'], undefined, 'The kind of server'),
  endpoint: text('URL', 'Its chat route, on loopback'),
  'runtime-model': text('NAME', 'The name that the server gives the model'),
  'runtime-label': text('TEXT', "The server's name and version"),
  'model-digest': text('SHA256', "The digest of the model's files"),
  'confirm-dedicated-host': toggle('Confirm that nothing else needs this host'),
  'connect-timeout-seconds': integer(1, 60, 5, 'For the probe'),
  'timeout-seconds': integer(1, 3600, 600, 'For loading and generating, all candidates together'),
  'max-response-bytes': integer(4096, 4_194_304, 1_048_576, 'Limit on a reply'),
  'max-output-tokens': integer(128, 8192, 4096, 'Limit on one answer, reasoning included'),
  'runtime-context-tokens': integer(
    2048,
    49_152,
    undefined,
    "The server's window (default: what the prompt and the answer need)",
  ),
};

const INFERENCE = {
  infer: toggle('Ask the local model'),
  reasoning: choice(['low', 'medium', 'high'], 'medium', 'The effort'),
  ...RUNTIME,
};

/** The inference flags are accepted, so that the refusal can give its reason, but have no help while the gate is shut. */
export const ADVISE_WITH_INFERENCE = { ...ADVISE, ...(isOpen(RELEASE_GATE) ? INFERENCE : withoutHelp(INFERENCE)) };
export type InferenceOptions = Parsed<typeof ADVISE_WITH_INFERENCE>;

export const JUDGING = {
  actions: text('FILE', "JSON Lines of an agent's proposed tool calls, or - for standard input"),
  'advisor-url': list('URL', 'An advisor, in the order of the tiers'),
};

export const GATE = {
  base: text('REF', 'Judge the change since this base (default: as for advise --changed, or none with --actions)'),
  scope: CONTEXT.scope,
  ...JUDGING,
  enforce: toggle('Exit 1 on a denial'),
  ...FORMAT,
  ...OUTPUT,
  ...EPHEMERAL,
};

const sequence = (help: string) => integer(1, Number.MAX_SAFE_INTEGER, undefined, help);

export const EXPORT = {
  from: sequence('The first receipt (default 1)'),
  to: sequence('The last receipt (default: the newest)'),
  worktree: text('NAME', 'The chain that version 0.1.0 began in this linked worktree'),
  records: toggle("Add the advisor's records"),
  'signing-key': text('FILE', 'Sign the manifest with this Ed25519 key, in PEM form'),
  ...OUTPUT,
};

export const VERIFY = {
  'expected-head': text('SHA256', 'The hash that the last receipt must have'),
  'public-key': text('FILE', 'The Ed25519 key that must have signed the manifest'),
  from: sequence('The receipt that the file must start with (default with a head: 1)'),
  'require-advisor-records': toggle('Fail if a companion has no record'),
  ...FORMAT,
};

export const SERVE = {
  backend: choice(['heuristic', 'onnx', 'vllm-sr'], 'heuristic', 'What decides'),
  host: text('ADDRESS', 'Where to listen (default 127.0.0.1)'),
  port: integer(0, 65_535, 8787, 'The port; 0 takes any free one'),
  'model-dir': text('DIR', "For onnx: the encoder's folder"),
  head: text('FILE', 'For onnx: a head that you trained, in place of the shipped one'),
  'router-url': text('URL', "For vllm-sr: the router's management address"),
};
