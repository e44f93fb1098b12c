import { stringify } from 'yaml';
import { ok } from './cli.js';
import { library } from './library.js';

export const rule = (id, more = {}) => ({
  id,
  text: 'Keep fines in cents.',
  applicability: ['advise'],
  severity: 'error',
  consequence: 'reject',
  required_evidence: ['candidate'],
  insufficient_evidence: 'abstain',
  ...more,
});

export function packFiles(folder, id, rules = [rule(`${id}.cents`)], more = {}) {
  const about = {
    name: 'Team',
    description: 'Rules.',
    version: '1.0.0',
    license: 'MIT',
    min_git_slop_version: '0.16.0',
  };
  const manifest = {
    schema_version: 1,
    id,
    ...about,
    entrypoints: ['policies/a.md'],
    applicability: ['advise'],
    rules,
    ...more,
  };
  return {
    [`${folder}/git-slop-policy.yaml`]: stringify(manifest),
    [`${folder}/policies/a.md`]: 'Money is counted in cents.\n',
  };
}

export const ownRules = (built) => built.reference_index.policies.slice(10);

export async function withPack(rules) {
  const repo = library({ files: packFiles('packs/team', 'com.team', rules) });
  await ok(repo, 'policy', 'add', 'packs/team');
  return repo.commit('Adopt the pack');
}
