import type { Limits } from '../../context/budget.js';
import type { Selector } from '../../context/plan/types.js';
import type { Intent } from '../../context/schema.js';
import { usageError } from '../../platform/errors.js';

/** Where the hotspots come from. With neither, a report is used if there is one. */
export interface SourceRequest {
  report?: string;
  scan?: boolean;
}

export interface ContextRequest extends SourceRequest {
  selector: Selector;
  /** What a change is measured from. */
  base?: string;
  scope?: string;
  /** The packs or rules to keep beside the core rules. Empty keeps all. */
  policies: readonly string[];
  /** Those that the user gave. Hotspots have a default for each, and a change has none. */
  limits: Partial<Limits>;
  /** For a change, the size of one part of its prompt. */
  promptTokens?: number;
  /** What the author says of a change, where that is known already. */
  intent?: Intent;
  /** Candidates for each path, relationship or cluster. */
  mostSlices: number;
}

/** The range and the default of each number in a request. */
export const BOUNDS = {
  top: { least: 1, most: 20, usual: 5 },
  tokens: { least: 2048, most: 32_768, usual: 8192 },
  bytes: { least: 16_384, most: 1_048_576, usual: 131_072 },
  excerptBytes: { least: 512, most: 16_384, usual: 16_384 },
  promptTokens: { least: 2048, most: 262_144, usual: 8192 },
  slices: { least: 1, most: 10, usual: 3 },
};

export function withDefaults({ tokens, bytes, excerptBytes }: Partial<Limits>): Limits {
  return {
    tokens: tokens ?? BOUNDS.tokens.usual,
    bytes: bytes ?? BOUNDS.bytes.usual,
    excerptBytes: excerptBytes ?? BOUNDS.excerptBytes.usual,
  };
}

const MOST_PATHS = 20;

export function pathSelector(paths: readonly string[]): Selector {
  if (paths.length > MOST_PATHS)
    throw usageError(`More than ${MOST_PATHS} paths are given.`, 'Name their folder, or run twice.');
  return { kind: 'path', paths };
}
