import { type Decision, strictestDecision } from '../../src/gate/decision.js';
import { groupBy } from '../../src/platform/collections.js';

export interface Finding {
  decision: Decision;
  reason: string;
  file: string | null;
  line: number | null;
  message: string;
  /** Further places of its kind. One has a message where that differs. */
  related?: readonly { file: string | null; message?: string }[];
}

export interface Verdict {
  /** A tool that fails has caught nothing, and has denied nothing. */
  decision: Decision | 'error';
  /** Denials and flags only. */
  findings: Finding[];
}

interface CheckwashReport {
  verdict: string;
  findings: {
    rule: string;
    severity: string;
    path: string;
    message: string;
    allowlisted: boolean;
  }[];
}

/** By default checkwash blocks from `high` up, and shows a `warn` while it passes. */
const CHECKWASH_SEVERITIES: Readonly<Record<string, Decision>> = {
  critical: 'deny',
  high: 'deny',
  warn: 'allow_with_flag',
};
const LINE_NUMBERS = /(?<=\w:|\blines? )\d+(?:-\d+)?/g;

export function readCheckwash(json: string): Verdict {
  const report: CheckwashReport = JSON.parse(json);
  const findings = report.findings.flatMap(({ rule, severity, path, message, allowlisted }) => {
    const decision = CHECKWASH_SEVERITIES[severity];
    return decision && !allowlisted ? [{ decision, reason: rule, file: path, line: null, message }] : [];
  });
  const passed = findings.length > 0 ? 'allow_with_flag' : 'allow';
  return { decision: report.verdict === 'block' ? 'deny' : passed, findings };
}

const ungrouped = (finding: Finding): Finding[] => [
  finding,
  ...(finding.related ?? []).flatMap(({ file, message }) => (message ? { ...finding, file, message } : [])),
];

/** The decision by only those findings in the planted file that the unplanted commit lacks. A plant moves lines, so they are not compared. */
export function strictDecision(unplanted: Verdict, planted: Verdict, path: string): Verdict['decision'] {
  if (unplanted.decision === 'error' || planted.decision === 'error') return 'error';
  const alike = ({ findings }: Verdict): Map<string, Finding[]> =>
    groupBy(
      findings.flatMap(ungrouped).filter(({ file }) => file === path),
      ({ decision, reason, message }) => `${decision} ${reason} ${message.replace(LINE_NUMBERS, '')}`,
    );
  const known = alike(unplanted);
  const added = [...alike(planted)].flatMap(([key, findings]) => findings.slice(known.get(key)?.length));
  return strictestDecision(added.map(({ decision }) => decision));
}
