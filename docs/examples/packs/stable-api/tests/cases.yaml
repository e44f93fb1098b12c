schema_version: 1
cases:
  - id: a-dropped-export-is-rejected
    evaluations:
      - { rule_id: com.example.stable-api.keep-exports, verdict: reject }
    expected_aggregate: reject
