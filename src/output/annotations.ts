import type { Dossier } from '../context/evidence/types.js';
import type { Context } from '../context/schema.js';
import type { GateResult } from '../gate/schema.js';
import { rankBy } from '../platform/collections.js';
import type { AdvisorError } from '../platform/errors.js';
import { redact } from '../platform/secrets/redact.js';
import type { TestReach } from '../repository/symbols/model.js';
import { type ChangeRow, changeRows, isHotspot } from './change-rows.js';
import { errorText } from './error.js';
import { gateRows } from './gate.js';
import { reasonWords } from './receipt.js';

export interface Annotation {
  level: 'notice' | 'warning' | 'error';
  title?: string;
  message: string;
  file?: string;
  line?: number;
}

/** The runner shows ten of each level for a step. */
const MOST_FINDINGS = 8;
const MOST_HOTSPOTS = 3;

/** `stops` says whether a denial fails the step. */
export function gateAnnotations(result: GateResult, { stops }: { stops: boolean }): Annotation[] {
  return gateRows(result)
    .slice(0, MOST_FINDINGS)
    .map(({ decision, reason, message, file, line }) => ({
      level: decision !== 'deny' ? 'notice' : stops ? 'error' : 'warning',
      title: `Gate: ${reason}`,
      message,
      file: file ?? undefined,
      line: line ?? undefined,
    }));
}

export function gateFailureAnnotation(error: AdvisorError): Annotation {
  return { level: 'warning', title: 'Gate: not_inspected', message: redact(errorText(error)) };
}

function testSentence({ tests: [test] }: ChangeRow): string {
  if (!test) return 'No test was found.';
  return test.isCertain ? `Tested by ${test.path}.` : `Its test may be ${test.path}.`;
}

export function hotspotAnnotations(
  context: Context,
  dossiers: readonly Dossier[],
  reaches: readonly TestReach[],
): Annotation[] {
  if (context.selector.kind !== 'changed') return [];
  const rows = changeRows(dossiers.filter(isHotspot), reaches).filter(({ line }) => line !== undefined);
  return rankBy(rows, ({ concerns }) => concerns.length)
    .slice(0, MOST_HOTSPOTS)
    .map((row): Annotation => {
      const { dossier, path, line, name, concerns } = row;
      const { facts } = dossier.candidate;
      const sentences = [
        `This file scores ${facts?.score}${facts?.reasonCodes.length ? ` (${reasonWords(facts.reasonCodes)})` : ''}.`,
        concerns.length > 0 && `${name}: ${concerns.join('; ')}.`,
        testSentence(row),
      ];
      return {
        level: 'notice',
        title: 'Changed hotspot',
        message: sentences.filter(Boolean).join(' '),
        file: path,
        line,
      };
    });
}
