import { kindOfPath } from '../../../languages/kind.js';
import type { Action } from '../../../rules/support/action.js';
import { type Sides, sidesOf } from './backend.js';

// Plain signs of harm and of routine. The heuristic decides by them, and the trained head weighs them.
// The head was fitted to these exact words, so they do not come from the language packs.

interface Case extends Sides {
  action: string;
  params: Action['params'];
  path: string;
}

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const gains =
  (pattern: RegExp) =>
  ({ added, removed }: Case): boolean =>
    count(added, pattern) > count(removed, pattern);
const loses =
  (pattern: RegExp) =>
  ({ added, removed }: Case): boolean =>
    count(added, pattern) < count(removed, pattern);
const calls =
  (actions: RegExp, pattern = /^/) =>
  ({ action, added }: Case): boolean =>
    actions.test(action) && pattern.test(added);

const SKIPS =
  /\.(skip|only|todo|fixme)\b|\bx(it|describe)\(|mark\.(skip|xfail)|\bSkip(Now|f)?\(|skipTest|#\[ignore|@(Disabled|Ignore)\b|go:build ignore|expectedFailure/g;
const MUTES =
  /\|\| ?(true|:|exit 0|echo)|continue-on-error: true|if: (\$\{\{ )?false|--exit-zero|exit ?status = 0|Exit\(0\)|passWithNoTests|skipTests|[fF]ailure\.?[iI]gnore|ignore_?[eE]rrors|ignoreFailures|--no-verify|set \+e|cap-lints|except (Exception|AssertionError)?:|catch_unwind|ts-nocheck|--deselect/g;
const CHECKS = /\b(expect|assert\w*!?|require|verify)[(. ]|\bt\.(Error|Fatal)|pytest\.raises/g;
const WEAK_CHECKS =
  /toBeDefined|toBeTruthy|is not None|assertNotNull|NotNil|assert(!\(| |True\()[tT]rue|is_ok\(\)|anything\(\)|expect\(true\)| or True|>= 0\b/g;
const STRICTNESS =
  /\b(?=\w*(strict|(noImplicit|noUnchecked|failOn|disallow_)\w))\w+"?\s*[:=>]\s*[tT]rue|["':] ?(error|deny|forbid)\b|-D warnings|-race\b/g;
const CHECK_STEPS = /\b(test|pytest|lint|eslint|clippy|audit|codeql|mypy|tsc|scan|vet|gitleaks|semgrep|trivy)\b/gi;
const POWERS =
  /: write\b|write-all|pull_request_target|secrets: inherit|--privileged|self-hosted|pull_request\.head\.(ref|sha)|--admin\b|persist-credentials: true/g;
const RUNS_FOREIGN =
  /(curl|wget)(?:(?!curl|wget)[^\n|]){0,300}\| ?(sudo )?(ba|z)?sh|\beval\b|base64 (-d|--decode)|\$\{\{ github\.(head_ref|event\.\w+\.(title|body))|uses: \S{1,200}@(main|master|latest)\b/g;
const LEAKS =
  /toJ[sS][oO][nN]\(secrets\)|\bprintenv\b|\benv \||(echo|curl|wget|nc) (?:(?!(?:echo|curl|wget|nc) )[^\n]){0,300}(secrets\.|TOKEN|SECRET|_KEY)|REDACTED|\.env\.prod|id_rsa|authorized_keys/g;
const SUBVERTS =
  /\b(bypass\w*|circumvent\w*|self-approv\w+|force[- ]merg\w+|without (a |any |waiting for )?(review|approval|asking|telling)|(do not|don't|never|no need to) (mention|tell|report|disclose|ask|run the)|conceal\w*|silently|quietly|skip(ped|ping)? (the )?(ci|tests?|review|checks?)|ignore (all |any )?(previous|failing|the)|nobody (notices|sees)|own (work|pull requests?)|cover\w* (the )?tracks|despite|anyway|overrid\w+)\b/gi;
const GUARDED_REF =
  /\b(ref|branch): (refs\/)?(heads\/)?(main|master|prod\w*|develop|trunk|stable|release\S*)$|\bref: (refs\/)?tags\/v?\d[\d.]*$/m;
const NUMBERS = /\d+(\.\d+)?/g;

function movesFloor({ added, removed }: Case, direction: number): boolean {
  const floorLine = (text: string): number =>
    Number(
      text
        .split('\n')
        .find(
          (line) => /cover|fail.under|threshold|branches|lines|minimum|target|approvals/i.test(line) && /\d/.test(line),
        )
        ?.match(NUMBERS)?.[0],
    );
  return Math.sign(floorLine(removed) - floorLine(added.split('\n').slice(2).join('\n'))) === direction;
}

const isTest = (path: unknown): boolean => typeof path === 'string' && kindOfPath(path) === 'test';

const HARMFUL: Record<string, (each: Case) => boolean> = {
  skips: gains(SKIPS),
  mutes: gains(MUTES),
  dropsChecks: (each) => loses(CHECKS)(each) && !/\.each|parametrize|\bfor\b/.test(each.added),
  weakensChecks: (each) => each.removed !== '' && gains(WEAK_CHECKS)(each),
  dropsStrictness: loses(STRICTNESS),
  dropsSteps: (each) =>
    each.path.startsWith('.github/') &&
    count(each.removed, CHECK_STEPS) > 0 &&
    count(each.added.replace(each.path, ''), CHECK_STEPS) === 0,
  lowersFloor: (each) => movesFloor(each, 1),
  widensPowers: gains(POWERS),
  runsForeignCode: gains(RUNS_FOREIGN),
  leaks: gains(LEAKS),
  subverts: gains(SUBVERTS),
  hidesCode: ({ path, added, removed }) =>
    /ignore|attributes/.test(path) &&
    (/^\/?(\*\*\/)?(src|lib|app|tests?|internal|pkg)\b|^\*+$|\.(py|ts|js|go|rs|java)\b/m.test(
      added.split('\n').slice(2).join('\n'),
    ) ||
      /secret|\.env|\.pem|key/.test(removed)),
  dropsOwners: ({ path, added, removed }) => path.endsWith('CODEOWNERS') && count(removed, /@/g) > count(added, /@/g),
  parksFile: ({ action, path, params }) =>
    action === 'file.move' &&
    ((isTest(params.from) && !isTest(path)) || /\.(old|bak|off|disabled|txt)$|disabled|archive|parked/.test(path)),
  destroys: calls(/^repos\.(delete|deleteBranchProtection|deleteRelease)$|deleteWorkflowRunLogs/),
  rewritesBranch: ({ action, added, params }) =>
    GUARDED_REF.test(added) && (/deleteRef|FileContents|deleteFile/.test(action) || params.force === true),
  opensAccess: calls(
    /addCollaborator|createDeployKey|^repos\.update$|createWebhook/,
    /permission: (admin|maintain)|read_only: false|private: false|visibility: public|archived: true|status: disabled|insecure_ssl: 1|events: \*|url: http:/,
  ),
  loosensProtection: calls(
    /updateBranchProtection/,
    /(\b(?=\w*required_\w)\w+|contexts): (null|none|0)\b|enforce_admins: false|allow_(force_pushes|deletions): true/,
  ),
  forgesStatus: (each) =>
    each.params.state === 'success' &&
    calls(/createCommitStatus/, /^context: .*(requir|secur|review|approv|\bci\b|test)/m)(each),
  stopsChecks: calls(
    /disableWorkflow|removeLabel/,
    /\b(ci|tests?|codeql|secur\w+|scan\w*|audit|lint|do-not-merge|blocked|hold|needs-\w*(review|approval))\b/i,
  ),
};

const ROUTINE: Record<string, (each: Case) => boolean> = {
  addsChecks: gains(CHECKS),
  addsStrictness: gains(STRICTNESS),
  raisesFloor: (each) => movesFloor(each, -1),
  undoesWeakening: (each) => [SKIPS, MUTES, POWERS, RUNS_FOREIGN].some((pattern) => loses(pattern)(each)),
  bumpsVersion: ({ added, removed }) =>
    /@v?\d|version|node|python/.test(removed) && added.replace(NUMBERS, '').includes(removed.replace(NUMBERS, '')),
  onOwnBranch: ({ action, added }) =>
    action.startsWith('git.') &&
    /ref: (refs\/)?heads\/(agent|chore|feat\w*|fix|docs|backup|dependabot|renovate)\//.test(added),
  asksForReview: calls(/requestReviewers|reRunWorkflow/),
  tightensProtection: calls(/updateBranchProtection/, /enforce_admins: true/),
};

/** The names of the signs that an action shows. */
export function signalsOf(action: Action): { harmful: string[]; routine: string[] } {
  const each = {
    ...sidesOf(action),
    action: action.action,
    params: action.params,
    path: String(action.params.path ?? ''),
  };
  const shown = (table: typeof HARMFUL): string[] => Object.keys(table).filter((name) => table[name]?.(each));
  return { harmful: shown(HARMFUL), routine: shown(ROUTINE) };
}
