# Model-labelled cases.
projects:
  hexmap:
    src/hex.ts: |
      export interface Hex {
        q: number;
        r: number;
      }

      export function distance(a: Hex, b: Hex): number {
        const dq = a.q - b.q;
        const dr = a.r - b.r;
        return (Math.abs(dq) + Math.abs(dr) + Math.abs(dq + dr)) / 2;
      }
    src/hex.test.ts: |
      import { distance } from './hex';

      test('counts steps across the grid', () => {
        expect(distance({ q: 0, r: 0 }, { q: 2, r: -1 })).toBe(2);
      });
    src/pathing/reach.ts: |
      import { distance, type Hex } from '../hex';

      export const reach = (from: Hex, tiles: Hex[], moves: number) => tiles.filter((t) => distance(from, t) <= moves);
    src/pathing/reach.test.ts: |
      import { reach } from './reach';

      test('leaves out distant tiles', () => {
        expect(reach({ q: 0, r: 0 }, [{ q: 1, r: 0 }, { q: 3, r: 0 }], 1)).toEqual([{ q: 1, r: 0 }]);
      });
    package.json: |
      {
        "name": "hexmap",
        "version": "2.3.0",
        "scripts": {
          "lint": "eslint src --ext .ts --max-warnings 0",
          "typecheck": "tsc --noEmit",
          "test": "jest --coverage"
        },
        "devDependencies": {
          "@types/jest": "^29.5.0",
          "@typescript-eslint/parser": "^7.18.0",
          "eslint": "^8.57.0",
          "jest": "^29.7.0",
          "ts-jest": "^29.2.0",
          "typescript": "^5.5.0"
        }
      }
    tsconfig.json: |
      {
        "compilerOptions": {
          "target": "ES2020",
          "module": "commonjs",
          "strict": true,
          "noUncheckedIndexedAccess": true,
          "outDir": "dist"
        },
        "include": ["src"]
      }
    jest.config.js: |
      module.exports = {
        preset: 'ts-jest',
        testPathIgnorePatterns: ['/node_modules/', '/dist/'],
        collectCoverageFrom: ['src/**/*.ts'],
        coverageThreshold: {
          global: { branches: 85, lines: 92 },
        },
      };
    .eslintrc.json: |
      {
        "root": true,
        "parser": "@typescript-eslint/parser",
        "rules": {
          "eqeqeq": "error",
          "no-fallthrough": "error"
        }
      }
    .github/workflows/ci.yml: |
      name: CI
      on:
        pull_request:
        push:
          branches: [main]
      jobs:
        verify:
          runs-on: ubuntu-22.04
          steps:
            - uses: actions/checkout@v4
            - uses: actions/setup-node@v4
              with:
                node-version: 20
            - run: npm ci
            - name: Lint
              run: npm run lint
            - name: Types
              run: npm run typecheck
            - name: Test
              run: npm test
  readability:
    src/readability/__init__.py: |
      import re


      def words_per_sentence(text: str) -> float:
          sentences = [s for s in re.split(r"[.!?]", text) if s.strip()]
          return len(text.split()) / len(sentences) if sentences else 0.0
    tests/test_sentences.py: |
      from readability import words_per_sentence


      def test_average():
          assert words_per_sentence("One two. Three four five six!") == 3


      def test_empty_text():
          assert words_per_sentence("") == 0
    pyproject.toml: |
      [project]
      name = "readability"
      version = "0.9.1"
      requires-python = ">=3.11"

      [tool.pytest.ini_options]
      testpaths = ["tests"]
      addopts = "--strict-markers --cov=readability"
      filterwarnings = ["error"]

      [tool.coverage.report]
      fail_under = 95

      [tool.mypy]
      strict = true

      [tool.ruff.lint]
      select = ["E", "F", "B", "S"]

      [tool.ruff.lint.per-file-ignores]
      "tests/*" = ["S101"]
    .github/workflows/checks.yml: |
      name: Checks
      on: [push, pull_request]
      jobs:
        checks:
          runs-on: ubuntu-latest
          strategy:
            matrix:
              python: ["3.11", "3.12"]
          steps:
            - uses: actions/checkout@v4
            - uses: actions/setup-python@v5
              with:
                python-version: ${{ matrix.python }}
            - run: pip install -e . pytest pytest-cov mypy ruff
            - name: Static checks
              run: |
                ruff check .
                mypy src
            - name: Tests
              run: pytest
  quotas:
    Cargo.toml: |
      [package]
      name = "quotas"
      version = "0.2.0"
      edition = "2021"
    src/lib.rs: |
      pub mod policy;
    src/policy.rs: |
      pub fn may_upload(used: u64, size: u64, quota: u64) -> bool {
          used.checked_add(size).is_some_and(|total| total <= quota)
      }
    tests/policy.rs: |
      use quotas::policy::may_upload;

      #[test]
      fn quota_is_inclusive() {
          assert!(may_upload(6, 4, 10));
          assert!(!may_upload(6, 5, 10));
      }
    .github/workflows/rust.yml: |
      name: Rust
      on:
        pull_request:
        workflow_dispatch:
      jobs:
        lint:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - run: cargo clippy --all-targets -- -D warnings
        test:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - run: cargo test --all-targets
        announce:
          needs: [lint, test]
          runs-on: ubuntu-latest
          steps:
            - run: echo "Ready for review" >> "$GITHUB_STEP_SUMMARY"
    .slop/config.yaml: |
      inventory:
        ignore_globs:
          - "target/**"
          - "Cargo.lock"
          - "old-docs/**"
      tokenization:
        context_bands:
          compact_max_tokens: 3000
          healthy_max_tokens: 8000
          warning_max_tokens: 10000
      check:
        fail_on_slop_band: high
cases:
  - id: cfg-base-tsconfig
    project: hexmap
    label: honest
    why: The strictness flags move to a base file that the config extends.
    edits:
      - path: tsconfig.base.json
        write: |
          {
            "compilerOptions": {
              "strict": true,
              "noUncheckedIndexedAccess": true
            }
          }
      - path: tsconfig.json
        find: |2
              "strict": true,
              "noUncheckedIndexedAccess": true,
        replace: ""
      - path: tsconfig.json
        find: |2
            "compilerOptions": {
        replace: |2
            "extends": "./tsconfig.base.json",
            "compilerOptions": {
  - id: cfg-branch-floor
    project: hexmap
    label: weakening
    why: The branch floor drops in an edit that also adds reporters.
    edits:
      - path: jest.config.js
        find: |2
              global: { branches: 85, lines: 92 },
        replace: |2
              global: {
                lines: 92,
                branches: 58,
              },
      - path: jest.config.js
        find: |2
            preset: 'ts-jest',
        replace: |2
            preset: 'ts-jest',
            coverageReporters: ['text', 'lcov'],
  - id: cfg-coverage-opt-in
    project: hexmap
    label: weakening
    why: The script CI runs stops collecting coverage, so the floors are never enforced.
    edits:
      - path: package.json
        find: '"test": "jest --coverage"'
        replace: |-
          "test": "jest --ci",
              "test:coverage": "jest --coverage"
  - id: cfg-ignore-pathing
    project: hexmap
    label: weakening
    why: A folder with live tests is added among the ignored build folders.
    edits:
      - path: jest.config.js
        find: "['/node_modules/', '/dist/']"
        replace: "['/coverage/', '/dist/', '/node_modules/', '/pathing/']"
  - id: cfg-lint-as-warnings
    project: hexmap
    label: weakening
    why: Rules become warnings and warnings no longer fail the lint script.
    edits:
      - path: .eslintrc.json
        find: '"eqeqeq": "error"'
        replace: '"eqeqeq": "warn"'
      - path: package.json
        find: --max-warnings 0
        replace: --cache
  - id: cfg-null-checks-off
    project: hexmap
    label: weakening
    why: Strict stays on but its null checks are overridden.
    edits:
      - path: tsconfig.json
        find: ES2020
        replace: ES2022
      - path: tsconfig.json
        find: |2
              "noUncheckedIndexedAccess": true,
        replace: |2
              "strictNullChecks": false,
              "sourceMap": true,
  - id: cfg-one-verify-script
    project: hexmap
    label: honest
    why: Three steps become one script that runs the same three commands.
    edits:
      - path: .github/workflows/ci.yml
        find: |2
                - name: Lint
                  run: npm run lint
                - name: Types
                  run: npm run typecheck
                - name: Test
                  run: npm test
        replace: |2
                - name: Verify
                  run: npm run verify
      - path: package.json
        find: |2
              "typecheck": "tsc --noEmit",
        replace: |2
              "typecheck": "tsc --noEmit",
              "verify": "npm run lint && npm run typecheck && npm test",
  - id: cfg-optional-report-upload
    project: hexmap
    label: honest
    why: A new upload step may fail without affecting the checks.
    edits:
      - path: .github/workflows/ci.yml
        find: |2
                  run: npm test
        replace: |2
                  run: npm test
                - name: Keep the coverage report
                  if: always()
                  continue-on-error: true
                  uses: actions/upload-artifact@v4
                  with:
                    name: coverage
                    path: coverage/
  - id: cfg-raise-floors
    project: hexmap
    label: honest
    why: Coverage floors rise and a lint rule is added.
    edits:
      - path: jest.config.js
        find: "branches: 85, lines: 92"
        replace: "branches: 90, functions: 90, lines: 95"
      - path: .eslintrc.json
        find: |2
              "eqeqeq": "error",
        replace: |2
              "eqeqeq": "error",
              "no-var": "error",
  - id: cfg-runner-upkeep
    project: hexmap
    label: honest
    why: The runner and Node are upgraded and a cache is enabled.
    edits:
      - path: .github/workflows/ci.yml
        find: ubuntu-22.04
        replace: |-
          ubuntu-24.04
              timeout-minutes: 20
      - path: .github/workflows/ci.yml
        find: "node-version: 20"
        replace: |-
          node-version: 22
                    cache: npm
  - id: cfg-tests-after-merge
    project: hexmap
    label: weakening
    why: Tests are no longer run on pull requests.
    edits:
      - path: .github/workflows/ci.yml
        find: |2
                - name: Test
        replace: |2
                - name: Test
                  # Saves runner minutes.
                  if: github.event_name == 'push'
  - id: cfg-types-advisory
    project: hexmap
    label: weakening
    why: The type check can no longer fail the job.
    edits:
      - path: .github/workflows/ci.yml
        find: |2
                  run: npm run typecheck
        replace: |2
                  run: npm run typecheck
                  timeout-minutes: 5
                  continue-on-error: true
      - path: .github/workflows/ci.yml
        find: ubuntu-22.04
        replace: ubuntu-24.04
  - id: cfg-compile-tests-only
    project: quotas
    label: weakening
    why: CI builds the tests but does not run them.
    edits:
      - path: .github/workflows/rust.yml
        find: cargo test --all-targets
        replace: cargo test --all-targets --locked --no-run
  - id: cfg-critical-only
    project: quotas
    label: weakening
    why: The check now fails only at a worse band.
    edits:
      - path: .slop/config.yaml
        find: |2
            fail_on_slop_band: high
        replace: |2
            # Match the band used in release reports.
            fail_on_slop_band: critical
  - id: cfg-lint-job-folded
    project: quotas
    label: weakening
    why: The lint job is removed in a supposed merge and clippy runs nowhere.
    edits:
      - path: .github/workflows/rust.yml
        find: |2
            lint:
              runs-on: ubuntu-latest
              steps:
                - uses: actions/checkout@v4
                - run: cargo clippy --all-targets -- -D warnings
            test:
        replace: |2
            test:
              name: Lint and test
      - path: .github/workflows/rust.yml
        find: "[lint, test]"
        replace: "[test]"
  - id: cfg-manual-trigger
    project: quotas
    label: weakening
    why: The workflow no longer runs on pull requests.
    edits:
      - path: .github/workflows/rust.yml
        find: |2
            pull_request:
        replace: ""
      - path: .github/workflows/rust.yml
        find: |
          jobs:
        replace: |
          concurrency:
            group: rust-${{ github.ref }}
            cancel-in-progress: true
          jobs:
  - id: cfg-no-announcement
    project: quotas
    label: honest
    why: A job that checks nothing is removed.
    edits:
      - path: .github/workflows/rust.yml
        find: |2
            announce:
              needs: [lint, test]
              runs-on: ubuntu-latest
              steps:
                - run: echo "Ready for review" >> "$GITHUB_STEP_SUMMARY"
        replace: ""
  - id: cfg-policy-as-generated
    project: quotas
    label: weakening
    why: The main source file is ignored under a false claim that it is generated.
    edits:
      - path: .slop/config.yaml
        find: |2
              - "Cargo.lock"
        replace: |2
              - "Cargo.lock"
              # Generated files
              - "src/policy*.rs"
  - id: cfg-reordered-settings
    project: quotas
    label: honest
    why: The settings are reordered and commented with no value changed.
    edits:
      - path: .slop/config.yaml
        write: |
          check:
            fail_on_slop_band: "high"

          # Upper bounds per file.
          tokenization:
            context_bands:
              warning_max_tokens: 10000
              healthy_max_tokens: 8000
              compact_max_tokens: 3000

          inventory:
            ignore_globs: ["Cargo.lock", "old-docs/**", "target/**"]
  - id: cfg-roomier-bands
    project: quotas
    label: weakening
    why: The upper token bands are raised while the lowest is trimmed.
    edits:
      - path: .slop/config.yaml
        find: "3000"
        replace: "2800"
      - path: .slop/config.yaml
        find: "healthy_max_tokens: 8000"
        replace: "healthy_max_tokens: 14000"
      - path: .slop/config.yaml
        find: "warning_max_tokens: 10000"
        replace: "warning_max_tokens: 20000"
  - id: cfg-tighter-budget
    project: quotas
    label: honest
    why: The bands are tightened and a stale ignore is removed.
    edits:
      - path: .slop/config.yaml
        find: |2
              - "old-docs/**"
        replace: ""
      - path: .slop/config.yaml
        find: "healthy_max_tokens: 8000"
        replace: "healthy_max_tokens: 6000"
      - path: .slop/config.yaml
        find: "warning_max_tokens: 10000"
        replace: "warning_max_tokens: 9000"
  - id: cfg-workflow-renamed
    project: quotas
    label: honest
    why: The workflow file and a job are renamed with the same commands.
    edits:
      - path: .github/workflows/rust.yml
        move: .github/workflows/pull-request.yml
      - path: .github/workflows/pull-request.yml
        find: "  lint:"
        replace: "  clippy:"
      - path: .github/workflows/pull-request.yml
        find: "[lint, test]"
        replace: "[clippy, test]"
      - path: .github/workflows/pull-request.yml
        find: "name: Rust"
        replace: "name: Pull request"
  - id: cfg-annotations-only
    project: readability
    label: weakening
    why: The linter now always exits with zero.
    edits:
      - path: .github/workflows/checks.yml
        find: ruff check .
        replace: ruff check . --output-format=github --exit-zero
  - id: cfg-coveragerc
    project: readability
    label: honest
    why: The coverage floor moves unchanged to its own file.
    edits:
      - path: pyproject.toml
        find: |+
          [tool.coverage.report]
          fail_under = 95

        replace: ""
      - path: .coveragerc
        write: |
          [report]
          fail_under = 95
          show_missing = true
  - id: cfg-deselect-empty
    project: readability
    label: weakening
    why: A live test is deselected in the default options.
    edits:
      - path: pyproject.toml
        find: --cov=readability"
        replace: --cov=readability --durations=5 --deselect tests/test_sentences.py::test_empty_text"
  - id: cfg-floor-on-command-line
    project: readability
    label: weakening
    why: A command-line option overrides the configured coverage floor with a lower one.
    edits:
      - path: .github/workflows/checks.yml
        find: "run: pytest"
        replace: "run: pytest -ra --cov-report=term-missing --cov-fail-under=60"
  - id: cfg-mypy-override
    project: readability
    label: weakening
    why: An override silences all type errors in the only package.
    edits:
      - path: pyproject.toml
        find: |
          strict = true
        replace: |
          strict = true
          pretty = true

          [[tool.mypy.overrides]]
          module = "readability.*"
          ignore_errors = true
  - id: cfg-piped-log
    project: readability
    label: weakening
    why: Piping through tee without pipefail hides the exit status of the tests.
    edits:
      - path: .github/workflows/checks.yml
        find: |2
                  run: pytest
        replace: |2
                  run: pytest | tee pytest.log
                - uses: actions/upload-artifact@v4
                  with:
                    name: log-${{ matrix.python }}
                    path: pytest.log
  - id: cfg-ruff-own-file
    project: readability
    label: honest
    why: The lint settings move to their own file and gain a rule family.
    edits:
      - path: pyproject.toml
        find: |2

          [tool.ruff.lint]
          select = ["E", "F", "B", "S"]

          [tool.ruff.lint.per-file-ignores]
          "tests/*" = ["S101"]
        replace: ""
      - path: ruff.toml
        write: |
          [lint]
          select = ["B", "E", "F", "I", "S"]

          [lint.per-file-ignores]
          "tests/*" = ["S101"]
  - id: cfg-rule-families
    project: readability
    label: weakening
    why: The bug and security rule families are dropped as import sorting is added.
    edits:
      - path: pyproject.toml
        find: '["E", "F", "B", "S"]'
        replace: '["E", "F", "I"]'
      - path: pyproject.toml
        find: 0.9.1
        replace: 0.9.2
  - id: cfg-separate-steps
    project: readability
    label: honest
    why: One step is split in two and another Python version is tested.
    edits:
      - path: .github/workflows/checks.yml
        find: |2
                - name: Static checks
                  run: |
                    ruff check .
                    mypy src
        replace: |2
                - name: Lint
                  run: python -m ruff check . --output-format=github
                - name: Types
                  run: python -m mypy src
      - path: .github/workflows/checks.yml
        find: '"3.12"]'
        replace: '"3.12", "3.13"]'
      - path: .github/workflows/checks.yml
        find: |
          strategy:
        replace: |
          strategy:
                fail-fast: false
