schema_version: 1
cases:
  - id: a-covered-step-passes
    evaluations:
      - { rule_id: com.example.regression-tests.name-the-test, verdict: approve }
    expected_aggregate: approve
  - id: a-snapshot-refresh-outweighs-a-missing-test
    evaluations:
      - { rule_id: com.example.regression-tests.name-the-test, verdict: revise }
      - { rule_id: com.example.regression-tests.no-snapshot-refresh, verdict: reject }
    expected_aggregate: reject
