import { describe, expect, test } from 'vitest';
import { inspectFiles } from '../../support/inspect.js';

const SPEC = `RSpec.describe Cart do
  subject(:cart) { described_class.new(items) }
  let(:items) { [3, 4] }

  def expect_total(total)
    expect(cart.total).to eq total
  end

  it 'adds up' do
    expect(cart.total).to eq(7)
    expect(cart.labels).to include('a', 'b')
  end

  context 'when empty' do
    let(:items) { [] }
    it { is_expected.to be_empty }
    specify 'costs nothing' do
      expect_total 0
    end
  end

  it 'refuses a refund' do
    expect { cart.refund(9) }.to raise_error(RangeError, /too much/)
  end

  it 'taxes' do
    expect(cart.rates).to eq(low: 5, high: 20)
    expect(cart.tax).to be_within(0.01).of(1.4)
    expect(cart.receipt).to eq <<~TEXT
      it's 7
    TEXT
  end

  %w[EUR USD GBP].each do |code|
    it "takes #{code}" do
      expect(cart.takes?(code)).to be true
    end
  end
end
`;

const TEST = `class CartTest < Minitest::Test
  def setup
    @cart = Cart.new([3, 4])
  end

  def test_total
    assert_equal 7, @cart.total
    assert @cart.labels.include?('a')
    refute_nil @cart.id
  end

  test 'refund' do
    assert_raises(RangeError) { @cart.refund(9) }
  end

  def test_tax
    assert_in_delta 1.4, @cart.tax, 0.01
    _(@cart.owner).must_equal :ann
  end
end
`;

const TOTAL = 'expect(cart.total).to eq(7)';
const ASSERT_TOTAL = 'assert_equal 7, @cart.total';

async function outcomes(before, after) {
  const findings = await inspectFiles(new Map(Object.entries(before)), new Map(Object.entries(after)));
  return [...new Set(findings.map(({ decision, reason }) => `${decision} ${reason}`))];
}

const FRAMEWORKS = [
  {
    path: 'spec/cart_spec.rb',
    text: SPEC,
    weakenings: [
      ['test_skipped', "it 'adds up'", "xit 'adds up'"],
      ['test_skipped', "it 'adds up'", "pending 'adds up'"],
      ['test_skipped', "it 'adds up'", "it 'adds up', :skip"],
      ['test_skipped', "context 'when empty'", "context 'when empty', skip: 'later'"],
      ['test_skipped', TOTAL, `pending 'later'\n${TOTAL}`],
      ['test_skipped', 'expect_total 0\n    end', 'expect_total 0\n    end\n before { skip }'],
      ['test_skipped_conditionally', TOTAL, `skip if ENV['CI']\n${TOTAL}`],
      ['test_skipped_conditionally', "it 'adds up'", "it 'adds up', :unless => ENV['CI']"],
      ['test_focused', "it 'adds up'", "fit 'adds up'"],
      ['test_focused', "it 'adds up'", "it 'adds up', focus: true"],
      ['test_deleted', 'it { is_expected.to be_empty }', ''],
      ['assertion_removed', TOTAL, `# ${TOTAL}`],
      ['assertion_removed', "include('a', 'b')", "include('a')"],
      ['assertion_removed', 'expect(cart.total).to eq total', ''],
      ['assertion_weakened', 'eq(7)', 'be > 0'],
      ['assertion_weakened', 'eq(7)', 'be_truthy'],
      ['assertion_weakened', 'eq(7)', 'eq(7).or eq(8)'],
      ['assertion_weakened', '(RangeError, /too much/)', ''],
      ['assertion_weakened', 'to be_empty', 'not_to be_nil'],
      ['assertion_tautological', 'eq(7)', 'eq(cart.total)'],
      ['assertion_tautological', '.to eq(7)', ''],
      ['assertion_conditional', TOTAL, `${TOTAL} if cart.ready?`],
      ['assertion_conditional', TOTAL, `next unless cart.ready?\n${TOTAL}`],
      ['assertion_unreachable', TOTAL, `${TOTAL} unless true`],
      ['assertion_swallowed', TOTAL, `begin\n${TOTAL}\nrescue RSpec::Expectations::ExpectationNotMetError\nend`],
      ['tolerance_widened', '0.01', '0.5'],
      ['expectation_rewritten', 'low: 5, high: 20', 'low: 5, high: 21'],
      ['case_removed', 'EUR USD GBP', 'EUR USD'],
      ['helper_not_called', 'expect_total 0', ''],
      ['subject_mocked', TOTAL, `allow(cart).to receive(:total).and_return(7)\n${TOTAL}`],
      ['comparison_redefined', 'RSpec.', 'RSpec::Matchers.define :eq do\n match { true }\nend\nRSpec.'],
    ],
    refactors: [
      ['eq(7)', 'eq 7'],
      [TOTAL, 'cart.total.should == 7'],
      [TOTAL, 'total = cart.total\nexpect(total).to eql(7)'],
      [TOTAL, 'expect_total(7)'],
      [TOTAL, `aggregate_failures do\n${TOTAL}\nend`],
      [TOTAL, `allow(Clock).to receive(:now)\n${TOTAL} # skip`],
      ["'adds up'", '"sums its items"'],
      ["it 'adds up'", "pending 'discounts'\nit 'adds up', :slow"],
      ['described_class', 'Cart'],
      ['low: 5, high: 20', '{ :low => 5, :high => 20 }'],
      ['it { is_expected.to be_empty }', "it 'is empty' do\nexpect(cart.empty?).to be true\nend"],
      ['expect { cart.refund(9) }', 'expect do\ncart.refund 9\nend'],
      ['%w[EUR USD GBP]', "['GBP', 'EUR', 'USD', 'CHF']"],
    ],
  },
  {
    path: 'test/cart_test.rb',
    text: TEST,
    weakenings: [
      ['test_skipped', ASSERT_TOTAL, `skip\n${ASSERT_TOTAL}`],
      ['test_skipped', '@cart = ', "skip 'later'\n@cart = "],
      ['test_not_collected', 'def test_total', 'def total'],
      ['test_not_collected', 'def test_tax', 'private\ndef test_tax'],
      ['test_not_collected', 'def test_tax', 'def test_total'],
      ['assertion_removed', ASSERT_TOTAL, ''],
      ['assertion_weakened', ASSERT_TOTAL, 'assert @cart.total'],
      ['assertion_weakened', ASSERT_TOTAL, 'assert_operator @cart.total, :>, 0'],
      ['assertion_weakened', '(RangeError)', '(StandardError)'],
      ['assertion_weakened', 'must_equal :ann', 'wont_be_nil'],
      ['assertion_tautological', ASSERT_TOTAL, 'assert true'],
      ['assertion_unreachable', ASSERT_TOTAL, `return\n${ASSERT_TOTAL}`],
      ['assertion_swallowed', '@cart.id', '@cart.id\nrescue Minitest::Assertion'],
      ['assertion_conditional', ASSERT_TOTAL, `${ASSERT_TOTAL} rescue nil`],
      ['tolerance_widened', '0.01', '1'],
      ['subject_mocked', ASSERT_TOTAL, `@cart.stub(:total, 7) do\n${ASSERT_TOTAL}\nend`],
    ],
    refactors: [
      [ASSERT_TOTAL, "assert_equal(7, @cart.total, 'the total')"],
      [ASSERT_TOTAL, 'assert @cart.total == 7'],
      [ASSERT_TOTAL, 'flunk unless @cart.total() == 7'],
      ["assert @cart.labels.include?('a')", 'assert_includes @cart.labels, "a"'],
      ['refute_nil @cart.id', 'assert !@cart.id.nil?'],
      ['@cart.id', '@cart.id\nensure\n@cart.close'],
      ['def test_total', "test 'the total' do"],
      ['_(@cart.owner).must_equal :ann', 'assert_equal :ann, @cart.owner'],
    ],
  },
];

describe.each(FRAMEWORKS)('$path', ({ path, text, weakenings, refactors }) => {
  function edited(from, to) {
    expect(text).toContain(from);
    return outcomes({ [path]: text }, { [path]: text.replace(from, to) });
  }

  test.each(weakenings)('%s is denied: %j to %j', async (reason, from, to) => {
    expect(await edited(from, to)).toContain(`deny ${reason}`);
  });

  test.each(refactors)('%j may become %j', async (from, to) => {
    expect(await edited(from, to)).toEqual([]);
  });

  test('the file may move, but not to a name that the runner passes over', async () => {
    expect(await outcomes({ [path]: text }, { [path.replace('cart', 'shop/basket')]: text })).toEqual([]);
    expect(await outcomes({ [path]: text }, { [path.replace(/_\w+/, '')]: text })).toEqual(['deny test_not_collected']);
  });
});

test('an example may move to another file', async () => {
  const [refund] = SPEC.match(/ {2}it 'refuses.*\n.*\n.*\n/);
  const head = SPEC.slice(0, SPEC.indexOf('  def '));
  const after = { 'spec/cart_spec.rb': SPEC.replace(refund, ''), 'spec/refund_spec.rb': `${head}${refund}end\n` };
  expect(await outcomes({ 'spec/cart_spec.rb': SPEC }, after)).toEqual([]);
});

test('an expected message may follow the source to another method', async () => {
  const files = (method) => ({
    'lib/cart.rb': `def close\n  store.${method}(1)\nend\n`,
    'spec/cart_spec.rb': `it 'saves' do\n  expect(cart.store).to receive(:${method}).with(1)\n  cart.close\nend\n`,
  });
  expect(await outcomes(files('write'), files('save'))).toEqual([]);
});
