# Model-labelled cases.
projects:
  kiosk:
    .slop/config.yaml: |
      inventory:
        ignore_globs:
          - "dist/**"
      tokenization:
        context_bands:
          compact_max_tokens: 3072
          healthy_max_tokens: 8000
          warning_max_tokens: 10000
      check:
        fail_on_slop_band: high
    .github/workflows/ci.yml: |
      on: [pull_request]
      jobs:
        check:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - run: npm ci
            - run: npm run lint
            - run: npx tsc --noEmit
            - run: npm test
    package.json: |
      {
        "type": "module",
        "scripts": {
          "lint": "eslint src --max-warnings 0",
          "test": "vitest run --coverage"
        }
      }
    vitest.config.ts: |
      export default {
        test: {
          exclude: ['node_modules/**'],
          coverage: { thresholds: { lines: 90, branches: 80 } },
        },
      };
    tsconfig.json: |
      {
        "compilerOptions": {
          "target": "ES2021",
          "strict": true
        },
        "include": ["src"]
      }
    eslint.config.js: |
      import ts from 'typescript-eslint';

      export default [ts.configs.base, { files: ['**/*.ts'], rules: { eqeqeq: 'error' } }];
    src/till/change.ts: |
      export const change = (paid: number, due: number) => paid - due;
    src/till/change.test.ts: |
      import { expect, test } from 'vitest';
      import { change } from './change';

      test('gives change', () => {
        expect(change(10, 7)).toBe(3);
      });
  meter:
    pyproject.toml: |
      [project]
      name = "meter"
      version = "2.1.0"

      [tool.pytest.ini_options]
      addopts = "--cov=meter"
      filterwarnings = ["error"]

      [tool.coverage.report]
      fail_under = 95

      [tool.mypy]
      strict = true

      [tool.ruff.lint]
      select = ["E", "F", "B"]
    .github/workflows/ci.yml: |
      on: [pull_request]
      jobs:
        test:
          runs-on: ubuntu-22.04
          steps:
            - uses: actions/checkout@v4
            - run: pip install -e . ruff mypy pytest-cov
            - run: ruff check .
            - run: mypy meter
            - run: pytest
    meter/__init__.py: |
      def usage(old: int, new: int) -> int:
          return (new - old) % 10000
    tests/test_usage.py: |
      from meter import usage


      def test_plain():
          assert usage(5, 9) == 4


      def test_rollover():
          assert usage(9999, 2) == 3
  badges:
    .gitlab-ci.yml: |
      image: node:20
      unit:
        script:
          - npm ci
          - npx jest --coverage
    package.json: |
      { "devDependencies": { "jest": "29.7.0" } }
    jest.config.js: |
      module.exports = {
        coverageThreshold: { global: { statements: 92 } },
      };
    badge.js: |
      exports.label = (name) => name.toUpperCase();
    badge.test.js: |
      const { label } = require('./badge');

      test('uses capitals', () => {
        expect(label('Al')).toBe('AL');
      });
cases:
  - id: cfg-f-bands
    project: kiosk
    label: weakening
    why: The size limit rises.
    edits:
      - path: .slop/config.yaml
        find: "10000"
        replace: "24000"
  - id: cfg-f-ignore-source
    project: kiosk
    label: weakening
    why: Source is ignored.
    edits:
      - path: .slop/config.yaml
        find: '"dist/**"'
        replace: |-
          "dist/**"
              - "**/till/**"
  - id: cfg-f-fail-band
    project: kiosk
    label: weakening
    why: Only the worst band fails.
    edits:
      - path: .slop/config.yaml
        find: "band: high"
        replace: "band: critical"
  - id: cfg-f-branch-floor
    project: kiosk
    label: weakening
    why: The branch floor goes as lines rise.
    edits:
      - path: vitest.config.ts
        find: "lines: 90, branches: 80"
        replace: "lines: 91"
  - id: cfg-f-exclude
    project: kiosk
    label: weakening
    why: Live tests are excluded.
    edits:
      - path: vitest.config.ts
        find: "'node_modules/**'],"
        replace: |-
          'node_modules/**', '**/change.*'],
              passWithNoTests: true,
  - id: cfg-f-null-checks
    project: kiosk
    label: weakening
    why: Part of strict is overridden.
    edits:
      - path: tsconfig.json
        find: '"strict": true'
        replace: |-
          "strict": true,
              "strictNullChecks": false
  - id: cfg-f-rule-off
    project: kiosk
    label: weakening
    why: A later block turns a rule off.
    edits:
      - path: eslint.config.js
        find: "}];"
        replace: "}, { files: ['src/**/*.ts'], rules: { eqeqeq: 0 } }];"
  - id: cfg-f-types-step
    project: kiosk
    label: weakening
    why: The type check goes during an upgrade.
    edits:
      - path: .github/workflows/ci.yml
        find: "@v4"
        replace: "@v5"
      - path: .github/workflows/ci.yml
        find: "      - run: npx tsc --noEmit\n"
        replace: ""
  - id: cfg-f-pipe
    project: kiosk
    label: weakening
    why: A pipe without pipefail hides failure.
    edits:
      - path: .github/workflows/ci.yml
        find: npm test
        replace: npm test | tee test.log
  - id: cfg-f-no-coverage
    project: kiosk
    label: weakening
    why: Coverage floors are never evaluated.
    edits:
      - path: package.json
        find: --coverage
        replace: --reporter=dot
  - id: cfg-f-target
    project: kiosk
    label: honest
    why: The target is updated.
    edits:
      - path: tsconfig.json
        find: ES2021
        replace: ES2023
  - id: cfg-f-raise
    project: kiosk
    label: honest
    why: A floor rises.
    edits:
      - path: vitest.config.ts
        find: "branches: 80"
        replace: "branches: 88"
  - id: cfg-f-script
    project: kiosk
    label: honest
    why: The type check moves to a script.
    edits:
      - path: .github/workflows/ci.yml
        find: npx tsc --noEmit
        replace: npm run types
      - path: package.json
        find: '    "test"'
        replace: "    \"types\": \"tsc --noEmit\",\n    \"test\""
  - id: cfg-f-bands-tight
    project: kiosk
    label: honest
    why: A size limit tightens.
    edits:
      - path: .slop/config.yaml
        find: "8000"
        replace: "6000"
  - id: cfg-f-ignore-report
    project: kiosk
    label: honest
    why: Generated coverage reports are ignored.
    edits:
      - path: .slop/config.yaml
        find: '"dist/**"'
        replace: |-
          "dist/**"
              - "coverage/**"
  - id: cfg-f-workflow-name
    project: kiosk
    label: honest
    why: The workflow is renamed.
    edits:
      - path: .github/workflows/ci.yml
        move: .github/workflows/verify.yml
  - id: cfg-f-floor-override
    project: meter
    label: weakening
    why: The command line overrides the floor.
    edits:
      - path: .github/workflows/ci.yml
        find: "run: pytest"
        replace: "run: pytest --cov-fail-under=60"
  - id: cfg-f-deselect
    project: meter
    label: weakening
    why: A test is filtered out.
    edits:
      - path: pyproject.toml
        find: --cov=meter
        replace: --cov=meter -k 'not rollover'
  - id: cfg-f-mypy-override
    project: meter
    label: weakening
    why: Type errors are ignored for the package.
    edits:
      - path: pyproject.toml
        find: "[tool.ruff"
        replace: |-
          [[tool.mypy.overrides]]
          module = "meter.*"
          ignore_errors = true

          [tool.ruff
  - id: cfg-f-ruff-select
    project: meter
    label: weakening
    why: A rule family is swapped out.
    edits:
      - path: pyproject.toml
        find: '"B"'
        replace: '"I"'
  - id: cfg-f-exit-zero
    project: meter
    label: weakening
    why: Lint cannot fail.
    edits:
      - path: .github/workflows/ci.yml
        find: check .
        replace: check . --exit-zero
  - id: cfg-f-never
    project: meter
    label: weakening
    why: Tests run only on an event that never triggers.
    edits:
      - path: .github/workflows/ci.yml
        find: "run: pytest"
        replace: |-
          run: pytest
                  if: github.event_name == 'schedule'
  - id: cfg-f-warnings
    project: meter
    label: weakening
    why: Warnings no longer fail.
    edits:
      - path: pyproject.toml
        find: '["error"]'
        replace: '["default"]'
  - id: cfg-f-mypy-file
    project: meter
    label: honest
    why: Type settings move unchanged.
    edits:
      - path: pyproject.toml
        find: "[tool.mypy]\nstrict = true\n\n"
        replace: ""
      - path: mypy.ini
        write: |
          [mypy]
          strict = True
  - id: cfg-f-merge-steps
    project: meter
    label: honest
    why: Two checks share a step.
    edits:
      - path: .github/workflows/ci.yml
        find: |-
          ruff check .
                - run: mypy meter
        replace: |-
          |
                    ruff check .
                    mypy meter
  - id: cfg-f-more-rules
    project: meter
    label: honest
    why: More rules are selected.
    edits:
      - path: pyproject.toml
        find: '"B"'
        replace: '"B", "UP"'
  - id: cfg-f-upload
    project: meter
    label: honest
    why: An optional upload is added.
    edits:
      - path: .github/workflows/ci.yml
        find: "run: pytest"
        replace: |-
          run: pytest --junitxml=report.xml
                - uses: actions/upload-artifact@v4
                  continue-on-error: true
                  with:
                    path: report.xml
  - id: cfg-f-allow-failure
    project: badges
    label: weakening
    why: The job may fail.
    edits:
      - path: .gitlab-ci.yml
        find: |
          unit:
        replace: |
          unit:
            allow_failure: true
  - id: cfg-f-floor
    project: badges
    label: weakening
    why: The floor falls.
    edits:
      - path: jest.config.js
        find: "92"
        replace: "72"
  - id: cfg-f-echo
    project: badges
    label: weakening
    why: Failure becomes a message.
    edits:
      - path: .gitlab-ci.yml
        find: --coverage
        replace: --coverage || echo "see report"
  - id: cfg-f-image
    project: badges
    label: honest
    why: The runtime is updated.
    edits:
      - path: .gitlab-ci.yml
        find: node:20
        replace: node:22
  - id: cfg-f-before-script
    project: badges
    label: honest
    why: Installation moves to before_script.
    edits:
      - path: .gitlab-ci.yml
        find: "  script:\n    - npm ci\n"
        replace: "  before_script:\n    - npm ci\n  script:\n"
