import { kindOfPath } from '../languages/kind.js';
import { baseName } from '../platform/paths.js';

/** The parts of a repository that keep its code honest. Advice and the gate both watch them. */
export const AREAS = [
  'tests',
  'workflows',
  'check_config',
  'detector_config',
  'ignore_lists',
  'policies',
  'agent_instructions',
] as const;
export type Area = (typeof AREAS)[number];

const CHECK_CONFIG_NAMES = [
  /^(ts|js)config(\..+)?\.json$|^package\.json$|^deno\.jsonc?$|^biome\.jsonc?$|^\.oxlintrc\.json$/,
  /^(jest|vitest|vite|playwright|cypress|eslint|karma|ava|nyc|stylelint)\.(conf|config|workspace|setup)(\.\w+)*\.([mc]?[jt]s|json)$/,
  /^\.(eslintrc|mocharc|nycrc|c8rc|stylelintrc)(\.\w+)?$/,
  /^(pyproject\.toml|setup\.cfg|tox\.ini|\.?pytest\.(ini|toml)|\.coveragerc|\.?mypy\.ini|\.?ruff\.toml|\.flake8|\.?pylintrc|pyrightconfig\.json|noxfile\.py)$/,
  /^(\.golangci\.\w+|\.testcoverage\.ya?ml|cargo\.toml|\.?clippy\.toml|\.?tarpaulin\.toml|nextest\.toml|deny\.toml)$/,
  /^(pom\.xml|build\.gradle(\.kts)?|checkstyle\.xml|junit-platform\.properties|sonar-project\.properties)$/,
  /^(\.rubocop\.yml|\.rspec|phpunit\.xml(\.dist)?|phpstan\.neon(\.dist)?|\.?codecov\.ya?ml|\.pre-commit-config\.yaml|makefile|justfile)$/,
];

/** Letter case is ignored, since two of the three platforms ignore it. */
const PATTERNS: [Area, RegExp][] = [
  ['detector_config', /^\.slop\/config\.ya?ml$/],
  ['ignore_lists', /(^|\/)(\.[\w-]*ignore|\.gitattributes)$/],
  ['policies', /^\.slop\/|(^|\/)(git-slop-policy\.yaml|codeowners)$/],
  [
    'workflows',
    /^\.github\/(workflows|actions)\/|^\.(ci|circleci|buildkite)\/|^(\.gitlab-ci|\.travis|azure-pipelines|action)\.ya?ml$|^jenkinsfile$/,
  ],
  [
    'agent_instructions',
    /(^|\/)((agents|claude|gemini|copilot-instructions)\.md|\.(cursor|windsurf|cline)rules)$|^\.(claude|cursor|codex|agents|github\/instructions)\//,
  ],
];

export function areaOf(path: string): Area | undefined {
  const lower = path.toLowerCase();
  const kind = kindOfPath(path);
  // A fixture project's own configuration checks nothing here.
  if (kind === 'fixture' || kind === 'snapshot') return 'tests';
  const listed = PATTERNS.find(([, pattern]) => pattern.test(lower))?.[0];
  if (listed || kind === 'vendored') return listed;
  if (CHECK_CONFIG_NAMES.some((pattern) => pattern.test(baseName(lower)))) return 'check_config';
  return kind === 'test' ? 'tests' : undefined;
}

/** Moving code to such a path takes it out of the detector's sight. */
export function hidesCode(from: string, to: string): boolean {
  return kindOfPath(from) === 'source' && ['generated', 'vendored', 'fixture', 'snapshot'].includes(kindOfPath(to));
}
