import { run } from './commands.js';
import { type Site, type Truth, uniqueBy } from './neighbours.js';
import type { Definition } from './oracles/protocol.js';

/** Tools differ on whether a definition starts at its name, its keyword or its decorator. */
const LINE_TOLERANCE = 3;

interface Edge {
  use: Site & { name: string };
  target: Site;
}

export interface Judgement {
  /** An edge is unasked when its use is not among the identifiers that the oracle looked up. */
  verdict: 'confirmed' | 'refuted' | 'unknown' | 'unasked';
  description: string;
}

function judge({ use, target }: Edge, { identifiers }: Truth): Judgement {
  const asked = identifiers.filter(
    ({ path, line, name }) => path === use.path && line === use.line && name === use.name,
  );
  const targets = asked.flatMap((identifier) => identifier.targets);
  const truth = targets.map(({ path, declaredAt }) => `${path}:${declaredAt[0]}`).join(' ') || 'outside the repository';
  const description = `${use.name} ${use.path}:${use.line} -> ${target.path}:${target.line}, oracle: ${truth}`;
  const agrees = ({ path, declaredAt }: Definition): boolean =>
    path === target.path && declaredAt.some((line) => Math.abs(line - target.line) <= LINE_TOLERANCE);
  if (asked.length === 0) return { verdict: 'unasked', description };
  if (targets.some(agrees)) return { verdict: 'confirmed', description };
  return { verdict: asked.some(({ defined }) => defined === 'unknown') ? 'unknown' : 'refuted', description };
}

/** The command is a line for the shell. It runs in a checkout of the commit, with the base as its last argument. */
export function judgeEdges(checkout: string, truth: Truth, command: string, base: string): Judgement[] {
  const edges: Edge[] = JSON.parse(run(checkout, ['sh', '-c', `${command} ${base}`]));
  const keyOf = ({ use, target }: Edge): string => [use.path, use.line, use.name, target.path, target.line].join(':');
  return uniqueBy(edges, keyOf).map((edge) => judge(edge, truth));
}
