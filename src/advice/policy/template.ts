import { MANIFEST_NAME } from './schema.js';

export function packTemplate(id: string): Record<string, string> {
  return {
    [MANIFEST_NAME]: `schema_version: 1
id: ${id}
name: Team rules
description: What advice about this repository must respect.
version: 0.1.0
license: UNLICENSED
min_git_slop_version: 0.16.0
entrypoints: [policies/guidance.md]
applicability: [advise]
tests: [tests/cases.yaml]
rules:
  - id: ${id}.stable-api
    text: Keep the names and signatures of exported functions as they are.
    applicability: [advise]
    severity: error
    consequence: revise
    required_evidence: [source]
    insufficient_evidence: abstain
    # paths: ["src/public/**"]
`,
    'policies/guidance.md': 'Other projects import this code, so a renamed export breaks their builds.\n',
    'tests/cases.yaml': `schema_version: 1
cases:
  - id: a-renamed-export-needs-revision
    evaluations:
      - { rule_id: ${id}.stable-api, verdict: revise }
    expected_aggregate: revise
`,
  };
}
