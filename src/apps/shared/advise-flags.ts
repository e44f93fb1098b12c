import type { Base } from '../../change/base.js';
import type { Selector } from '../../context/plan/types.js';
import type { ArtifactRequest } from '../../jobs/advice/validate-artifact.js';
import type { AdviseRequest } from '../../jobs/context/advise.js';
import { BOUNDS, pathSelector } from '../../jobs/context/request.js';
import { usageError } from '../../platform/errors.js';
import { shellWord } from '../../platform/paths.js';
import { EPHEMERAL, FORMAT, OUTPUT, REPORT, SCOPE } from './flags.js';
import type { Option, Parsed } from './options.js';
import { integer, list, text, toggle } from './options.js';

const bounded = ({ least, most, usual }: (typeof BOUNDS)['top'], help: string): Option<number> =>
  integer(least, most, usual, help);

/** It has no default of its own, since a change is bound only where the user says so. */
const contextLimit = ({ least, most, usual }: (typeof BOUNDS)['top'], help: string): Option<number | undefined> =>
  integer(least, most, undefined, `${help} (for hotspots, default ${usual})`);

const SOURCE = {
  ...REPORT,
  scan: toggle('Use the built-in scan even if there is a report'),
};

const CONTEXT = {
  top: integer(
    BOUNDS.top.least,
    BOUNDS.top.most,
    undefined,
    `The N highest-ranked hotspots (the default, with ${BOUNDS.top.usual})`,
  ),
  path: list('PATH', 'A file or folder, relative to the repository root'),
  relationship: text('ID', 'Both ends of a relationship'),
  cluster: text('ID', 'The members of a cluster; needs a git-slop report'),
  changed: toggle('The change since the base, uncommitted edits included'),
  base: text('REF', "The base for --changed (default: origin's default branch, or main)"),
  ...SCOPE,
  ...SOURCE,
  policy: list('ID', 'Keep only this pack or rule, beside the core rules'),
  'max-prompt-tokens': bounded(
    BOUNDS.promptTokens,
    'For a change, the o200k_harmony tokens of each part of its prompt',
  ),
  'max-context-tokens': contextLimit(BOUNDS.tokens, "Limit on the context's tokens"),
  'max-context-bytes': contextLimit(BOUNDS.bytes, "Limit on the context's bytes"),
  'excerpt-bytes': contextLimit(BOUNDS.excerptBytes, "Limit on one file's text"),
  'max-slices': bounded(BOUNDS.slices, 'Candidates for each path, relationship or cluster'),
};

export const ADVISE = {
  ...CONTEXT,
  'context-only': toggle('Print the context in place of the page'),
  'validate-artifact': text('FILE', 'Check stored advice against a context built now'),
  ...FORMAT,
  ...OUTPUT,
  ...EPHEMERAL,
};

type ContextOptions = Parsed<typeof CONTEXT>;
export type AdviseOptions = Parsed<typeof ADVISE>;

export function givenSelectors({ top, path, relationship, cluster, changed, base }: ContextOptions): string[] {
  const given = { top, path: path[0], relationship, cluster, changed: changed || base };
  return Object.entries(given).flatMap(([name, value]) => (value === undefined ? [] : name));
}

function selectorOf(options: ContextOptions): Selector {
  const given = givenSelectors(options);
  if (given.length > 1) throw usageError(`${given.join(' and ')} exclude each other.`, 'Give one of them.');
  if (options.path.length > 0) return pathSelector(options.path);
  if (options.relationship) return { kind: 'relationship', id: options.relationship };
  if (options.cluster) return { kind: 'cluster', id: options.cluster };
  return given[0] === 'changed' ? { kind: 'changed' } : { kind: 'top', count: options.top ?? BOUNDS.top.usual };
}

export function adviseRequest(options: AdviseOptions): AdviseRequest {
  const { base, scope, report, scan, ephemeral } = options;
  const limits = {
    tokens: options['max-context-tokens'],
    bytes: options['max-context-bytes'],
    excerptBytes: options['excerpt-bytes'],
  };
  return {
    selector: selectorOf(options),
    base,
    scope,
    report,
    scan,
    policies: options.policy,
    limits,
    promptTokens: options['max-prompt-tokens'],
    mostSlices: options['max-slices'],
    ephemeral,
  };
}

export function artifactRequest(adviceFile: string, options: AdviseOptions): ArtifactRequest {
  if (givenSelectors({ ...options, base: undefined }).length > 0)
    throw usageError('Stored advice names its own selection.', 'Leave out the selector.');
  const { base, report, scan, policy: policies } = options;
  return { adviceFile, base, report, scan, policies };
}

/** The command that prints the same context. */
export function contextCommand(given: ContextOptions, base: Base | undefined): string {
  const options = base ? { ...given, changed: true, base: given.base ?? base.tip } : given;
  const words = Object.entries(CONTEXT).flatMap(([name, option]) => {
    const value = options[name as keyof ContextOptions];
    if (value === option.parse([], name)) return [];
    return value === true
      ? `--${name}`
      : [value].flat().map((each) => `--${name}${String(each).startsWith('-') ? '=' : ' '}${shellWord(String(each))}`);
  });
  return ['slop-advisor advise', ...words, '--context-only'].join(' ');
}
