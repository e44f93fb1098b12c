schema_version: 1
id: com.example.stable-api
name: Stable API
description: What other projects import keeps working.
version: 1.0.0
license: MIT
min_git_slop_version: 0.16.0
entrypoints: [policies/api.md]
applicability: [advise]
tests: [tests/cases.yaml]
rules:
  - id: com.example.stable-api.keep-exports
    text: Keep every exported name importable from where it is today.
    applicability: [advise]
    severity: error
    consequence: reject
    required_evidence: [source]
    insufficient_evidence: abstain
    paths: ["src/**", "lib/**"]
