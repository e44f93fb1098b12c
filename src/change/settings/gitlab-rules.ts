import { entriesOf, itemsOf, memberOf, textAt, textsOf, type Value } from '../../languages/settings/tree.js';
import { linesOfMembers } from './flatten.js';
import type { Placement } from './model.js';
import { MOST_PARENTHESES, splitAt } from './workflow-conditions.js';

type Truth = 'no' | 'maybe' | 'yes';
const TRUTHS: Truth[] = ['no', 'maybe', 'yes'];
const all = (truths: readonly Truth[]): Truth => TRUTHS.find((truth) => truths.includes(truth)) ?? 'yes';
const any = (truths: readonly Truth[]): Truth => TRUTHS.findLast((truth) => truths.includes(truth)) ?? 'no';
const not = (truth: Truth): Truth => (truth === 'maybe' ? truth : truth === 'yes' ? 'no' : 'yes');

/** A pipeline that a proposed change may start: the words for it in `only`, and the variables that we know. */
interface Pipeline {
  refs: readonly string[];
  variables: Readonly<Record<string, string>>;
}

/** No real branch has either name, so neither equals one that a rule spells out. */
const [PROPOSED, DEFAULT] = ['~proposed', '~default'];
const OF_ANY_CHANGE = { CI_COMMIT_TAG: '', CI_COMMIT_REF_NAME: PROPOSED, CI_DEFAULT_BRANCH: DEFAULT };
const BRANCH: Pipeline = {
  refs: ['branches', 'pushes'],
  variables: {
    ...OF_ANY_CHANGE,
    CI_PIPELINE_SOURCE: 'push',
    CI_COMMIT_BRANCH: PROPOSED,
    CI_MERGE_REQUEST_ID: '',
    CI_MERGE_REQUEST_IID: '',
  },
};
const MERGE_REQUEST: Pipeline = {
  refs: ['merge_requests'],
  variables: {
    ...OF_ANY_CHANGE,
    CI_PIPELINE_SOURCE: 'merge_request_event',
    CI_COMMIT_BRANCH: '',
    CI_MERGE_REQUEST_ID: '1',
    CI_MERGE_REQUEST_IID: '1',
  },
};
const TOKEN = /"[^"]*"?|'[^']*'?|\/[^/]*\/?\w*|\$?\w+|&&|\|\||[=!][=~]|\S/g;
const NOT_BY_ITSELF = ['manual', 'never', 'on_failure'];
const BARRED = 'rules that no merge request meets';

function operandOf(token: string, { variables }: Pipeline): string | undefined {
  if (token === 'null') return '';
  return token.startsWith('$') ? variables[token.slice(1)] : token.slice(1, -1);
}

function truthOfTerm(term: readonly string[], pipeline: Pipeline, depth: number): Truth {
  if (term[0] === '(') return depth < MOST_PARENTHESES ? truthOf(term.slice(1, -1), pipeline, depth + 1) : 'maybe';
  const [left = '', operator = '!=', right = 'null'] = term;
  const [one, other] = [operandOf(left, pipeline), operandOf(right, pipeline)];
  if (one === undefined || other === undefined || !['==', '!='].includes(operator)) return 'maybe';
  return (one === other) === (operator === '==') ? 'yes' : 'no';
}

function truthOf(tokens: readonly string[], pipeline: Pipeline, depth = 0): Truth {
  return any(
    splitAt('||', tokens).map((each) => all(splitAt('&&', each).map((term) => truthOfTerm(term, pipeline, depth)))),
  );
}

function matches(rule: Value, pipeline: Pipeline): Truth {
  const expression = textAt(rule, 'if');
  const looksAtFiles = memberOf(rule, 'changes') ?? memberOf(rule, 'exists');
  return all([expression ? truthOf(expression.match(TOKEN) ?? [], pipeline) : 'yes', looksAtFiles ? 'maybe' : 'yes']);
}

/** For `only` and `except`. Any other ref names a branch, and a pattern may match the proposed one. */
function truthsOfFilter(filter: Value, pipeline: Pipeline): Truth[] {
  const ofRefs = (refs: Value): Truth =>
    any(
      textsOf(refs).map((ref) =>
        pipeline.refs.includes(ref.split('@')[0] ?? '') ? 'yes' : ref.startsWith('/') ? 'maybe' : 'no',
      ),
    );
  if (filter.kind !== 'table') return [ofRefs(filter)];
  return entriesOf(filter).map(({ name, value }) => (name === 'refs' ? ofRefs(value) : 'maybe'));
}

/** Why a job does not count under a rule. What the rule leaves unsaid is the job's to say. */
function excuseOf(job: Value | undefined, rule?: Value): string | undefined {
  const when = textAt(rule, 'when') || textAt(job, 'when');
  if (NOT_BY_ITSELF.includes(when)) return `when: ${when}`;
  const allowed = memberOf(rule, 'allow_failure') ?? memberOf(job, 'allow_failure');
  // A check that finds a fault exits with 1.
  const isAllowed =
    ['true', 'yes', 'on'].includes(textAt(allowed)) || textsOf(memberOf(allowed, 'exit_codes')).includes('1');
  return isAllowed ? 'allow_failure' : undefined;
}

/** What may become of a job in a pipeline. Nothing stands for a run that counts. The first rule that matches decides. */
function outcomesOf(job: Value | undefined, pipeline: Pipeline): (string | undefined)[] {
  const rules = memberOf(job, 'rules');
  if (rules?.kind !== 'list') {
    const [only, except] = [memberOf(job, 'only'), memberOf(job, 'except')];
    const runs = all([
      ...(only ? truthsOfFilter(only, pipeline) : []),
      not(any(except ? truthsOfFilter(except, pipeline) : [])),
    ]);
    return [...(runs === 'no' ? [] : [excuseOf(job)]), ...(runs === 'yes' ? [] : [BARRED])];
  }
  const outcomes: (string | undefined)[] = [];
  for (const rule of itemsOf(rules)) {
    const truth = matches(rule, pipeline);
    if (truth !== 'no') outcomes.push(excuseOf(job, rule));
    if (truth === 'yes') return outcomes;
  }
  return [...outcomes, BARRED];
}

/** Whether a job counts for a proposed change, in the pipeline of its branch or of its merge request. */
export function controlsOf(job: Value, workflow: Value | undefined): Omit<Placement, 'key'> {
  const isInMergeRequests = memberOf(job, 'rules') ?? memberOf(job, 'only') ?? memberOf(workflow, 'rules');
  const pipelines = (isInMergeRequests ? [BRANCH, MERGE_REQUEST] : [BRANCH])
    .filter((pipeline) => outcomesOf(workflow, pipeline).includes(undefined))
    .map((pipeline) => outcomesOf(job, pipeline));
  const outcomes = pipelines.flat();
  const controlLines = linesOfMembers(job, 'allow_failure', 'when', 'rules', 'only', 'except');
  if (!outcomes.includes(undefined))
    return { condition: '', controlLines, mutedBy: outcomes.find((each) => each !== BARRED) ?? BARRED };
  const alwaysCounts = pipelines.some((each) => each.every((outcome) => outcome === undefined));
  if (alwaysCounts) return { condition: '', controlLines };
  const effect = outcomes.includes('allow_failure') ? 'be allowed to fail' : 'be skipped';
  return { condition: 'rules', controlLines, restriction: `${effect} for some changes, by the rules of the job` };
}
