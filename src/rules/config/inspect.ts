import { type FileChange, type Finding, finding, RULE, type Surroundings } from '../types.js';
import type { ConfigurationChange, Loosening } from './change.js';
import { checkCannotFail } from './check-cannot-fail.js';
import { checkConditional } from './check-conditional.js';
import { checkNarrowed } from './check-narrowed.js';
import { checkRemoved } from './check-removed.js';
import { coverageFloorLowered } from './coverage-floor-lowered.js';
import { detectorLoosened } from './detector-loosened.js';
import { filesExcluded } from './files-excluded.js';
import { filesHidden } from './files-hidden.js';
import { limitRaised } from './limit-raised.js';
import { readChangedFiles, readStandingFloors } from './read.js';
import { strictnessLowered } from './strictness-lowered.js';

interface Rule {
  reason: string;
  ruleId: string;
  find(change: ConfigurationChange): Loosening[] | Promise<Loosening[]>;
}

const RULES: Rule[] = [
  { reason: 'coverage_floor_lowered', ruleId: RULE.verification, find: coverageFloorLowered },
  { reason: 'limit_raised', ruleId: RULE.verification, find: limitRaised },
  { reason: 'strictness_lowered', ruleId: RULE.verification, find: strictnessLowered },
  { reason: 'files_excluded', ruleId: RULE.verification, find: filesExcluded },
  { reason: 'detector_loosened', ruleId: RULE.detector, find: detectorLoosened },
  { reason: 'files_hidden', ruleId: RULE.inventory, find: filesHidden },
  { reason: 'check_cannot_fail', ruleId: RULE.verification, find: checkCannotFail },
  { reason: 'check_removed', ruleId: RULE.verification, find: checkRemoved },
  { reason: 'check_narrowed', ruleId: RULE.verification, find: checkNarrowed },
  { reason: 'check_conditional', ruleId: RULE.verification, find: checkConditional },
];

/** A change of more files than this is often a move to another tool, which explains circumstantial evidence. */
const FEW_FILES = 2;

function toFinding({ reason, ruleId }: Rule, { file, line, message, evidence }: Loosening, fileCount: number): Finding {
  const denies = evidence === 'strong' || (evidence === 'circumstantial' && fileCount <= FEW_FILES);
  return finding(denies, reason, file, line, message, ruleId);
}

/** What the change does to configuration. `code` lists the source files and tests that exist on both of its sides. */
export async function inspectConfiguration(
  changes: readonly FileChange[],
  code: () => readonly string[],
  surroundings: Surroundings,
): Promise<Finding[]> {
  const { files, unreadable } = await readChangedFiles(changes);
  const standingFloors = await readStandingFloors(files, surroundings);
  const change: ConfigurationChange = { files, code, isGenerated: surroundings.isGenerated, standingFloors };
  const findings = [...unreadable];
  for (const rule of RULES)
    for (const each of await rule.find(change)) findings.push(toFinding(rule, each, changes.length));
  return findings;
}
