import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { linesOf } from './diff.js';
import type { Site, Truth } from './neighbours.js';
import type { Definition } from './oracles/protocol.js';

/** Enough for a signature and the start of a body. */
const OPENING_LINES = 12;
/** Enough to see how a definition is called. */
const WANTED_SITES = 3;

export interface Outcome {
  kind: 'used' | 'callers' | 'added';
  /** A name and a place. */
  label: string;
  isShown: boolean;
}

export function neighbourOutcomes(checkout: string, { used, callers }: Truth, shown: ReadonlySet<string>): Outcome[] {
  const opensInView = ({ path, start, end }: Definition): boolean => {
    const opening = linesOf({ start, end }).slice(0, OPENING_LINES);
    return opening.filter((line) => shown.has(`${path}:${line}`)).length > opening.length / 2;
  };
  const isInView = ({ path, line }: Site): boolean => {
    const last = readFileSync(join(checkout, path), 'utf8').trimEnd().split('\n').length;
    const around = linesOf({ start: Math.max(1, line - 1), end: Math.min(last, line + 1) });
    return around.every((each) => shown.has(`${path}:${each}`));
  };
  return [
    ...used.map((definition): Outcome => {
      const { name, path, start } = definition;
      return { kind: 'used', label: `${name} ${path}:${start}`, isShown: opensInView(definition) };
    }),
    ...callers.map(({ definition, sites }): Outcome => {
      const missed = sites.filter((site) => !isInView(site));
      const places = missed.slice(0, WANTED_SITES).map(({ path, line }) => `${path}:${line}`);
      const isShown = sites.length - missed.length >= Math.min(WANTED_SITES, sites.length);
      return { kind: 'callers', label: `${definition.name} ${places.join(' ')}`, isShown };
    }),
  ];
}

export function addedOutcomes({ added }: Truth, shown: ReadonlySet<string>): Outcome[] {
  const places = Object.entries(added).flatMap(([path, lines]) => lines.map((line) => `${path}:${line}`));
  return places.map((place) => ({ kind: 'added', label: `line ${place}`, isShown: shown.has(place) }));
}
