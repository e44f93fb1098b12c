import { redactValue } from '../code/secrets.js';
import { digestOf } from '../core/digest.js';
import { jsonText } from '../core/json.js';
import { type Complaint, conform } from '../core/shape.js';
import { MIB } from '../core/text.js';
import { isForAdvisor, withAdvice } from '../gate/escalate.js';
import { createJudge } from '../gate/judge.js';
import { parseProposals, withPlainContent } from '../gate/proposals.js';
import { type GateResult, type GateSettings, GateSettingsSchema, SETTINGS_PATH } from '../gate/schema.js';
import { strictestDecision } from '../gate/types.js';
import type { Provenance } from '../ledger/chain.js';
import { renderGate } from '../render/gate.js';
import { readCommitTree } from '../system/commit-tree.js';
import { dataOfCommit, readDataText } from '../system/data-files.js';
import { readInputText } from '../system/files.js';
import { parseLocalUrl } from '../system/local-url.js';
import { parseYaml } from '../system/yaml.js';
import type { GATE, JUDGING } from './flags.js';
import { consultAdvisor } from './gate-advisor.js';
import { subjectsOfChange, subjectsOfProposals } from './gate-subjects.js';
import { deliver, type Host, hostPath, type Outcome } from './host.js';
import { appendToLedger } from './ledger.js';
import type { Parsed } from './options.js';
import { openWorkspace, type Workspace } from './workspace.js';

export interface Judgement {
  result: GateResult;
  provenance: Provenance[];
  settings: GateSettings;
}

/** From the base branch. With no base they come from HEAD, so an agent's uncommitted edit of them does not count. */
async function readSettings({ trusted, repository }: Workspace): Promise<GateSettings> {
  const tree = (await trusted) ?? (repository.head ? await readCommitTree(repository, repository.head) : undefined);
  const text = tree && (await readDataText(dataOfCommit(tree), SETTINGS_PATH));
  const complaint: Complaint = {
    code: 'gate_settings_invalid',
    subject: SETTINGS_PATH,
    remedy: 'Correct the file on the base branch. `slop-advisor schema gate-settings` prints its form.',
  };
  return conform(
    GateSettingsSchema,
    (text === undefined ? null : await parseYaml(text, complaint)) ?? { schema_version: 1 },
    complaint,
  );
}

/** Actions, then the deterministic checks, then the advisor for what they let through. It writes nothing. */
export async function judgeChange(
  host: Host,
  workspace: Workspace,
  options: Parsed<typeof JUDGING>,
): Promise<Judgement> {
  const urls = options['advisor-url'].map((url) => parseLocalUrl(url, 'advisor URL', 'cluster'));
  const proposals = options.actions
    ? parseProposals(readInputText(hostPath(host, options.actions), 'actions file', 16 * MIB), options.actions)
    : [];
  const [settings, inventory, change] = await Promise.all([
    readSettings(workspace),
    workspace.inventory,
    workspace.change,
  ]);
  const subjects = [
    ...(change ? await subjectsOfChange(change, inventory, workspace.scope) : []),
    ...(proposals.length > 0 ? await subjectsOfProposals(proposals, inventory) : []),
  ];
  const judge = await createJudge(settings);
  const checked = subjects.map((subject) => ({ subject, judged: judge(subject.action, subject.findings) }));
  const due = checked.filter(({ judged }) => isForAdvisor(judged)).map(({ subject }) => subject);
  const advice = await consultAdvisor(due, {
    urls,
    settings: settings.advisor,
    checkout: inventory.worktree.checkout,
    change,
  });
  const actions = checked.map(({ subject, judged }) => ({
    ...withAdvice(
      judged,
      advice.get(subject)?.outcome ?? (urls.length > 0 ? 'not_asked' : 'off'),
      settings.advisor_unavailable,
    ),
    params: subject.isCommitted ? judged.params : redactValue(withPlainContent(subject.action).params),
  }));
  const result: GateResult = {
    schema_version: 1,
    decision: strictestDecision(actions.map(({ decision }) => decision)),
    deterministic_decision: strictestDecision(actions.map((each) => each.deterministic_decision)),
    base: workspace.base?.commit ?? null,
    head: workspace.repository.head,
    actions,
  };
  const provenance = checked.map(({ subject, judged }) => ({
    paramsDigest: digestOf(judged.params),
    reason: judged.reason,
    ruleId: judged.rule_id,
    answers: advice.get(subject)?.answers ?? [],
  }));
  return { result, provenance, settings };
}

export async function gate(host: Host, options: Parsed<typeof GATE>): Promise<Outcome> {
  const workspace = await openWorkspace(host, {
    ...options,
    changed: options.base !== undefined || options.actions === undefined,
  });
  const judgement = await judgeChange(host, workspace, options);
  const entries = options.ephemeral ? [] : await appendToLedger(host, workspace.repository, judgement);
  const result = { ...judgement.result, ledger_head: entries.findLast((entry) => entry.type === 'receipt')?.hash };
  const outcome = options.format === 'json' ? { text: jsonText(result), isJson: true } : { text: renderGate(result) };
  return deliver(host, options.output, { ...outcome, failed: options.enforce && result.decision === 'deny' });
}
