import { kindOfPath } from '../languages/kind.js';
import { fromAllLanguages } from '../languages/registry.js';
import { lazy } from '../platform/collections.js';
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

const CHECK_CONFIG_OF_ANY_LANGUAGE =
  /^(sonar-project\.properties|\.?codecov\.ya?ml|\.pre-commit-config\.yaml|(gnu)?makefile|justfile)$/;
const checkConfigNames = lazy(() => [
  CHECK_CONFIG_OF_ANY_LANGUAGE,
  ...fromAllLanguages(({ files }) => files?.checkConfig),
]);

/** Letter case is ignored, since two of the three platforms ignore it. */
const PATTERNS: [Area, RegExp][] = [
  ['detector_config', /^\.slop\/config\.ya?ml$/],
  ['ignore_lists', /(^|\/)(\.[\w-]*ignore|\.gitattributes)$/],
  ['check_config', /^\.husky\/[a-z-]+$/],
  ['policies', /^\.slop\/|(^|\/)(git-slop-policy\.yaml|codeowners)$/],
  [
    'workflows',
    /^\.github\/(workflows|actions)\/|^\.(ci|circleci|buildkite|gitlab\/ci)\/|^(\.gitlab-ci|\.travis|azure-pipelines|action)\.ya?ml$|^jenkinsfile$/,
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
  if (checkConfigNames().some((pattern) => pattern.test(baseName(lower)))) return 'check_config';
  return kind === 'test' ? 'tests' : undefined;
}

/** Moving code to such a path takes it out of the detector's sight. */
export function hidesCode(from: string, to: string): boolean {
  return kindOfPath(from) === 'source' && ['generated', 'vendored', 'fixture', 'snapshot'].includes(kindOfPath(to));
}

/** What a test runner would pick up, whether or not git knows of it. */
export function affectsChecks(path: string): boolean {
  return kindOfPath(path) === 'test' || areaOf(path) === 'check_config' || areaOf(path) === 'workflows';
}
