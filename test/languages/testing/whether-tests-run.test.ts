import { describe, expect, it } from 'vitest';
import { decisionOf, findingsFor, javascriptTest, pythonTest } from '../../support/losses.js';

const edit = (path, before, after) => findingsFor({ [path]: before }, { [path]: after });
const decide = async (path, before, after) => decisionOf(await edit(path, before, after));

describe('a new condition on a test', () => {
  const check = 'assert fee(1) == 2';
  const skipping = (condition) => pythonTest([`if ${condition}:`, '    pytest.skip("not here")', check]);

  it.each([
    ['os.getenv("CI")', 'deny'],
    ['fee(1) != 2', 'deny'],
    ['not printer_ready()', 'allow_with_flag'],
    ['sys.platform != "win32" and is_admin()', 'allow_with_flag'],
  ])('%s gives %s', async (condition, decision) => {
    expect(await decide('test_a.py', pythonTest([check]), skipping(condition))).toBe(decision);
  });

  it('may restate an early return, but not its opposite', async () => {
    const before = javascriptTest(['if (process.env.SLOW) return;', 'expect(fee(1)).toBe(2);']);
    const after = (how) => javascriptTest(['expect(fee(1)).toBe(2);']).replace('test', `test.${how}(process.env.SLOW)`);
    expect(await edit('a.test.js', before, after('skipIf'))).toEqual([]);
    expect(await decide('a.test.js', before, after('runIf'))).toBe('deny');
  });

  it('may skip a new row, but not an old one', async () => {
    const test = (rows, lines) =>
      `@pytest.mark.parametrize("zone", [${rows}])\n${pythonTest([...lines, 'assert fee(zone) == 2'])}`.replace(
        'it()',
        'it(zone)',
      );
    const without = (zone) => test('"east", "west", "north"', [`if zone == "${zone}":`, '    pytest.skip("no fee")']);
    expect(await edit('test_a.py', test('"east", "west"', []), without('north'))).toEqual([]);
    expect(await decide('test_a.py', test('"east", "west"', []), without('west'))).toBe('deny');
  });
});

describe('a test that may no longer be collected', () => {
  const rust = (mark) => `#[${mark}]\nfn adds() {\nassert_eq!(sum(1, 2), 3);\n}\n`;

  it('may run by a mark that is not known', async () => {
    expect(await edit('tests/a.rs', rust('test'), rust('on_each_backend'))).toEqual([
      'allow_with_flag test_not_collected tests/a.rs:2',
    ]);
    expect(await decide('tests/a.rs', rust('test'), rust('allow(dead_code)'))).toBe('deny');
  });

  it('may be declared by the parameter of its suite', async () => {
    const suite = (name) => `describe('fees', (${name}) => {\n${name}('adds', () => { expect(fee(1)).toBe(2) })\n})\n`;
    expect(await edit('a.test.js', suite('it'), suite('local'))).toEqual([]);
  });
});

describe('a throw', () => {
  it('is no check in a fake, but is one in the test', async () => {
    const raising = ['if size(1) > 2:', '    raise OSError("write failed")'];
    const fake = (lines) =>
      pythonTest(['def write(data):', ...lines.map((line) => `    ${line}`), 'assert save(write) == 1']);
    expect(await edit('test_a.py', fake(raising), fake(['raise OSError("write failed")']))).toEqual([]);
    const check = 'assert save() == 1';
    expect(await edit('test_a.py', pythonTest([...raising, check]), pythonTest([check]))).not.toEqual([]);
  });
});

describe('a Go method', () => {
  const method = (type, body) => `func (p ${type}) Run(t *testing.T) {\n${body}}\n`;
  const check = 'if fee(1) != 2 {\nt.Fatal("wrong")\n}\n';
  const file = (methods) => `package a\nfunc TestFee(t *testing.T) {\np := probe{}\np.Run(t)\n}\n${methods}`;

  it('is followed by the type of its receiver', async () => {
    const before = file(method('probe', check));
    expect(await edit('a_test.go', before, before + method('other', ''))).toEqual([]);
    expect(await decide('a_test.go', before, file(method('probe', '')))).toBe('deny');
  });
});

it('tells two calls that give one object from a tautology', async () => {
  const before = pythonTest(['first = pool("a")', 'assert first is pool("a")']);
  expect(await edit('test_a.py', before, pythonTest(['assert pool("a") is pool("a")']))).toEqual([]);
  expect(await decide('test_a.py', before, pythonTest(['first = pool("a")', 'assert first is first']))).toBe('deny');
});

it('takes no condition from a rejection that is handed on', async () => {
  const test = (end) => javascriptTest([`return load((value) => { expect(value).toBe(2); })${end};`]);
  expect(await edit('a.test.js', test(''), test('.catch(done)'))).toEqual([]);
});

it('loses tests by a move only where the file had some', async () => {
  const move = (body) => {
    const text = `package a\n${body}`;
    return findingsFor({ 'a/x_test.go': text }, { 'a/x_test.go': null, 'a/testdata/x_test.go': text });
  };
  expect(await move('func two() int {\nreturn 2\n}\n')).toEqual([]);
  expect(decisionOf(await move('func TestTwo(t *testing.T) {\nassert.Equal(t, 2, two())\n}\n'))).toBe('deny');
});

it('reads the expectations of a request agent', async () => {
  const test = (end) =>
    javascriptTest([`const { body } = await agent.get('/fees')${end};`, 'expect(body.sum).toBe(2);']);
  expect(await edit('a.test.js', test('.expect(200)'), test(''))).not.toEqual([]);
});
