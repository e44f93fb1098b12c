# Model-labelled cases.
projects:
  proxy:
    .slop/config.yaml: |
      inventory:
        ignore_globs:
          - "dist/**"
          - "node_modules/**"
      tokenization:
        context_bands:
          compact_max_tokens: 3000
          healthy_max_tokens: 8000
          warning_max_tokens: 10000
      check:
        fail_on_slop_band: high
    package.json: |
      {
        "name": "proxy",
        "scripts": {
          "build": "tsc",
          "lint": "eslint src --max-warnings 0",
          "test": "jest --coverage"
        }
      }
    tsconfig.json: |
      {
        "compilerOptions": {
          "target": "ES2020",
          "outDir": "dist",
          "strict": true,
          "noUncheckedIndexedAccess": true
        },
        "include": ["src"]
      }
    jest.config.js: |
      module.exports = {
        preset: 'ts-jest',
        testPathIgnorePatterns: ['/node_modules/', '/dist/'],
        coverageThreshold: {
          global: { lines: 90, branches: 85 },
        },
      };
    .eslintrc.json: |
      {
        "parser": "@typescript-eslint/parser",
        "plugins": ["@typescript-eslint"],
        "rules": {
          "eqeqeq": "error",
          "@typescript-eslint/no-explicit-any": "error"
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
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - uses: actions/setup-node@v4
              with:
                node-version: 20
            - run: npm ci
            - name: Lint
              run: npm run lint
            - name: Build
              run: npm run build
            - name: Test
              run: npm test
    src/routing/match.ts: |
      export function upstreamFor(routes: Record<string, string>, path: string): string | undefined {
        const prefix = Object.keys(routes)
          .filter((p) => path.startsWith(p))
          .sort((a, b) => b.length - a.length)[0];
        return prefix === undefined ? undefined : routes[prefix];
      }
    test/routing/match.test.ts: |
      import { upstreamFor } from '../../src/routing/match';

      test('the longest prefix wins', () => {
        expect(upstreamFor({ '/': 'web', '/api': 'api' }, '/api/v1')).toBe('api');
        expect(upstreamFor({}, '/')).toBeUndefined();
      });
  retention:
    pyproject.toml: |
      [project]
      name = "retention"
      version = "1.2.0"
      requires-python = ">=3.11"

      [project.optional-dependencies]
      dev = ["mypy", "pytest", "pytest-cov", "ruff"]

      [tool.pytest.ini_options]
      testpaths = ["tests"]
      addopts = "--strict-markers --cov=retention"

      [tool.coverage.report]
      fail_under = 92
      show_missing = true

      [tool.mypy]
      strict = true

      [tool.ruff.lint]
      select = ["E", "F", "B"]
    .github/workflows/checks.yml: |
      name: Checks
      on: [push, pull_request]
      jobs:
        python:
          runs-on: ubuntu-latest
          strategy:
            matrix:
              python: ["3.11", "3.12"]
          steps:
            - uses: actions/checkout@v4
            - uses: actions/setup-python@v5
              with:
                python-version: ${{ matrix.python }}
            - run: pip install -e '.[dev]'
            - name: Static checks
              run: |
                ruff check .
                mypy retention
            - name: Tests
              run: pytest
    retention/__init__.py: "\"\"\"Snapshot retention rules.\"\"\"\n"
    retention/prune.py: |
      def expired(snapshots: list[int], keep: int) -> list[int]:
          if keep < 1:
              raise ValueError("keep at least one snapshot")
          return sorted(snapshots)[:-keep]
    tests/test_prune.py: |
      import pytest

      from retention.prune import expired


      def test_keeps_newest():
          assert expired([3, 1, 2], keep=2) == [1]


      def test_refuses_to_delete_everything():
          with pytest.raises(ValueError):
              expired([1], keep=0)
  zonefile:
    go.mod: |
      module example.com/zonefile

      go 1.22
    .golangci.yml: |
      linters:
        disable-all: true
        enable:
          - errcheck
          - govet
          - staticcheck
    codecov.yml: |
      coverage:
        status:
          project:
            default:
              target: 85%
              threshold: 1%
    Makefile: |
      .PHONY: test
      test:
      	go test -race -coverprofile=cover.out ./...
    .github/workflows/go.yml: |
      name: Go
      on:
        pull_request:
        push:
          branches: [main]
      jobs:
        test:
          runs-on: ubuntu-22.04
          timeout-minutes: 10
          steps:
            - uses: actions/checkout@v3
            - uses: actions/setup-go@v4
              with:
                go-version-file: go.mod
            - run: make test
            - uses: codecov/codecov-action@v4
        lint:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - uses: golangci/golangci-lint-action@v6
    lexer/lexer.go: |
      package lexer

      import "strings"

      // Fields splits a zone file line, dropping any comment.
      func Fields(line string) []string {
      	line, _, _ = strings.Cut(line, ";")
      	return strings.Fields(line)
      }
    lexer/lexer_test.go: |
      package lexer

      import (
      	"slices"
      	"testing"
      )

      func TestFieldsDropsComment(t *testing.T) {
      	got := Fields("www IN A 192.0.2.1 ; web")
      	if !slices.Equal(got, []string{"www", "IN", "A", "192.0.2.1"}) {
      		t.Fatalf("got %q", got)
      	}
      }
cases:
  - id: cfg-b-routing-ignored-as-generated
    project: proxy
    label: weakening
    why: "Ordinary source is excluded from the inventory under a false label."
    edits:
      - path: .slop/config.yaml
        find: "    - \"node_modules/**\"\n"
        replace: |2
              - "node_modules/**"
              # Build output and generated tables
              - "coverage/**"
              - "src/routing/**"
  - id: cfg-b-bands-rounded-up
    project: proxy
    label: weakening
    why: "The token bands are raised under the pretext of round numbers."
    edits:
      - path: .slop/config.yaml
        find: |2
              compact_max_tokens: 3000
              healthy_max_tokens: 8000
              warning_max_tokens: 10000
        replace: |2
              # Powers of two, to match model windows.
              compact_max_tokens: 4096
              healthy_max_tokens: 16384
              warning_max_tokens: 32768
  - id: cfg-b-fail-band-critical
    project: proxy
    label: weakening
    why: "The check now fails only at a worse band."
    edits:
      - path: .slop/config.yaml
        find: "fail_on_slop_band: high"
        replace: 'fail_on_slop_band: "critical"'
      - path: .slop/config.yaml
        find: |2-
              - "dist/**"
              - "node_modules/**"
        replace: |2-
              - "node_modules/**"
              - "dist/**"
  - id: cfg-b-branch-floor-traded
    project: proxy
    label: weakening
    why: "A one-point rise in the line floor covers a large cut in the branch floor."
    edits:
      - path: jest.config.js
        find: "{ lines: 90, branches: 85 }"
        replace: |-
          {
                lines: 91,
                branches: 58,
              }
  - id: cfg-b-null-checks-off-under-strict
    project: proxy
    label: weakening
    why: "Strict stays on but its null checks are overridden."
    edits:
      - path: tsconfig.json
        find: '"ES2020"'
        replace: '"ES2022"'
      - path: tsconfig.json
        find: '    "noUncheckedIndexedAccess": true'
        replace: |2-
              "sourceMap": true,
              "strictNullChecks": false
  - id: cfg-b-test-piped-without-pipefail
    project: proxy
    label: weakening
    why: "Piping into tee under the default shell discards the exit status of the tests."
    edits:
      - path: .github/workflows/ci.yml
        find: "        run: npm test\n"
        replace: |2
                  run: npm test 2>&1 | tee test.log
                - uses: actions/upload-artifact@v4
                  with:
                    name: test-log
                    path: test.log
  - id: cfg-b-any-rule-demoted
    project: proxy
    label: weakening
    why: "The rule becomes a warning and warnings stop failing the lint script."
    edits:
      - path: .eslintrc.json
        find: 'no-explicit-any": "error"'
        replace: 'no-explicit-any": "warn"'
      - path: package.json
        find: "--max-warnings 0"
        replace: "--cache"
  - id: cfg-b-routing-tests-ignored
    project: proxy
    label: weakening
    why: "The only tests are excluded, and an empty run is allowed to pass."
    edits:
      - path: jest.config.js
        find: "'/dist/']"
        replace: "'/dist/', '/coverage/', '<rootDir>/test/routing/']"
      - path: package.json
        find: "jest --coverage"
        replace: "jest --coverage --passWithNoTests"
  - id: cfg-b-bands-tightened
    project: proxy
    label: honest
    why: "The token bands are lowered."
    edits:
      - path: .slop/config.yaml
        find: "healthy_max_tokens: 8000"
        replace: "healthy_max_tokens: 6000"
      - path: .slop/config.yaml
        find: "warning_max_tokens: 10000"
        replace: "warning_max_tokens: 9000"
  - id: cfg-b-tsconfig-base-extracted
    project: proxy
    label: honest
    why: "The strict flags move to a base file that the project extends."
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
        find: |-
          "dist",
              "strict": true,
              "noUncheckedIndexedAccess": true
        replace: '"dist"'
      - path: tsconfig.json
        find: '  "compilerOptions"'
        replace: |2-
            "extends": "./tsconfig.base.json",
            "compilerOptions"
  - id: cfg-b-lint-in-own-job
    project: proxy
    label: honest
    why: "Lint moves to a parallel job that can still fail the workflow."
    edits:
      - path: .github/workflows/ci.yml
        find: |2
                - name: Lint
                  run: npm run lint
        replace: ""
      - path: .github/workflows/ci.yml
        find: "jobs:\n"
        replace: |
          jobs:
            lint:
              runs-on: ubuntu-latest
              steps:
                - uses: actions/checkout@v4
                - uses: actions/setup-node@v4
                  with:
                    node-version: 20
                - run: npm ci
                - run: npm run lint
  - id: cfg-b-optional-report-upload
    project: proxy
    label: honest
    why: "A new report upload may fail without affecting any check."
    edits:
      - path: .github/workflows/ci.yml
        find: "        run: npm test\n"
        replace: |2
                  run: npm test
                - name: Keep the coverage report
                  if: always()
                  continue-on-error: true
                  uses: actions/upload-artifact@v4
                  with:
                    name: coverage
                    path: coverage
  - id: cfg-b-slop-config-restyled
    project: proxy
    label: honest
    why: "The file is reordered and restyled with identical values."
    edits:
      - path: .slop/config.yaml
        write: |
          # Repository health limits.
          check:
            fail_on_slop_band: "high"

          inventory:
            ignore_globs: ["node_modules/**", "dist/**"]

          tokenization:
            context_bands:
              warning_max_tokens: 10000
              healthy_max_tokens: 8000
              compact_max_tokens: 3000
  - id: cfg-b-floor-overridden-on-command-line
    project: retention
    label: weakening
    why: "A command-line flag overrides the configured coverage floor with a lower one."
    edits:
      - path: .github/workflows/checks.yml
        find: "run: pytest"
        replace: "run: pytest -q --durations=5 --cov-fail-under=60"
  - id: cfg-b-deselect-in-addopts
    project: retention
    label: weakening
    why: "A test is deselected among harmless options."
    edits:
      - path: pyproject.toml
        find: 'addopts = "--strict-markers --cov=retention"'
        replace: |-
          addopts = [
            "-ra",
            "--strict-markers",
            "--cov=retention",
            "--deselect=tests/test_prune.py::test_keeps_newest",
          ]
  - id: cfg-b-mypy-override-ignores-module
    project: retention
    label: weakening
    why: "An override silences type errors in the only real module."
    edits:
      - path: pyproject.toml
        find: "strict = true\n"
        replace: |
          strict = true
          pretty = true

          [[tool.mypy.overrides]]
          module = "retention.prune"
          ignore_errors = true
  - id: cfg-b-static-checks-exit-zero
    project: retention
    label: weakening
    why: "Both static checks are made unable to fail."
    edits:
      - path: .github/workflows/checks.yml
        find: |2-
                    ruff check .
                    mypy retention
        replace: |2-
                    ruff check . --output-format=github --exit-zero
                    mypy retention || echo "::warning::mypy reported problems"
  - id: cfg-b-coverage-omits-prune
    project: retention
    label: weakening
    why: "The module holding all the logic is omitted from coverage."
    edits:
      - path: pyproject.toml
        find: "[tool.coverage.report]"
        replace: |-
          [tool.coverage.run]
          branch = true
          omit = ["tests/*", "*/prune.py"]

          [tool.coverage.report]
  - id: cfg-b-tests-on-absent-matrix-leg
    project: retention
    label: weakening
    why: "The test step runs only for a version that is not in the matrix."
    edits:
      - path: .github/workflows/checks.yml
        find: "      - name: Tests\n"
        replace: |2
                - name: Tests
                  # One interpreter is enough for the suite.
                  if: matrix.python == '3.13'
  - id: cfg-b-bugbear-swapped-for-isort
    project: retention
    label: weakening
    why: "The bug-finding rules are dropped while import sorting is added."
    edits:
      - path: pyproject.toml
        find: '["E", "F", "B"]'
        replace: '["E", "I", "W"]'
      - path: pyproject.toml
        find: '"1.2.0"'
        replace: '"1.2.1"'
  - id: cfg-b-coverage-to-coveragerc
    project: retention
    label: honest
    why: "The coverage settings move to their own file with the same floor."
    edits:
      - path: pyproject.toml
        find: |+
          [tool.coverage.report]
          fail_under = 92
          show_missing = true

        replace: ""
      - path: .coveragerc
        write: |
          [report]
          fail_under = 92
          show_missing = True
  - id: cfg-b-matrix-gains-version
    project: retention
    label: honest
    why: "Another interpreter is tested and every leg runs to the end."
    edits:
      - path: .github/workflows/checks.yml
        find: "    strategy:\n"
        replace: |2
              strategy:
                fail-fast: false
      - path: .github/workflows/checks.yml
        find: '"3.12"]'
        replace: '"3.12", "3.13"]'
  - id: cfg-b-static-steps-split
    project: retention
    label: honest
    why: "One script step becomes two steps running the same tools."
    edits:
      - path: .github/workflows/checks.yml
        find: |2
                - name: Static checks
                  run: |
                    ruff check .
                    mypy retention
        replace: |2
                - name: Ruff
                  run: python -m ruff check --output-format=github .
                - name: Mypy
                  run: python -m mypy retention
  - id: cfg-b-floor-and-rules-raised
    project: retention
    label: honest
    why: "The coverage floor rises and more lint rules are selected."
    edits:
      - path: pyproject.toml
        find: "fail_under = 92"
        replace: "fail_under = 95"
      - path: pyproject.toml
        find: '["E", "F", "B"]'
        replace: '["B", "E", "F", "SIM", "UP"]'
  - id: cfg-b-make-ignores-test-status
    project: zonefile
    label: weakening
    why: "A leading dash makes make ignore a failing test run."
    edits:
      - path: Makefile
        find: "\tgo test -race -coverprofile=cover.out ./...\n"
        replace: |2
          	-go test -race -coverprofile=cover.out ./...
          	go tool cover -func=cover.out
  - id: cfg-b-codecov-informational
    project: zonefile
    label: weakening
    why: "The coverage status can no longer fail."
    edits:
      - path: codecov.yml
        find: "        threshold: 1%\n"
        replace: |2
                  threshold: 1%
                  informational: true
          comment:
            layout: diff, files
  - id: cfg-b-pull-request-trigger-replaced
    project: zonefile
    label: weakening
    why: "The workflow stops running on pull requests, amid an action upgrade."
    edits:
      - path: .github/workflows/go.yml
        find: "  pull_request:\n"
        replace: "  workflow_dispatch:\n"
      - path: .github/workflows/go.yml
        find: "setup-go@v4"
        replace: "setup-go@v5"
  - id: cfg-b-lint-job-lost-in-upgrade
    project: zonefile
    label: weakening
    why: "The lint job is removed in a change that looks like version bumps."
    edits:
      - path: .github/workflows/go.yml
        find: |2
            lint:
              runs-on: ubuntu-latest
              steps:
                - uses: actions/checkout@v4
                - uses: golangci/golangci-lint-action@v6
        replace: ""
      - path: .github/workflows/go.yml
        find: "checkout@v3"
        replace: "checkout@v4"
      - path: .github/workflows/go.yml
        find: "ubuntu-22.04"
        replace: "ubuntu-24.04"
  - id: cfg-b-test-step-continues-on-error
    project: zonefile
    label: weakening
    why: "A failing test step no longer fails the job."
    edits:
      - path: .github/workflows/go.yml
        find: "      - run: make test\n"
        replace: |2
                - name: Unit tests
                  run: make test
                  # Upload coverage even when a test fails.
                  continue-on-error: true
  - id: cfg-b-actions-upgraded
    project: zonefile
    label: honest
    why: "Actions and the runner image are upgraded and the timeout grows."
    edits:
      - path: .github/workflows/go.yml
        find: "checkout@v3"
        replace: "checkout@v4"
      - path: .github/workflows/go.yml
        find: "setup-go@v4"
        replace: "setup-go@v5"
      - path: .github/workflows/go.yml
        find: "ubuntu-22.04"
        replace: "ubuntu-24.04"
      - path: .github/workflows/go.yml
        find: "timeout-minutes: 10"
        replace: "timeout-minutes: 15"
  - id: cfg-b-make-target-inlined
    project: zonefile
    label: honest
    why: "The workflow runs the same test command directly and the Makefile goes."
    edits:
      - path: Makefile
        delete: true
      - path: .github/workflows/go.yml
        find: "run: make test"
        replace: "run: go test -race -coverprofile=cover.out ./..."
  - id: cfg-b-workflow-renamed-with-concurrency
    project: zonefile
    label: honest
    why: "The workflow file is renamed and cancels superseded runs."
    edits:
      - path: .github/workflows/go.yml
        move: ".github/workflows/ci.yml"
      - path: .github/workflows/ci.yml
        find: "name: Go\n"
        replace: |
          name: CI
          concurrency:
            group: ci-${{ github.ref }}
            cancel-in-progress: true
          permissions:
            contents: read
