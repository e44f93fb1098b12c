import { choice, integer, list, type Parsed, text, toggle } from './options.js';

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
