import type { PathTest } from '../platform/globs.js';
import type { Verdict } from './verdict.js';

export interface PolicyRule {
  id: string;
  text: string;
  severity: 'warning' | 'error';
  consequence: Verdict;
  evidence: readonly string[];
  ifEvidenceMissing: Verdict;
  conflictsWith?: readonly string[];
  /** Absent for a rule that applies everywhere. */
  covers?: PathTest;
}

export interface Pack {
  id: string;
  version: string;
  /** Its folder in the repository. The core pack has none. */
  folder?: string;
  contentDigest: string;
  /** The rules that apply to advice. */
  rules: readonly PolicyRule[];
  entrypoints: readonly { path: string; text: string }[];
}

/** The packs in force, core first, and those of their rules that were asked for. */
export interface Policies {
  packs: readonly Pack[];
  rules: readonly PolicyRule[];
  resolutionDigest: string;
  conflicts: readonly { left: string; right: string }[];
  /** Policy files that the change under review edits. */
  changedPaths: readonly string[];
}
