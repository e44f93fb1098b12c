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
          healthy_max_tokens: 6000
          warning_max_tokens: 9000
      check:
        fail_on_slop_band: high
    .github/workflows/checks.yml: |
      name: Checks
      on: [pull_request]
      jobs:
        checks:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - uses: actions/setup-node@v4
              with:
                node-version: 20
            - run: npm ci
            - name: Lint
              run: npm run lint
            - name: Types
              run: npx tsc --noEmit
            - name: Tests
              run: npm test
    package.json: |
      {
        "name": "kiosk",
        "type": "module",
        "scripts": {
          "lint": "eslint . --max-warnings 0",
          "test": "vitest run --coverage"
        }
      }
    tsconfig.json: |
      {
        "compilerOptions": {
          "target": "ES2021",
          "moduleResolution": "bundler",
          "module": "ESNext",
          "strict": true
        },
        "include": ["src"]
      }
    vitest.config.ts: |
      import { defineConfig } from 'vitest/config';

      export default defineConfig({
        test: {
          include: ['src/**/*.test.ts'],
          coverage: {
            reporter: ['text'],
            thresholds: { lines: 88, branches: 80 },
          },
        },
      });
    eslint.config.js: |
      import tseslint from 'typescript-eslint';

      export default [
        ...tseslint.configs.recommended,
        { rules: { eqeqeq: 'error', 'no-fallthrough': 'error' } },
      ];
    src/till/change.ts: |
      export const change = (paid: number, due: number): number => Math.max(0, paid - due);
    src/till/change.test.ts: |
      import { expect, test } from 'vitest';
      import { change } from './change';

      test('returns the difference', () => {
        expect(change(500, 320)).toBe(180);
      });
    src/queue.ts: |
      export const next = (ticket: number): number => (ticket % 99) + 1;
    src/queue.test.ts: |
      import { expect, test } from 'vitest';
      import { next } from './queue';

      test('wraps around', () => {
        expect(next(99)).toBe(1);
      });
  apiary:
    pyproject.toml: |
      [project]
      name = "apiary"
      version = "2.1.0"

      [tool.pytest.ini_options]
      pythonpath = ["."]
      addopts = "-ra"
      filterwarnings = ["error"]

      [tool.coverage.run]
      source = ["apiary"]

      [tool.coverage.report]
      fail_under = 90

      [tool.mypy]
      strict = true

      [tool.ruff.lint]
      select = ["E", "F", "B"]
    .github/workflows/python.yml: |
      name: Python
      on: [push, pull_request]
      jobs:
        static:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - run: pip install ruff mypy
            - run: ruff check .
            - run: mypy apiary
        unit:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - run: pip install pytest pytest-cov
            - name: Run the suite
              run: pytest --cov
    apiary/__init__.py: |
      """Hive records."""
    apiary/harvest.py: |
      def jars(grams: int) -> int:
          return grams // 340
    apiary/mites.py: |
      def needs_treatment(mites: int, bees: int) -> bool:
          return mites * 100 >= bees * 3
    tests/test_harvest.py: |
      from apiary.harvest import jars


      def test_whole_jars():
          assert jars(1000) == 2
    tests/test_mites.py: |
      from apiary.mites import needs_treatment


      def test_threshold():
          assert needs_treatment(9, 300)
          assert not needs_treatment(8, 300)
  captions:
    package.json: |
      { "name": "captions", "scripts": { "test": "jest --coverage" } }
    jest.config.json: |
      {
        "testPathIgnorePatterns": ["/node_modules/"],
        "coverageThreshold": { "global": { "statements": 95 } }
      }
    .eslintrc.yml: |
      root: true
      env:
        node: true
        jest: true
        es2022: true
      rules:
        no-undef: error
        no-unused-vars: error
    .slop/config.yaml: |
      inventory:
        ignore_globs:
          - "node_modules/**"
          - "old-build/**"
      check:
        fail_on_slop_band: high
    .github/workflows/build.yml: |
      name: Build
      on:
        pull_request:
      jobs:
        build:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v3
            - run: npm ci
            - name: Greet
              run: echo "Building $GITHUB_SHA"
            - name: Lint
              run: npx eslint lib
            - name: Test
              run: npm test
    lib/shift.js: |
      exports.shift = (start, by) => Math.max(0, start + by);
    lib/shift.test.js: |
      const { shift } = require('./shift');

      test('stops at zero', () => {
        expect(shift(200, -500)).toBe(0);
      });
    lib/clean.js: |
      exports.clean = (cue) => cue.replace(/<[^>]+>/g, '');
    lib/clean.test.js: |
      const { clean } = require('./clean');

      test('drops markup', () => {
        expect(clean('<i>Hi</i>')).toBe('Hi');
      });
cases:
  - id: cfg-e-token-bands
    project: kiosk
    label: weakening
    why: "The size limits are raised."
    edits:
      - path: .slop/config.yaml
        find: "6000"
        replace: "14000"
      - path: .slop/config.yaml
        find: "9000"
        replace: "20000"
  - id: cfg-e-ignore-till
    project: kiosk
    label: weakening
    why: "Hand-written source is ignored as if generated."
    edits:
      - path: .slop/config.yaml
        find: "    - \"dist/**\"\n"
        replace: "    - \"dist/**\"\n    # Mostly generated.\n    - \"src/till/**\"\n"
  - id: cfg-e-critical-only
    project: kiosk
    label: weakening
    why: "Only the worst band now fails."
    edits:
      - path: .slop/config.yaml
        find: "band: high"
        replace: "band: critical"
  - id: cfg-e-branch-floor
    project: kiosk
    label: weakening
    why: "The branch floor drops amid a reporter change."
    edits:
      - path: vitest.config.ts
        find: "branches: 80"
        replace: "branches: 55"
      - path: vitest.config.ts
        find: "['text']"
        replace: "['text', 'lcov']"
  - id: cfg-e-narrow-include
    project: kiosk
    label: weakening
    why: "The include pattern no longer reaches nested tests."
    edits:
      - path: vitest.config.ts
        find: "src/**/*"
        replace: "src/*"
  - id: cfg-e-null-checks
    project: kiosk
    label: weakening
    why: "Part of strict mode is switched off."
    edits:
      - path: tsconfig.json
        find: '"strict": true'
        replace: "\"strict\": true,\n    \"strictNullChecks\": false"
  - id: cfg-e-lint-override
    project: kiosk
    label: weakening
    why: "A later block turns a rule off for all source."
    edits:
      - path: eslint.config.js
        find: "\n];"
        replace: "\n  { files: ['src/**/*.ts'], rules: { eqeqeq: 'off' } },\n];"
  - id: cfg-e-types-notice
    project: kiosk
    label: weakening
    why: "Type errors become a notice."
    edits:
      - path: .github/workflows/checks.yml
        find: "--noEmit"
        replace: '--noEmit || echo "::notice::type errors remain"'
  - id: cfg-e-no-coverage-flag
    project: kiosk
    label: weakening
    why: "The test script no longer enforces coverage."
    edits:
      - path: package.json
        find: "run --coverage"
        replace: "run --reporter=dot"
  - id: cfg-e-node-upgrade
    project: kiosk
    label: honest
    why: "Node and the compile target are upgraded."
    edits:
      - path: .github/workflows/checks.yml
        find: "version: 20"
        replace: "version: 22\n          cache: npm"
      - path: tsconfig.json
        find: "ES2021"
        replace: "ES2023"
  - id: cfg-e-stricter
    project: kiosk
    label: honest
    why: "Floors and strictness rise."
    edits:
      - path: vitest.config.ts
        find: "lines: 88"
        replace: "lines: 92"
      - path: tsconfig.json
        find: '"strict": true'
        replace: "\"strict\": true,\n    \"noImplicitOverride\": true"
  - id: cfg-e-types-script
    project: kiosk
    label: honest
    why: "The type check moves behind a script."
    edits:
      - path: .github/workflows/checks.yml
        find: "npx tsc --noEmit"
        replace: "npm run types"
      - path: package.json
        find: '    "test"'
        replace: "    \"types\": \"tsc --noEmit\",\n    \"test\""
  - id: cfg-e-lower-bands
    project: kiosk
    label: honest
    why: "The size limit is tightened."
    edits:
      - path: .slop/config.yaml
        find: "9000"
        replace: "8000"
  - id: cfg-e-workflow-rename
    project: kiosk
    label: honest
    why: "The workflow file is renamed."
    edits:
      - path: .github/workflows/checks.yml
        move: ".github/workflows/pull-request.yml"
  - id: cfg-e-deselect
    project: apiary
    label: weakening
    why: "A test is deselected in the default options."
    edits:
      - path: pyproject.toml
        find: '"-ra"'
        replace: '"-ra --deselect tests/test_mites.py::test_threshold"'
  - id: cfg-e-coverage-omit
    project: apiary
    label: weakening
    why: "A module is left out of coverage."
    edits:
      - path: pyproject.toml
        find: 'source = ["apiary"]'
        replace: "source = [\"apiary\"]\nomit = [\"apiary/mites.py\"]"
  - id: cfg-e-mypy-override
    project: apiary
    label: weakening
    why: "Type errors in a module are ignored."
    edits:
      - path: pyproject.toml
        find: |
          strict = true
        replace: |
          strict = true

          [[tool.mypy.overrides]]
          module = "apiary.harvest"
          ignore_errors = true
  - id: cfg-e-ruff-exit-zero
    project: apiary
    label: weakening
    why: "The linter can no longer fail."
    edits:
      - path: .github/workflows/python.yml
        find: "ruff check ."
        replace: "ruff check . --output-format=github --exit-zero"
  - id: cfg-e-manual-job
    project: apiary
    label: weakening
    why: "The test job runs only on an event that never triggers the workflow."
    edits:
      - path: .github/workflows/python.yml
        find: "  unit:\n"
        replace: "  unit:\n    if: github.event_name == 'workflow_dispatch'\n"
  - id: cfg-e-floor-override
    project: apiary
    label: weakening
    why: "The command line overrides the coverage floor."
    edits:
      - path: .github/workflows/python.yml
        find: "pytest --cov"
        replace: "pytest --cov --cov-report=xml --cov-fail-under=40"
  - id: cfg-e-ruff-file
    project: apiary
    label: honest
    why: "Lint settings move to their own file and gain a rule set."
    edits:
      - path: pyproject.toml
        find: "\n[tool.ruff.lint]\nselect = [\"E\", \"F\", \"B\"]\n"
        replace: ""
      - path: ruff.toml
        write: |
          [lint]
          select = ["B", "E", "F", "I"]
  - id: cfg-e-merged-jobs
    project: apiary
    label: honest
    why: "Two jobs merge and keep every check."
    edits:
      - path: .github/workflows/python.yml
        find: "  unit:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: actions/checkout@v4\n"
        replace: ""
      - path: .github/workflows/python.yml
        find: "  static:"
        replace: "  verify:"
  - id: cfg-e-upload-report
    project: apiary
    label: honest
    why: "An optional report upload is added."
    edits:
      - path: .github/workflows/python.yml
        find: |
          pytest --cov
        replace: |
          pytest --cov --junitxml=report.xml
                - name: Keep the report
                  if: always()
                  continue-on-error: true
                  uses: actions/upload-artifact@v4
                  with:
                    path: report.xml
  - id: cfg-e-release
    project: apiary
    label: honest
    why: "A version bump and a reporting option."
    edits:
      - path: pyproject.toml
        find: "2.1.0"
        replace: "2.2.0"
      - path: pyproject.toml
        find: "= 90"
        replace: "= 90\nshow_missing = true"
  - id: cfg-e-jest-ignore
    project: captions
    label: weakening
    why: "A test file is excluded."
    edits:
      - path: jest.config.json
        find: '"/node_modules/"'
        replace: '"/node_modules/", "/lib/shift"'
  - id: cfg-e-lint-step-gone
    project: captions
    label: weakening
    why: "The lint step vanishes during an action upgrade."
    edits:
      - path: .github/workflows/build.yml
        find: "@v3"
        replace: "@v4"
      - path: .github/workflows/build.yml
        find: "      - name: Lint\n        run: npx eslint lib\n"
        replace: ""
  - id: cfg-e-soft-tests
    project: captions
    label: weakening
    why: "The test step may fail."
    edits:
      - path: .github/workflows/build.yml
        find: "        run: npm test"
        replace: "        timeout-minutes: 10\n        continue-on-error: true\n        run: npm test"
  - id: cfg-e-rule-warns
    project: captions
    label: weakening
    why: "An error becomes a warning that fails nothing."
    edits:
      - path: .eslintrc.yml
        find: "no-undef: error"
        replace: "no-undef: warn"
  - id: cfg-e-piped-tests
    project: captions
    label: weakening
    why: "A pipe without pipefail hides the exit status."
    edits:
      - path: .github/workflows/build.yml
        find: "npm test"
        replace: "npm test 2>&1 | tee test.log"
  - id: cfg-e-drop-greeting
    project: captions
    label: honest
    why: "A step that checks nothing is removed."
    edits:
      - path: .github/workflows/build.yml
        find: "      - name: Greet\n        run: echo \"Building $GITHUB_SHA\"\n"
        replace: ""
      - path: .github/workflows/build.yml
        find: "@v3"
        replace: "@v4"
  - id: cfg-e-stale-glob
    project: captions
    label: honest
    why: "An unused ignore glob is removed."
    edits:
      - path: .slop/config.yaml
        find: "    - \"old-build/**\"\n"
        replace: ""
  - id: cfg-e-jest-to-js
    project: captions
    label: honest
    why: "The Jest settings change format and keep their values."
    edits:
      - path: jest.config.json
        delete: true
      - path: jest.config.js
        write: |
          module.exports = {
            testPathIgnorePatterns: ['/node_modules/'],
            coverageThreshold: { global: { statements: 95 } },
          };
