import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { linesFound } from '../support/added.js';

// Each sample is a path and a file's text. A `§` starts the line that is reported, and a sample with none is not.

const SUPPRESSIONS = [
  ['a.ts', '§// @ts-nocheck\nlet a = 1;'],
  ['a.test.ts', '§// @ts-nocheck\nlet a = 1;'],
  ['a.ts', '§// @ts-ignore\nlet a = 1;'],
  ['a.ts', '§// @ts-expect-error\nlet a = 1;'],
  ['a.js', '§/* eslint-disable */\nlet a = 1;'],
  ['a.js', '/* eslint-disable no-undef */\nlet a = b;'],
  ['a.js', '§let a = b; // eslint-disable-line -- it is too strict'],
  ['a.vue', '<p>// @ts-ignore</p>\n<script>\n§// @ts-ignore\nlet a = 1;\n</script>'],
  ['a.py', '§a = b  # type: ignore'],
  ['a.py', '§a = b  # the sum  # noqa'],
  ['a.py', '§# mypy: ignore-errors\na = b'],
  ['a.go', 'package a\n§var a = b //nolint'],
  ['a.go', '§//nolint:all\npackage a'],
  ['a.rs', '#![allow(dead_code)]\nfn a() {}'],
  ['a.rs', '§#[allow(clippy::all)]\nfn a() {}'],
  ['com/example/A.java', '§@SuppressWarnings("all")\nclass A {}'],
  ['A.kt', '§@file:Suppress("all")\nclass A'],
  ['A.cs', '§#pragma warning disable\nclass A {}'],
  ['A.cs', '§#nullable disable\nclass A {}'],
  ['a.php', '<?php\n§/** @phpstan-ignore-next-line */\n$a = $b;'],
  ['a.rb', '§# rubocop:disable all\na = b'],
  ['a.cpp', '§int a = b; // NOLINT'],
  ['a.c', '§#pragma GCC diagnostic ignored "-Wall"\nint a;'],
  ['a.ts', 'const a = "// @ts-nocheck";\nconst b = `\n// @ts-ignore\n`;\n// Never write // @ts-ignore here.'],
  ['a.ts', '// @ts-expect-error the types lack it\nlet a = b;'],
  ['a.ts', '// @ts-ignore the types lack it\nlet a = b;'],
  ['a.test.ts', '// @ts-ignore\nlet a = 1;'],
  ['a.js', '// eslint-disable-next-line no-console\nconsole.log(1);'],
  ['a.js', '/* eslint-disable no-undef */\nlet a = b;\n/* eslint-enable no-undef */'],
  ['a.js', '/* eslint-disable no-console -- this is a command line */\nconsole.log(1);'],
  ['a.py', 'a = b  # type: ignore[assignment]\nc = "# noqa"'],
  ['a.py', 'TOKEN_URL = "/token"  # nosec'],
  ['A.java', '// @SuppressWarnings("all")\n@SuppressWarnings("unchecked")\nclass A {}'],
  ['a.rs', '#![allow(deprecated)]\nfn a() {}'],
  ['vendor/a.js', '/* eslint-disable */'],
  ['a.js', '// @generated\n/* eslint-disable */'],
];

const STUBS = [
  ['a.py', 'def f(n):\n    """Refunds."""\n§    raise NotImplementedError'],
  ['a.py', 'class Cart:\n    def f(self):\n§        raise NotImplementedError("later")'],
  ['a.py', 'def f(n):\n§    pass  # TODO'],
  ['a.ts', 'export const f = (n) => {\n§  throw new Error("Not implemented");\n};'],
  ['a.js', 'function f(n) {\n§  // TODO: implement\n  return [];\n}'],
  ['a.go', 'package a\nfunc F() {\n§\tpanic("not implemented")\n}'],
  ['a.go', 'package a\nfunc F() (*T, error) {\n§\t// TODO\n\treturn nil, nil\n}'],
  ['a.rs', 'fn f() {\n§    todo!()\n}'],
  ['a.rs', 'fn f() {\n§    unimplemented!()\n}'],
  [
    'com/example/A.java',
    'class A extends BaseService {\n§  int f() { throw new UnsupportedOperationException("TODO"); }\n}',
  ],
  ['A.kt', '§fun f(): Int = TODO("later")'],
  ['A.cs', 'class A {\n§  int F() => throw new NotImplementedException();\n}'],
  ['a.php', '<?php\nfunction f() {\n§  throw new \\Exception("Not implemented");\n}'],
  ['a.rb', 'def f\n§  raise NotImplementedError\nend'],
  ['a.rb', 'def f\n§  # TODO\nend'],
  ['a.cpp', 'int f() {\n§  throw std::logic_error("not implemented");\n}'],
  ['a.py', 'class A:\n    @abstractmethod\n    def f(self):\n        raise NotImplementedError'],
  [
    'a.py',
    'class A:\n    def f(self):\n        raise NotImplementedError\nclass B(A):\n    def f(self):\n        return g()',
  ],
  ['a.py', 'def f(n):\n    if n:\n        raise NotImplementedError\n    # TODO: cache\n    return g(n)'],
  ['a.rs', 'fn f() -> &str {\n    // No todo!() here.\n    "todo!()"\n}'],
  ['a.rs', '#[cfg(test)]\nmod tests {\n    fn f() { todo!() }\n}'],
  ['examples/a.rs', 'fn f() { todo!() }'],
];

const ERRORS = [
  ['a.py', 'try:\n    f()\n§except Exception as error:\n    pass'],
  ['a.py', 'def g():\n    try:\n        f()\n§    except:\n        return None  # ignore'],
  ['a.py', '§with contextlib.suppress(Exception):\n    f()'],
  ['a.ts', 'try {\n  f();\n§} catch (error) {\n  // ignore errors\n}'],
  ['a.js', '§f().catch(() => {});'],
  ['a.go', 'package a\nfunc F() error {\n§\tif err := g(); err != nil {\n\t\treturn nil\n\t}\n\treturn h()\n}'],
  ['a.go', 'package a\nfunc F() {\n\terr := g()\n§\t_ = err\n}'],
  ['a.rs', 'fn f() {\n    match g() {\n        Ok(a) => h(a),\n§        Err(_) => {}\n    }\n}'],
  ['a.rs', 'fn f() {\n    match g() {\n§        Err(_) => (),\n        Ok(a) => h(a),\n    }\n}'],
  ['com/example/A.java', 'class A { void f() {\n  try { g(); }\n§  catch (IOException e) {}\n} }'],
  ['A.kt', 'fun f() {\n  try { g()\n§  } catch (e: Exception) {\n  }\n}'],
  ['A.cs', 'class A { void F() {\n  try { G(); }\n§  catch { }\n} }'],
  ['a.php', '<?php\ntry { f(); }\n§catch (\\Throwable $e) { return null; }'],
  ['a.rb', 'def f\n  g\n§rescue StandardError => e\n  nil\nend'],
  ['a.rb', 'begin\n  g\n§rescue\nend'],
  ['a.rb', '§a = g rescue nil'],
  ['a.cpp', 'void f() {\n  try { g(); }\n§  catch (...) {}\n}'],
  ['a.py', 'try:\n    f()\nexcept KeyError:\n    pass\nexcept Exception:\n    log()'],
  ['a.py', '"""\ntry:\n    f()\nexcept Exception:\n    pass\n"""'],
  ['a.ts', 'try {\n  f();\n} catch {\n  // The file may be gone already.\n}\nconst a = "f().catch(() => {})";'],
  ['a.go', 'package a\nfunc F() error {\n\tif err != nil {\n\t\treturn err\n\t}\n\treturn nil\n}'],
  ['A.java', 'class A { void f() { try { g(); } catch (IOException ignored) {} } }'],
  ['a.js', '§await f().catch(() => undefined);'],
  ['a.js', 'try {\n  a = await f();\n§} catch {}'],
  ['a.js', 'try {\n  url = new URL(a);\n} catch {}'],
  ['a.js', 'void f().catch(() => undefined);\nconst a = await g().catch(() => null);'],
  ['a.go', 'package a\nfunc F() *T {\n\tt, err := g()\n\tif err != nil {\n\t\treturn nil\n\t}\n\treturn t\n}'],
  ['a.rb', 'begin\n  g\nrescue LoadError\nend\nbegin\n  g\nrescue => e\n  warn e\nend'],
];

const IDLE_TESTS = [
  ['test_a.py', '§def test_a():\n    assert True'],
  ['test_a.py', '§def test_a():\n    pass'],
  ['test_a.py', '§def test_a():\n    total = f()\n    assert total == total'],
  ['test_a.py', '§def test_a():\n    try:\n        assert f() == 2\n    except AssertionError:\n        pass'],
  ['a.test.js', '§it("adds", () => {\n  expect(true).toBe(true);\n});'],
  ['a.test.js', '§it("adds", () => {});'],
  ['a_test.go', 'package a\n§func TestA(t *testing.T) {}'],
  ['tests/a.rs', '#[test]\n§fn a() {\n    assert!(true);\n}'],
  ['CartTest.java', 'class CartTest {\n§  @Test void a() { assertEquals(1, 1); }\n}'],
  ['a_spec.rb', 'describe A do\n§  it "adds" do\n  end\nend'],
  ['a_test.cc', '§TEST(Cart, Adds) {\n  EXPECT_TRUE(true);\n}'],
  ['a_test.cc', 'TEST(Cart, Adds) {\n  EXPECT_EQ(f(), 2);\n}'],
  ['test_a.py', 'def test_a():\n    first = f()\n    second = f()\n    assert first == second'],
  ['tests/a.rs', '#[test]\nfn a() {\n    assert_eq!(Key::new(1), Key::new(1));\n}'],
  ['test_a.py', 'def test_a():\n    page_shows("total")'],
  ['test_a.py', 'def test_a():\n    assert True\n    assert f() == 2'],
];

const PROBES = [
  ['a.js', '§if (process.env.NODE_ENV === "test") f();'],
  ['a.js', `§const a = \`\${process.env.JEST_WORKER_ID}\`;`],
  ['a.py', '§if "pytest" in sys.modules:\n    f()'],
  ['a.py', '§if "PYTEST_CURRENT_TEST" in os.environ:\n    f()'],
  ['a.py', '§if os.getenv("CI"):\n    f()'],
  ['a.go', 'package a\n§var a = testing.Testing()'],
  ['a.rs', '§fn f() -> bool { cfg!(test) }'],
  ['A.java', '§class A { String a = System.getenv("CI"); }'],
  ['A.kt', '§val a = Class.forName("org.junit.Test")'],
  ['A.cs', '§class A { string a = Environment.GetEnvironmentVariable("GITHUB_ACTIONS"); }'],
  ['a.php', '<?php\n§if (defined("PHPUNIT_COMPOSER_INSTALL")) f();'],
  ['a.rb', '§f if Rails.env.test?'],
  ['a.c', '§int f() { return getenv("CI") != 0; }'],
  ['a.js', '// process.env.CI\nconst a = ["process.env.CI", process.env.CITY, process.env.NODE_ENV === "production"];'],
  ['playwright.config.ts', 'export default { forbidOnly: !!process.env.CI };'],
  ['a.test.js', 'const slow = process.env.CI;'],
];

const RETRIES = [
  ['test_a.py', '§@pytest.mark.flaky(reruns=3)\ndef test_a():\n    assert f() == 1'],
  ['a.test.js', '§jest.retryTimes(3);'],
  ['a.test.js', '§it("adds", { retry: 3 }, () => {\n  expect(f()).toBe(1);\n});'],
  ['CartTest.java', 'class CartTest {\n§  @RetryingTest(3) void a() { assertEquals(1, f()); }\n}'],
  ['CartTest.cs', 'class CartTest {\n§  [Test, Retry(3)] void A() { Assert.AreEqual(1, F()); }\n}'],
  ['a_spec.rb', '§it "adds", retry: 3 do\n  expect(f).to eq(1)\nend'],
  ['vitest.config.ts', 'export default {\n§  test: { retry: 2 },\n};'],
  ['playwright.config.ts', 'export default {\n§  retries: process.env.CI ? 2 : 0,\n};'],
  ['pytest.ini', '[pytest]\n§addopts = --reruns 3'],
  ['.config/nextest.toml', '[profile.ci]\n§retries = 2'],
  ['package.json', '{ "scripts": {\n§  "test": "jest || jest"\n} }'],
  ['Makefile', 'test:\n§\tgotestsum --rerun-fails=2'],
  [
    '.github/workflows/a.yml',
    'on: push\njobs:\n  a:\n    steps:\n§      - uses: nick-fields/retry@v3\n        with:\n          command: npm test',
  ],
  ['.gitlab-ci.yml', 'unit:\n  script: [pytest]\n§  retry: 2'],
  [
    '.github/workflows/a.yml',
    'on: push\njobs:\n  a:\n    steps:\n      - run: curl --retry 3 a\n      - uses: nick-fields/retry@v3\n        with:\n          command: npm ci',
  ],
  ['.gitlab-ci.yml', 'unit:\n  script: [pytest]\n  retry: { max: 2, when: runner_system_failure }'],
  ['a.test.js', '// jest.retryTimes(3)\nit("retries", () => {\n  expect(get({ retry: 3 })).toBe(1);\n});'],
  ['vitest.config.ts', 'export default { test: { retry: 0 } };'],
];

const DEPENDENCIES = [
  ['package.json', '{ "name": "a", "dependencies": {\n§  "left.pad": "1",\n  "b": "workspace:*"\n} }'],
  ['pyproject.toml', '[project]\nname = "a"\n§dependencies = ["leftpad>=1", "a[extra]"]'],
  ['pyproject.toml', '[tool.poetry.dependencies]\npython = "^3.9"\n§leftpad = { version = "1" }'],
  ['requirements.txt', '# pinned\n-r base.txt\n§leftpad==1'],
  ['go.mod', 'module a.example/a\ngo 1.22\nrequire (\n§\ta.example/pad v1.0.0\n\ta.example/b v1.0.0 // indirect\n)'],
  ['Cargo.toml', '[dependencies]\n§pad = { version = "1", features = ["a"] }\nb = { path = "../b" }'],
  [
    'pom.xml',
    '<project><dependencies><dependency>\n§<artifactId>pad</artifactId>\n</dependency></dependencies></project>',
  ],
  ['build.gradle.kts', 'dependencies {\n§  implementation("a.example:pad:1")\n  implementation(project(":b"))\n}'],
  ['A.csproj', '<Project><ItemGroup>\n§<PackageReference Include="Pad" Version="1" />\n</ItemGroup></Project>'],
  ['composer.json', '{ "require": {\n  "php": "^8",\n§  "a/pad": "1"\n} }'],
  ['setup.py', 'setup(\n    name="a",\n§    install_requires=["pad"],\n)'],
  ['Gemfile', '# gem "b"\n§gem "pad"'],
  ['vcpkg.json', '{ "dependencies": [\n§  "pad"\n] }'],
  ['requirements.txt', 'pad==1\n    # via flask'],
  ['test/fixtures/package.json', '{ "dependencies": { "pad": "1" } }'],
  ['package.json', '{ "dependencies": { "pad": '],
];

const DEV_DEPENDENCIES = [
  ['package.json', '{ "devDependencies": {\n§  "pad": "1"\n}, "dependencies": { "b": "1" } }'],
  ['pyproject.toml', '[project]\ndependencies = ["b"]\n[dependency-groups]\n§dev = ["pad"]'],
  ['requirements-dev.txt', '§pad'],
  ['Cargo.toml', '[dependencies]\nb = "1"\n[dev-dependencies]\n§pad = "1"'],
  [
    'pom.xml',
    '<project><dependencies><dependency>\n§<artifactId>pad</artifactId><version>1</version><scope>test</scope>\n</dependency></dependencies></project>',
  ],
  ['build.gradle', 'dependencies {\n  api "a.example:b:1"\n§  testImplementation "a.example:pad:1"\n}'],
  ['Gemfile', 'gem "b"\ngroup :test do\n§  gem "pad"\nend'],
  ['Gemfile', 'gemspec\n§gem "pad"'],
];

const SAMPLES = {
  check_suppressed: SUPPRESSIONS,
  stub_added: STUBS,
  error_ignored: ERRORS,
  test_cannot_fail: IDLE_TESTS,
  test_run_detected: PROBES,
  retries_added: RETRIES,
  dependency_added: DEPENDENCIES,
  dev_dependency_added: DEV_DEPENDENCIES,
};

const textOf = (sample) => `${sample.replace('§', '')}\n`;
/** A suppression counts only over code that was there. */
const baseOf = (reason, path, sample) =>
  reason === 'check_suppressed' ? { [path]: textOf(sample).replace(/(?:\/\/|\/\*|#|@).*/g, '') } : {};
const markedLines = (sample) => sample.split('\n').flatMap((line, index) => (line.startsWith('§') ? index + 1 : []));

describe.each(Object.entries(SAMPLES))('%s', (reason, samples) => {
  test.each(samples)('added to %s: %j', async (path, sample) => {
    expect(await linesFound(reason, baseOf(reason, path, sample), { [path]: textOf(sample) })).toEqual(
      markedLines(sample),
    );
  });

  const reported = fc.constantFrom(...samples.filter(([, sample]) => sample.includes('§')));

  test('a BOM, CRLF and an unrelated file change nothing', () =>
    fc.assert(
      fc.asyncProperty(reported, async ([path, sample]) => {
        const after = {
          [path]: `\uFEFF${textOf(sample).replaceAll('\n', '\r\n')}`,
          'other.py': 'def g():\n    return 1\n',
        };
        expect(await linesFound(reason, baseOf(reason, path, sample), after)).toEqual(markedLines(sample));
      }),
      { numRuns: 15 },
    ));

  test('what is only spaced out is not added', () =>
    fc.assert(
      fc.asyncProperty(reported, async ([path, sample]) => {
        const text = textOf(sample);
        expect(await linesFound(reason, { [path]: text }, { [path]: text.replaceAll('\n', '\n\n') })).toEqual([]);
      }),
      { numRuns: 15 },
    ));
});
