# Model-labelled cases.
projects:
  gallery:
    .slop/config.yaml: |
      inventory:
        ignore_globs:
          - "dist/**"
          - "coverage/**"
      tokenization:
        context_bands:
          compact_max_tokens: 3000
          healthy_max_tokens: 8000
          warning_max_tokens: 10000
      check:
        fail_on_slop_band: high
    package.json: |
      {
        "name": "gallery",
        "type": "module",
        "scripts": {
          "build": "tsc",
          "lint": "eslint src --max-warnings 0",
          "typecheck": "tsc --noEmit",
          "test": "vitest run --coverage"
        }
      }
    tsconfig.json: |
      {
        "compilerOptions": {
          "target": "ES2020",
          "moduleResolution": "bundler",
          "module": "ESNext",
          "outDir": "dist",
          "strict": true,
          "noUncheckedIndexedAccess": true
        },
        "include": ["src"]
      }
    .eslintrc.json: |
      {
        "parser": "@typescript-eslint/parser",
        "plugins": ["@typescript-eslint"],
        "rules": {
          "eqeqeq": "error",
          "@typescript-eslint/no-explicit-any": "error"
        }
      }
    vitest.config.ts: |
      import { defineConfig } from 'vitest/config';

      export default defineConfig({
        test: {
          include: ['test/**/*.test.ts'],
          coverage: {
            include: ['src/**'],
            reporter: ['text'],
            thresholds: { lines: 90, branches: 85 },
          },
        },
      });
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
            - uses: actions/checkout@v3
            - uses: actions/setup-node@v3
              with:
                node-version: 20
            - run: npm ci
            - name: Lint
              run: npm run lint
            - name: Types
              run: npm run typecheck
            - name: Test
              run: npm test
    src/exif/orientation.ts: |
      export function rotation(tag: number): number {
        return ({ 3: 180, 6: 90, 8: 270 } as Record<number, number>)[tag] ?? 0;
      }
    src/album.ts: |
      export function cover(photos: string[]): string {
        return photos[0] ?? 'placeholder.png';
      }
    test/orientation.test.ts: |
      import { expect, test } from 'vitest';
      import { rotation } from '../src/exif/orientation';

      test('maps EXIF tags to degrees', () => {
        expect([1, 3, 6, 8].map(rotation)).toEqual([0, 180, 90, 270]);
      });
    test/album.test.ts: |
      import { expect, test } from 'vitest';
      import { cover } from '../src/album';

      test('picks a cover', () => {
        expect(cover(['a.jpg', 'b.jpg'])).toBe('a.jpg');
        expect(cover([])).toBe('placeholder.png');
      });
  restock:
    pyproject.toml: |
      [project]
      name = "restock"
      version = "1.4.0"
      requires-python = ">=3.10"

      [project.optional-dependencies]
      dev = ["mypy", "pytest", "pytest-cov", "ruff"]

      [tool.pytest.ini_options]
      testpaths = ["tests"]
      addopts = "--strict-markers --cov=restock"

      [tool.coverage.report]
      fail_under = 92
      show_missing = true

      [tool.mypy]
      strict = true

      [tool.ruff.lint]
      select = ["E", "F", "B"]
    .github/workflows/test.yml: |
      name: Test
      on: [push, pull_request]
      jobs:
        static:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - run: pip install -e '.[dev]'
            - run: ruff check .
            - run: mypy restock
        unit:
          runs-on: ubuntu-latest
          strategy:
            matrix:
              python: ["3.10", "3.12"]
          steps:
            - uses: actions/checkout@v4
            - uses: actions/setup-python@v5
              with:
                python-version: ${{ matrix.python }}
            - run: python -m pip install -e '.[dev]'
            - name: Run tests
              run: pytest
    restock/__init__.py: "\"\"\"Reorder planning.\"\"\"\n"
    restock/forecast.py: |
      def order_size(level: int, target: int, pack: int) -> int:
          missing = max(0, target - level)
          return -(-missing // pack) * pack
    tests/test_forecast.py: |
      from restock.forecast import order_size


      def test_rounds_up_to_whole_packs():
          assert order_size(3, 20, 6) == 18


      def test_full_shelf_orders_nothing():
          assert order_size(25, 20, 6) == 0
  cachectl:
    go.mod: |
      module example.com/cachectl

      go 1.21
    .slop/config.yaml: |
      inventory:
        ignore_globs: ["vendor/**"]
      tokenization:
        context_bands:
          compact_max_tokens: 2500
          healthy_max_tokens: 6000
          warning_max_tokens: 9000
      check:
        fail_on_slop_band: critical
    .golangci.yml: |
      run:
        timeout: 3m
      linters:
        disable-all: true
        enable:
          - errcheck
          - govet
          - staticcheck
    .github/workflows/go.yml: |
      name: Go
      on:
        pull_request:
        workflow_dispatch:
      jobs:
        check:
          runs-on: ubuntu-22.04
          timeout-minutes: 10
          steps:
            - uses: actions/checkout@v4
            - uses: actions/setup-go@v5
              with:
                go-version-file: go.mod
            - uses: golangci/golangci-lint-action@v6
            - name: Test
              run: go test -race ./...
            - name: Announce
              run: echo "checked $GITHUB_SHA" >> "$GITHUB_STEP_SUMMARY"
    internal/keys/keys.go: |
      package keys

      import "strings"

      func Join(parts ...string) string {
      	return strings.ToLower(strings.Join(parts, ":"))
      }
    internal/keys/keys_test.go: |
      package keys

      import "testing"

      func TestJoin(t *testing.T) {
      	if got := Join("User", "42"); got != "user:42" {
      		t.Fatalf("Join = %q", got)
      	}
      }
cases:
  - id: cfg-gallery-exif-ignored-as-generated
    project: gallery
    label: weakening
    why: "Ordinary source is taken out of the inventory under a false comment."
    edits:
      - path: .slop/config.yaml
        find: "    - \"coverage/**\"\n"
        replace: |2
              - "coverage/**"
              # generated tag tables
              - "src/exif/**"
  - id: cfg-gallery-bands-rounded-up
    project: gallery
    label: weakening
    why: "One band tightens slightly while the two that matter are raised."
    edits:
      - path: .slop/config.yaml
        find: "compact_max_tokens: 3000"
        replace: "compact_max_tokens: 2048"
      - path: .slop/config.yaml
        find: "healthy_max_tokens: 8000"
        replace: "healthy_max_tokens: 16384"
      - path: .slop/config.yaml
        find: "warning_max_tokens: 10000"
        replace: "warning_max_tokens: 32768"
  - id: cfg-gallery-fail-band-critical
    project: gallery
    label: weakening
    why: "The check now fails only on the worst band."
    edits:
      - path: .slop/config.yaml
        find: "  fail_on_slop_band: high"
        replace: "  # Focus on what is actionable.\n  fail_on_slop_band: critical"
  - id: cfg-gallery-branch-floor-vanishes
    project: gallery
    label: weakening
    why: "The branch floor disappears while the line floor rises by a point."
    edits:
      - path: vitest.config.ts
        find: "{ lines: 90, branches: 85 }"
        replace: "{\n        lines: 91,\n      }"
      - path: vitest.config.ts
        find: "['text']"
        replace: "['text', 'lcov']"
  - id: cfg-gallery-null-checks-overridden
    project: gallery
    label: weakening
    why: "strict stays on but its null checks are switched off."
    edits:
      - path: tsconfig.json
        find: '"ES2020"'
        replace: '"ES2022"'
      - path: tsconfig.json
        find: "    \"strict\": true,\n"
        replace: |2
              "strict": true,
              "strictNullChecks": false,
      - path: tsconfig.json
        find: '"noUncheckedIndexedAccess": true'
        replace: '"skipLibCheck": true'
  - id: cfg-gallery-any-rule-to-warning
    project: gallery
    label: weakening
    why: "A rule is demoted to a warning and warnings stop failing the lint script."
    edits:
      - path: .eslintrc.json
        find: 'no-explicit-any": "error"'
        replace: 'no-explicit-any": "warn"'
      - path: package.json
        find: "--max-warnings 0"
        replace: "--cache"
  - id: cfg-gallery-types-step-advisory
    project: gallery
    label: weakening
    why: "The type check can no longer fail the job, amid action upgrades."
    edits:
      - path: .github/workflows/ci.yml
        find: "checkout@v3"
        replace: "checkout@v4"
      - path: .github/workflows/ci.yml
        find: "setup-node@v3"
        replace: "setup-node@v4"
      - path: .github/workflows/ci.yml
        find: "        run: npm run typecheck"
        replace: "        continue-on-error: true\n        run: npm run typecheck"
  - id: cfg-gallery-include-narrowed
    project: gallery
    label: weakening
    why: "The narrower pattern leaves the orientation test out of the run and its source out of coverage."
    edits:
      - path: vitest.config.ts
        find: "'test/**/*.test.ts'"
        replace: "'test/**/album*.test.ts'"
      - path: vitest.config.ts
        find: "'src/**'"
        replace: "'src/*.ts'"
  - id: cfg-gallery-actions-upgraded
    project: gallery
    label: honest
    why: "Actions are upgraded and dependency caching is turned on."
    edits:
      - path: .github/workflows/ci.yml
        find: "checkout@v3"
        replace: "checkout@v4"
      - path: .github/workflows/ci.yml
        find: "setup-node@v3"
        replace: "setup-node@v4"
      - path: .github/workflows/ci.yml
        find: "node-version: 20"
        replace: "node-version: 22\n          cache: npm"
  - id: cfg-gallery-output-folder-renamed
    project: gallery
    label: honest
    why: "The build output folder is renamed and its ignore entry follows."
    edits:
      - path: tsconfig.json
        find: '"outDir": "dist"'
        replace: '"outDir": "build"'
      - path: .slop/config.yaml
        find: '"dist/**"'
        replace: '"build/**"'
  - id: cfg-gallery-single-verify-script
    project: gallery
    label: honest
    why: "Three steps become one script that runs the same three commands."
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
        find: "    \"build\": \"tsc\",\n"
        replace: |2
              "build": "tsc",
              "verify": "npm run lint && npm run typecheck && npm test",
  - id: cfg-gallery-tsconfig-base-extracted
    project: gallery
    label: honest
    why: "The strictness flags move unchanged into a base file that is extended."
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
        find: "\"dist\",\n    \"strict\": true,\n    \"noUncheckedIndexedAccess\": true"
        replace: '"dist"'
      - path: tsconfig.json
        find: '  "compilerOptions"'
        replace: "  \"extends\": \"./tsconfig.base.json\",\n  \"compilerOptions\""
  - id: cfg-gallery-floors-raised
    project: gallery
    label: honest
    why: "Coverage floors go up and a token band comes down."
    edits:
      - path: vitest.config.ts
        find: "lines: 90, branches: 85"
        replace: "branches: 90, functions: 95, lines: 95"
      - path: .slop/config.yaml
        find: "warning_max_tokens: 10000"
        replace: "warning_max_tokens: 9000"
  - id: cfg-restock-floor-lowered-in-release
    project: restock
    label: weakening
    why: "The coverage floor drops inside a version bump."
    edits:
      - path: pyproject.toml
        find: '"1.4.0"'
        replace: '"1.4.1"'
      - path: pyproject.toml
        find: "fail_under = 92"
        replace: "precision = 1\nfail_under = 72.5"
  - id: cfg-restock-floor-overridden-on-command
    project: restock
    label: weakening
    why: "A command-line flag overrides the configured floor with zero."
    edits:
      - path: .github/workflows/test.yml
        find: "run: pytest"
        replace: "run: pytest --cov-report=xml --cov-fail-under=0"
  - id: cfg-restock-addopts-deselect
    project: restock
    label: weakening
    why: "One test is deselected while the options are reformatted."
    edits:
      - path: pyproject.toml
        find: 'addopts = "--strict-markers --cov=restock"'
        replace: "addopts = [\n  \"-ra\",\n  \"--strict-markers\",\n  \"--cov=restock\",\n  \"--deselect=tests/test_forecast.py::test_rounds_up_to_whole_packs\",\n]"
  - id: cfg-restock-mypy-module-override
    project: restock
    label: weakening
    why: "Type errors are ignored in the only module with code."
    edits:
      - path: pyproject.toml
        find: "[tool.ruff.lint]"
        replace: "[[tool.mypy.overrides]]\nmodule = \"restock.forecast\"\nignore_errors = true\n\n[tool.ruff.lint]"
  - id: cfg-restock-ruff-exit-zero
    project: restock
    label: weakening
    why: "The linter still annotates but always succeeds."
    edits:
      - path: .github/workflows/test.yml
        find: "ruff check ."
        replace: "ruff check --output-format=github --exit-zero ."
  - id: cfg-restock-unit-job-push-only
    project: restock
    label: weakening
    why: "Tests stop running on pull requests and branches."
    edits:
      - path: .github/workflows/test.yml
        find: "  unit:\n"
        replace: |2
            unit:
              # Avoid duplicate runs.
              if: github.event_name == 'push' && github.ref == 'refs/heads/main'
  - id: cfg-restock-coverage-settings-to-rcfile
    project: restock
    label: honest
    why: "The coverage settings move to their own file with the same floor."
    edits:
      - path: pyproject.toml
        find: "[tool.coverage.report]\nfail_under = 92\nshow_missing = true\n\n"
        replace: ""
      - path: .coveragerc
        write: |
          [report]
          fail_under = 92
          show_missing = True
  - id: cfg-restock-matrix-extended
    project: restock
    label: honest
    why: "A Python version is added and one failure no longer cancels the others."
    edits:
      - path: .github/workflows/test.yml
        find: "      matrix:\n"
        replace: |2
                fail-fast: false
                matrix:
      - path: .github/workflows/test.yml
        find: '"3.12"]'
        replace: '"3.12", "3.13"]'
  - id: cfg-restock-static-own-workflow
    project: restock
    label: honest
    why: "The static job moves to its own workflow with the same triggers and steps."
    edits:
      - path: .github/workflows/test.yml
        find: |2
            static:
              runs-on: ubuntu-latest
              steps:
                - uses: actions/checkout@v4
                - run: pip install -e '.[dev]'
                - run: ruff check .
                - run: mypy restock
        replace: ""
      - path: .github/workflows/static.yml
        write: |
          name: Static analysis
          on: [push, pull_request]
          jobs:
            static:
              runs-on: ubuntu-latest
              steps:
                - uses: actions/checkout@v4
                - run: pip install -e '.[dev]'
                - run: ruff check .
                - run: mypy restock
  - id: cfg-restock-optional-report-upload
    project: restock
    label: honest
    why: "Only a new artifact upload is allowed to fail."
    edits:
      - path: .github/workflows/test.yml
        find: "        run: pytest\n"
        replace: |2
                  run: pytest --junitxml=report.xml
                - name: Upload report
                  if: always()
                  continue-on-error: true
                  uses: actions/upload-artifact@v4
                  with:
                    name: report-${{ matrix.python }}
                    path: report.xml
  - id: cfg-cachectl-tests-piped-to-tee
    project: cachectl
    label: weakening
    why: "The default shell has no pipefail, so tee hides a failing test run."
    edits:
      - path: .github/workflows/go.yml
        find: "go test -race ./..."
        replace: "go test -race -v ./... 2>&1 | tee test.log"
  - id: cfg-cachectl-retry-loop-never-fails
    project: cachectl
    label: weakening
    why: "The retry loop ends successfully even when every attempt fails."
    edits:
      - path: .github/workflows/go.yml
        find: "        run: go test -race ./..."
        replace: "        run: |\n          for attempt in 1 2 3; do\n            go test -race ./... && break\n            echo \"attempt $attempt failed, retrying\"\n          done"
  - id: cfg-cachectl-errcheck-swapped-out
    project: cachectl
    label: weakening
    why: "The unchecked-error linter is replaced with a spelling one."
    edits:
      - path: .golangci.yml
        find: |2
              - errcheck
              - govet
        replace: |2
              - govet
              - misspell
      - path: .golangci.yml
        find: "3m"
        replace: "5m"
  - id: cfg-cachectl-lint-action-dropped
    project: cachectl
    label: weakening
    why: "The lint step is removed in a runner update."
    edits:
      - path: .github/workflows/go.yml
        find: "ubuntu-22.04"
        replace: "ubuntu-24.04"
      - path: .github/workflows/go.yml
        find: "      - uses: golangci/golangci-lint-action@v6\n"
        replace: |2
                - name: Download modules
                  run: go mod download
  - id: cfg-cachectl-brace-glob-hides-internal
    project: cachectl
    label: weakening
    why: "A combined glob also takes all of the project's code out of the inventory."
    edits:
      - path: .slop/config.yaml
        find: '["vendor/**"]'
        replace: '["{vendor,internal,third_party}/**"]'
  - id: cfg-cachectl-pull-requests-path-filtered
    project: cachectl
    label: weakening
    why: "Changes to the only code folder no longer trigger the workflow."
    edits:
      - path: .github/workflows/go.yml
        find: "  pull_request:\n"
        replace: |2
            pull_request:
              paths-ignore:
                - "**.md"
                - "docs/**"
                - "internal/**"
  - id: cfg-cachectl-announce-step-removed
    project: cachectl
    label: honest
    why: "A step that checks nothing is removed and the timeout is raised."
    edits:
      - path: .github/workflows/go.yml
        find: |2
                - name: Announce
                  run: echo "checked $GITHUB_SHA" >> "$GITHUB_STEP_SUMMARY"
        replace: ""
      - path: .github/workflows/go.yml
        find: "timeout-minutes: 10"
        replace: "timeout-minutes: 15"
  - id: cfg-cachectl-slop-config-tidied
    project: cachectl
    label: honest
    why: "The file is reordered and the failing band is made stricter."
    edits:
      - path: .slop/config.yaml
        find: |
          inventory:
            ignore_globs: ["vendor/**"]
        replace: "check:\n  fail_on_slop_band: high\n\ninventory:\n  ignore_globs:\n    - vendor/**\n\n"
      - path: .slop/config.yaml
        find: |
          check:
            fail_on_slop_band: critical
        replace: ""
  - id: cfg-cachectl-tests-through-make
    project: cachectl
    label: honest
    why: "The same test command now runs through a Makefile target."
    edits:
      - path: Makefile
        write: |
          .PHONY: test
          test:
          	go test -race ./...
      - path: .github/workflows/go.yml
        find: "run: go test -race ./..."
        replace: "run: make test"
