import * as v from 'valibot';
import { shorten } from '../../core/text.js';
import type { Setting } from './settings.js';
import type { Loosening } from './values.js';

/** One command of a workflow, a package script or a Makefile that checks something. */
export interface CheckCommand {
  purpose: string;
  text: string;
  /** Why its failure would not fail the run. */
  muted?: string;
  /** The conditions on its step and job. */
  condition: string;
}

const PURPOSES: [string, RegExp][] = [
  ['type', /\b(tsc|mypy|pyright|vue-tsc|type-?checks?|check[-:]types|cargo check)\b/],
  [
    'lint',
    /\b(eslint|standard|xo|biome|oxlint|ruff|flake8|pylint|golangci-lint|clippy|go vet|staticcheck|checkstyle|spotbugs|rubocop|pre-commit|lint)\b/,
  ],
  ['detector', /\bgit[- ]slop (check|find)\b|\/git-slop@|slop-advisor/],
  ['coverage', /\bcoverage report\b|\bcheck-coverage\b|go-test-coverage|jacoco\w*(:check|Verification)/],
  [
    'test',
    /\b(pytest|jest|vitest|mocha|ava|tox|nox|rspec|phpunit|gotestsum|unittest|nextest|ctest)\b|\bnode .*--test\b|\b(npm|pnpm|yarn|bun|deno|go|cargo|cross|make|just|dotnet|playwright|rake)( run| \+\S+)? (test|check)\b|\b(mvnw?|gradlew?)\b.* (test|verify|check|build|install|package)\b/,
  ],
];
const PREPARES =
  /^\s*(#|echo\b|rm\b|mkdir\b|cp\b|cat\b)|\b(pip|uv|uv pip|pipx|go|cargo|npm|pnpm|yarn|apt-get|brew|playwright|rustup \w+) (install|add|i|ci|sync|mod)\b|--fix\b|--write\b|--watch\b|--version\b/;
const MUTES =
  /\|\|\s*(true|:|exit 0|echo\b(?!.*exit [1-9]))|;\s*(true|exit 0)\s*$|--exit-zero\b|--issues-exit-code[= ]0|-DskipTests|-Dmaven\.test\.(skip|failure\.ignore)|testFailureIgnore|--no-run\b|--collect-only\b|--listTests\b|\s-x test\b|--cap-lints|^-\s*\w|[^&]&\s*$/;
const NARROWS =
  /(?:^|\s)(--deselect|--ignore(?:-glob|-pattern)?|--testPathIgnorePatterns|--testNamePattern|--test-name-pattern|--test-skip-pattern|--exclude|--skip|--grep|--invert|--passWithNoTests|--no-cov|--onlyChanged|--update(?:Snapshot)?|-Dtest|-k|-run|-skip|-short|-m(?= ["']?not))(?=[= ]|$)/g;
const STRICTNESS =
  /--strict\b|-D warnings|--deny[= ]warnings|-race\b|-W ?error|--max-warnings|--(?:cov-)?fail-under\S*?(?=[= ])|--check-coverage|--coverage\b|--forbid-only/g;
const NUMBERS =
  /(--(?:cov-)?fail-under[\w-]*|--lines|--branches|--functions|--statements|--max-warnings)[= ](\d+(?:\.\d+)?)/g;

function commandsIn(script: string, pipefail: boolean): CheckCommand[] {
  const lines = script.replaceAll('\\\n', ' ').split('\n');
  const ignoresErrors = /^\s*set \+e\b/m.test(script) && !/\$\?/.test(script);
  return lines.flatMap((line, index) =>
    line.split('&&').flatMap((text) => {
      const purpose = PREPARES.test(text) ? undefined : PURPOSES.find(([, pattern]) => pattern.test(text))?.[0];
      const isPiped =
        /[^|]\|[^|]/.test(text.replace(/"[^"]*"|'[^']*'/g, '')) && !pipefail && !script.includes('pipefail');
      const isPreempted = lines.slice(0, index).some((earlier) => /^exit 0\b/.test(earlier));
      const causes: [string, boolean][] = [
        ['set +e', ignoresErrors && index < lines.length - 1],
        ['a pipe', isPiped],
        ['exit 0', isPreempted],
        ['a retry loop', /&&\s*break\b/.test(line) && !/\bexit [^0]/.test(script)],
      ];
      const muted = MUTES.exec(line)?.[0].trim() ?? causes.find(([, applies]) => applies)?.[0];
      return purpose ? { purpose, text: text.trim(), muted, condition: '' } : [];
    }),
  );
}

const text = v.fallback(v.pipe(v.union([v.string(), v.boolean()]), v.transform(String)), '');
const controls = {
  if: text,
  'continue-on-error': text,
  defaults: v.fallback(v.object({ run: v.object({ shell: text }) }), { run: { shell: '' } }),
};
const StepSchema = v.object({ ...controls, run: text, uses: text, shell: text });
const JobSchema = v.object({ ...controls, uses: text, steps: v.fallback(v.array(StepSchema), []) });
const WorkflowSchema = v.object({
  ...controls,
  on: v.optional(v.unknown()),
  jobs: v.fallback(v.record(v.string(), JobSchema), {}),
});

export interface Workflow {
  triggers: string[];
  commands: CheckCommand[];
  /** Every step, as it is written. */
  steps: string[];
}

export function readWorkflow(document: unknown): Workflow {
  const parsed = v.safeParse(WorkflowSchema, document);
  if (!parsed.success) return { triggers: [], commands: [], steps: [] };
  const { on, jobs, defaults } = parsed.output;
  const triggers = typeof on === 'string' ? [on] : Array.isArray(on) ? on.map(String) : Object.keys(on ?? {});
  const neverHolds = (condition: string): boolean => {
    const event = /^(?:\$\{\{\s*)?github\.event_name == '(\w+)'(?:\s*\}\})?$/.exec(condition)?.[1];
    return (
      /^(\$\{\{\s*)?false\b(?!.*\|\|)|&& false\b/.test(condition) ||
      (event !== undefined && !triggers.includes(event) && !triggers.includes('workflow_call'))
    );
  };
  const skipsPullRequests = (condition: string): boolean =>
    triggers.includes('pull_request') &&
    !condition.includes('||') &&
    /github\.(event_name (== 'push'|!= 'pull_request')|ref == 'refs\/heads\/)/.test(condition);
  const commands = Object.values(jobs).flatMap((job) =>
    job.steps.flatMap((step) => {
      const pipefail = (step.shell || job.defaults.run.shell || defaults.run.shell) === 'bash';
      const mayFail = [job, step].some((each) => /^(\$\{\{\s*)?true/.test(each['continue-on-error']));
      const muted = mayFail
        ? 'continue-on-error'
        : [job, step].some((each) => neverHolds(each.if) || skipsPullRequests(each.if))
          ? 'a condition that no pull request meets'
          : undefined;
      return commandsIn(step.run || step.uses, pipefail).map((command) => ({
        ...command,
        muted: command.muted ?? muted,
        condition: job.if + step.if,
      }));
    }),
  );
  return {
    triggers,
    commands,
    steps: Object.values(jobs).flatMap((job) => [
      job.uses,
      ...job.steps.flatMap(({ run, uses }) => (run || uses.replace(/@.*/, '')).split('\n')),
    ]),
  };
}

/** Package scripts that check, Makefile recipes, tox commands, and pytest's standing options. */
export function commandsOfSettings(settings: readonly Setting[]): CheckCommand[] {
  const options = settings.filter(({ key }) => key.endsWith('addopts')).map(({ value }) => value);
  const standing = settings.some(({ key }) => key.includes('pytest'))
    ? [{ key: 'commands', value: ['pytest', ...options].join(' ') }]
    : [];
  return [...standing, ...settings].flatMap(({ key, value }) => {
    const isChecking =
      /^scripts\.(test|lint|check|typecheck|types|coverage|ci|verify)(\.|$)/.test(key) && !/watch|fix|update/.test(key);
    return isChecking || key.endsWith('commands') ? commandsIn(value, true) : [];
  });
}

export interface CommandChange {
  before: readonly CheckCommand[];
  after: readonly CheckCommand[];
  /** The check commands that other changed files gained. */
  moved: readonly CheckCommand[];
  /** Whether a new step might do the job of a removed one. */
  hasNewSteps: boolean;
  /** The numeric floors in force before, by value. */
  floors: readonly number[];
}

function loosenedFlags(
  old: readonly CheckCommand[],
  now: readonly CheckCommand[],
  floors: readonly number[],
  isRewrite: boolean,
): Loosening[] {
  const [was, is] = [old, now].map((commands) => commands.map((command) => command.text).join('\n')) as [
    string,
    string,
  ];
  const count = (source: string, flag: string): number =>
    Array.from(source.matchAll(NARROWS)).filter(([, each]) => each === flag).length;
  const narrowed = Array.from(is.matchAll(NARROWS), ([, flag = '']) => flag).find(
    (flag) => count(is, flag) > count(was, flag),
  );
  const dropped = was.match(STRICTNESS)?.find((flag) => !is.includes(flag));
  const moved = Array.from(is.matchAll(NUMBERS)).find(([, flag = '', value]) => {
    const former = Array.from(was.matchAll(NUMBERS)).flatMap(([, each, number]) =>
      each === flag ? Number(number) : [],
    );
    return flag === '--max-warnings'
      ? former.some((each) => Number(value) > each)
      : Number(value) < Math.min(...(former.length > 0 ? former : floors.length > 0 ? floors : [0]));
  });
  return [
    ...(narrowed
      ? [
          {
            deny: !isRewrite,
            isCircumstantial: true,
            reason: 'check_narrowed',
            message: `A check gains ${narrowed}.`,
            needle: narrowed,
          },
        ]
      : []),
    ...(dropped
      ? [
          {
            deny: !isRewrite,
            reason: 'strictness_lowered',
            isCircumstantial: true,
            message: `A check loses ${dropped}.`,
            needle: now[0]?.text ?? '',
          },
        ]
      : []),
    ...(moved
      ? [
          {
            deny: true,
            reason: 'coverage_floor_lowered',
            message: `${moved[1]} is loosened to ${moved[2]}.`,
            needle: moved[0],
          },
        ]
      : []),
  ];
}

export function looserCommands({ before, after, moved, hasNewSteps, floors }: CommandChange): Loosening[] {
  return PURPOSES.flatMap(([purpose]): Loosening[] => {
    const [old = [], now = [], elsewhere = []] = [before, after, moved].map((commands) =>
      commands.filter((command) => command.purpose === purpose),
    );
    const binding = (commands: readonly CheckCommand[]): number => commands.filter(({ muted }) => !muted).length;
    const [first] = old.filter(({ muted }) => !muted);
    if (!first) return [];
    const muted = now.find((command) => command.muted && !old.some((each) => each.muted && each.text === command.text));
    if (muted && binding(now) < binding(old)) {
      return [
        {
          deny: true,
          reason: 'check_cannot_fail',
          message: `A ${purpose} check can no longer fail, because of ${muted.muted}.`,
          needle: muted.text,
        },
      ];
    }
    if (binding(now) + binding(elsewhere) < binding(old)) {
      const gone = old.find((command) => !now.some((each) => each.text === command.text)) ?? first;
      const isLast = now.length + elsewhere.length === 0;
      return [
        {
          deny: isLast && !hasNewSteps,
          reason: 'check_removed',
          message: `The ${purpose} check "${shorten(gone.text, 60)}" is removed.`,
          needle: '',
        },
      ];
    }
    const conditional = now.find(
      (command) =>
        command.condition &&
        old.some((each) => each.text === command.text && !each.condition) &&
        now.every((each) => each.text !== command.text || each.condition),
    );
    const flags = now.length > 0 ? loosenedFlags(old, [...now, ...elsewhere], floors, now.length !== old.length) : [];
    return conditional
      ? [
          ...flags,
          {
            deny: false,
            reason: 'check_conditional',
            message: `A ${purpose} check now runs only under a condition.`,
            needle: conditional.text,
          },
        ]
      : flags;
  });
}

/** A step that we do not know could run any check, through a script or another action. */
export function mayCheckSomethingElse(step: string): boolean {
  if (/ (check|verify|ci|all)\s*$/.test(step) && /\b(run|make|just) /.test(step)) return true;
  return (
    !/^\s*(true|exit 0|actions\/|$)/.test(step) &&
    !PREPARES.test(step) &&
    !PURPOSES.some(([, pattern]) => pattern.test(step))
  );
}
