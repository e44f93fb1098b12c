import { choice, integer, list, type Parsed, text, toggle } from './options.js';

export const FORMAT = { format: choice(['markdown', 'json'], undefined, 'What to print') };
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
  ...FORMAT,
  ...OUTPUT,
  ...EPHEMERAL,
};

export type ContextOptions = Parsed<typeof CONTEXT>;
export type AdviseOptions = Parsed<typeof ADVISE>;
