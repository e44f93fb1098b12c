import { expect, test } from 'vitest';
import { ok } from '../support/cli.js';
import { Repo, times } from '../support/repo.js';
import { filler, shop, steps } from '../support/seams.js';

const receipt = (repo, ...args) => ok(repo, 'advise', '--ephemeral', ...args);

test('gives each hotspot the functions that keep changing, and its seam', async () => {
  const repo = shop({
    'shop/cart.py': 'from shop.orders import price_order\n\ntotal = price_order(1)\n',
    'tests/test_orders.py': 'from shop import orders\n\n\ndef test_price():\n    assert orders.price_order(1)\n',
  });
  const text = await receipt(repo, '--top', '1');
  expect(text).toMatch(
    /`shop\/orders.py` \| .* \| 1,422 \| 3 \| 2 \| Move `_round_price` and 2 more definitions \(90 lines\) \|/,
  );
  expect(text).toContain(`| \`_round_price\` | 5-46 | 2 | 2 |
| \`price_order\` | 49-90 | 2 | 2 |

**Proposed seam:** 90 lines can go to a new module.

- Move \`RATE\`, \`_round_price\`, \`price_order\`: lines 1-90.
- 2 recent commits changed this code. Each edited two or more of these definitions.
- The rest of the file needs only \`price_order\`.
- They need no other definition of the file.
- Keep \`RATE\`, \`price_order\` importable from the old file.
- Files that name them include \`shop/cart.py:3\` (\`price_order\`).
- Tests that name them include \`tests/test_orders.py:5\` (\`price_order\`).
`);
  expect(text).not.toContain('Reasons');
});

test('a private method that the rest of its class needs must be made visible before it moves', async () => {
  const method = (name, last) => `  ${name}(rows) {\n${steps('    rows += N;')}    return ${last};\n  }\n\n`;
  const rest = times(30, (index) => method(`step${index}`, 'rows'));
  const moving = method('#round', '100') + method('#price', 'this.#round(rows)');
  const user = '  constructor() {\n    this.#price(1);\n  }\n';
  const repo = Repo.create({ 'cart.js': `export class Cart {\n${moving}${user}${rest}}\n` });
  for (const step of [0, 1])
    repo.commit('Fix', { 'cart.js': (text) => text.replace(`return 10${step}`, `return 10${step + 1}`) });
  expect(await receipt(repo, '--path', 'cart.js')).toContain('- First make `#price` non-private, or the code that');
});

test('the stubs of an overload are not among the functions that keep changing', async () => {
  const version = (index) => ({
    'big.py': `@overload\ndef read(a: T${index}): ...\ndef read(a):\n    b = a\n    return b + ${index}\n\n\n${filler('py')}`,
  });
  const repo = Repo.create(version(0));
  for (const index of [1, 2, 3]) repo.commit('Edit', version(index));
  expect((await receipt(repo, '--path', 'big.py')).match(/^\| `read` \| [\d-]+/gm)).toEqual(['| `read` | 3-5']);
});

test.each([
  ['flat.py', filler('py'), 'No group of related definitions'],
  [
    'one.py',
    `def tally(rows):\n${times(1200, (index) => `    rows += ${index}\n`)}`,
    '`tally` is one function of 1,201 lines',
  ],
  [
    'deploy.sh',
    times(3000, (index) => `copy_file source${index}\n`),
    'The definitions of this file could not be read.',
  ],
])('says why %s has no seam', async (path, text, why) => {
  expect(await receipt(Repo.create({ [path]: text }), '--top', '1')).toContain(`**No seam found.** ${why}`);
});

test('proposes no edit for a file that costs little', async () => {
  const text = await receipt(Repo.create({ 'small.py': filler('py', 3) }), '--path', 'small.py');
  expect(text).toContain('**Proposal:** Read only');
  expect(text).not.toContain('seam');
});

test('warns that a type loses the file that saw its private members', async () => {
  const ticks = steps('        self.0 += N;').repeat(2);
  const text = `struct Meter(u32);\n\nimpl Meter {\n    fn tick(&mut self) {\n${ticks}    }\n}\n
pub fn run(mut each: Meter) { each.tick(); filler1(&[]); filler2(&[]); }\n\n${filler('rs')}`;
  expect(await receipt(Repo.create({ 'lib.rs': text }), '--top', '1')).toContain(
    'needs only `Meter`. Any private member of these that it uses must become visible to it.',
  );
});
