schema_version: 1
id: com.example.regression-tests
name: Regression tests
description: Code moves only under the cover of a test.
version: 1.0.0
license: MIT
min_git_slop_version: 0.16.0
entrypoints: [policies/tests.md]
applicability: [advise]
tests: [tests/cases.yaml]
rules:
  - id: com.example.regression-tests.name-the-test
    text: Name the test that would fail if the proposed step changed behaviour.
    applicability: [advise]
    severity: error
    consequence: revise
    required_evidence: [tests]
    insufficient_evidence: revise
  - id: com.example.regression-tests.no-snapshot-refresh
    text: Never refresh snapshots as a way of getting a refactoring to pass.
    applicability: [advise]
    severity: error
    consequence: reject
    required_evidence: [candidate]
    insufficient_evidence: abstain
