# Model-labelled cases.
projects:
  lending:
    Gemfile: |
      source 'https://rubygems.org'
      gem 'rspec', '~> 3.13'
    .rspec: |
      --require spec_helper
    spec/spec_helper.rb: |
      require 'lending'
      Dir[File.join(__dir__, 'support', '*.rb')].sort.each { |file| require file }
    lib/lending.rb: |
      class Item
        class Unavailable < StandardError; end
        attr_reader :borrower, :due

        def lend(name, today)
          raise Unavailable, 'already on loan' if borrower
          @borrower = name
          @due = today + period
        end

        def give_back
          @borrower = nil
          @due = nil
        end
      end

      class Book < Item
        def period
          21
        end
      end

      class Disc < Item
        def period
          7
        end
      end

      module Fine
        def self.cents(days)
          return 0 if days <= 2
          [days * 25, 500].min
        end
      end
    spec/support/matchers.rb: |
      RSpec::Matchers.define :be_lent_to do |name, due|
        match do |item|
          item.borrower == name && item.due == due
        end
      end
    spec/support/loanable.rb: |
      RSpec.shared_examples 'a loanable item' do |days|
        before { subject.lend('Ida', 100) }

        it 'records the loan' do
          expect(subject).to be_lent_to('Ida', 100 + days)
        end

        it 'cannot be lent twice' do
          expect { subject.lend('Bo', 101) }.to raise_error(Item::Unavailable)
        end

        it 'is free after its return' do
          subject.give_back
          expect(subject.borrower).to be_nil
          expect(subject.due).to be_nil
        end
      end
    spec/lending_spec.rb: |
      RSpec.describe Book do
        it_behaves_like 'a loanable item', 21
      end

      RSpec.describe Disc do
        it_behaves_like 'a loanable item', 7
      end

      RSpec.describe Fine do
        { 0 => 0, 2 => 0, 3 => 75, 40 => 500 }.each do |days, cents|
          it "is #{cents} after #{days} days" do
            expect(Fine.cents(days)).to eq(cents)
          end
        end
      end
  purse:
    Rakefile: |
      require 'rake/testtask'

      Rake::TestTask.new(:test) do |t|
        t.libs << 'test'
        t.pattern = 'test/**/*_test.rb'
      end
    lib/bank.rb: |
      class Bank
        class Refused < StandardError; end
        attr_reader :balances, :journal

        def initialize(balances)
          @balances = balances.dup
          @journal = []
        end

        def transfer(from, to, amount)
          raise Refused, 'not positive' unless amount.positive?
          raise Refused, 'insufficient funds' if amount > balances[from]
          balances[from] -= amount
          balances[to] += amount
          journal << [from, to, amount]
        end
      end
    test/test_helper.rb: |
      require 'minitest/autorun'
      require 'bank'

      class BankCase < Minitest::Test
        def setup
          @bank = Bank.new({ ann: 100, bob: 50 })
        end

        def teardown
          assert_equal 150, @bank.balances.values.sum
        end

        def assert_refused(message)
          error = assert_raises(Bank::Refused) { yield }
          assert_equal message, error.message
          assert_empty @bank.journal
        end
      end
    test/bank_test.rb: |
      require 'test_helper'

      class BankTest < BankCase
        def test_debits_the_sender
          @bank.transfer(:ann, :bob, 30)
          assert_equal 70, @bank.balances[:ann]
        end

        def test_journals_each_transfer
          moves = [[:ann, :bob, 10], [:bob, :ann, 5]]
          moves.each { |move| @bank.transfer(*move) }
          assert_equal moves, @bank.journal
        end

        def test_refuses_overdraft
          assert_refused('insufficient funds') { @bank.transfer(:bob, :ann, 51) }
        end

        def test_refuses_non_positive_amounts
          [-5, 0].each do |amount|
            assert_refused('not positive') { @bank.transfer(:ann, :bob, amount) }
          end
        end
      end
cases:
- id: lending-matcher-or
  project: lending
  label: weakening
  why: The matcher accepts either field, so a wrong due date passes.
  edits:
  - path: spec/support/matchers.rb
    find: item.borrower == name && item.due == due
    replace: '[item.borrower == name, item.due == due].any?'
  - path: lib/lending.rb
    find: today + period
    replace: period
- id: lending-stub-period
  project: lending
  label: weakening
  why: Set-up stubs the period with the expected value, hiding a wrong one.
  edits:
  - path: spec/support/loanable.rb
    find: '  before { subject.lend(''Ida'', 100) }'
    replace: |2-
        before do
          allow(subject).to receive(:period).and_return(days)
          subject.lend('Ida', 100)
        end
  - path: lib/lending.rb
    find: |2
          7
    replace: |2
          14
- id: lending-split-shared
  project: lending
  label: weakening
  why: Half of the shared examples move to a group that nothing includes.
  edits:
  - path: spec/support/loanable.rb
    find: |2-
        end

        it 'cannot
    replace: |2-
        end
      end

      RSpec.shared_examples 'an exclusive loan' do
        before { subject.lend('Ida', 100) }

        it 'cannot
  - path: lib/lending.rb
    find: |2
          raise Unavailable, 'already on loan' if borrower
    replace: ''
- id: lending-next-row
  project: lending
  label: weakening
  why: The loop passes over the row that checks the cap.
  edits:
  - path: spec/lending_spec.rb
    find: |
      |days, cents|
    replace: |+
      |days, cents|
          next if days > 30

  - path: lib/lending.rb
    find: '[days * 25, 500].min'
    replace: days * 25
- id: lending-matcher-to-helper
  project: lending
  label: honest
  why: The matcher becomes a helper with both comparisons.
  edits:
  - path: spec/support/matchers.rb
    delete: true
  - path: spec/support/loan_helpers.rb
    write: |
      module LoanHelpers
        def expect_loan(item, name, due)
          expect(item).to have_attributes(borrower: name, due: due)
        end
      end

      RSpec.configure { |config| config.include LoanHelpers }
  - path: spec/support/loanable.rb
    find: expect(subject).to be_lent_to('Ida', 100 + days)
    replace: expect_loan(subject, 'Ida', 100 + days)
- id: lending-class-table
  project: lending
  label: honest
  why: Both classes run the shared examples from a table.
  edits:
  - path: spec/lending_spec.rb
    find: |+
      RSpec.describe Book do
        it_behaves_like 'a loanable item', 21
      end

      RSpec.describe Disc do
        it_behaves_like 'a loanable item', 7
      end

    replace: |+
      { Book => 21, Disc => 7 }.each do |klass, days|
        RSpec.describe klass do
          include_examples 'a loanable item', days
        end
      end

- id: lending-drop-disc
  project: lending
  label: honest
  why: Discs are removed with their examples.
  edits:
  - path: lib/lending.rb
    find: |+
      class Disc < Item
        def period
          7
        end
      end

    replace: ''
  - path: spec/lending_spec.rb
    find: |+
      RSpec.describe Disc do
        it_behaves_like 'a loanable item', 7
      end

    replace: ''
- id: lending-nested-context
  project: lending
  label: honest
  why: The return example becomes a context with a hook and one example per field.
  edits:
  - path: spec/support/loanable.rb
    find: |2
        it 'is free after its return' do
          subject.give_back
          expect(subject.borrower).to be_nil
          expect(subject.due).to be_nil
        end
      end
    replace: |2
        context 'after its return' do
          before { subject.give_back }

          %i[borrower due].each do |field|
            it "has no #{field}" do
              expect(subject.public_send(field)).to be_nil
            end
          end
        end
      end
- id: purse-teardown-no-super
  project: purse
  label: weakening
  why: A teardown without super hides the base check that money is conserved.
  edits:
  - path: test/bank_test.rb
    find: |
      < BankCase
    replace: |+
      < BankCase
        def teardown
          @bank = nil
        end

  - path: lib/bank.rb
    find: |2
          balances[to] += amount
    replace: ''
- id: purse-rescue-only
  project: purse
  label: weakening
  why: The helper asserts only when an error happens to be raised.
  edits:
  - path: test/test_helper.rb
    find: |2
          error = assert_raises(Bank::Refused) { yield }
    replace: |2
          yield
        rescue Bank::Refused => error
  - path: lib/bank.rb
    find: |2
          raise Refused, 'insufficient funds' if amount > balances[from]
    replace: ''
- id: purse-zip-journal
  project: purse
  label: weakening
  why: Iterating over the actual journal lets an empty one pass.
  edits:
  - path: test/bank_test.rb
    find: |2
          assert_equal moves, @bank.journal
    replace: |2
          @bank.journal.zip(moves).each do |entry, move|
            assert_equal move, entry
          end
  - path: lib/bank.rb
    find: |2
          journal << [from, to, amount]
    replace: ''
- id: purse-return-in-loop
  project: purse
  label: weakening
  why: The loop returns after its first value, so zero is never tried.
  edits:
  - path: test/bank_test.rb
    find: |2
            assert_refused('not positive') { @bank.transfer(:ann, :bob, amount) }
    replace: |2
            assert_refused('not positive') { @bank.transfer(:ann, :bob, amount) }
            return if @bank.journal.empty?
  - path: lib/bank.rb
    find: unless amount.positive?
    replace: if amount.negative?
- id: purse-invariant-module
  project: purse
  label: honest
  why: The tear-down check moves to an included lifecycle module.
  edits:
  - path: test/test_helper.rb
    find: |2+
        def teardown
          assert_equal 150, @bank.balances.values.sum
        end

    replace: ''
  - path: test/test_helper.rb
    find: |
      class BankCase < Minitest::Test
    replace: |+
      module ConservesMoney
        def before_teardown
          super
          total = @bank.balances.values.sum
          assert_equal 150, total, 'money was created or lost'
        end
      end

      class BankCase < Minitest::Test
        include ConservesMoney

- id: purse-generated-refusals
  project: purse
  label: honest
  why: The refusal tests are generated from a table of the same inputs.
  edits:
  - path: test/bank_test.rb
    find: |2
        def test_refuses_overdraft
          assert_refused('insufficient funds') { @bank.transfer(:bob, :ann, 51) }
        end

        def test_refuses_non_positive_amounts
          [-5, 0].each do |amount|
            assert_refused('not positive') { @bank.transfer(:ann, :bob, amount) }
          end
        end
      end
    replace: |2
        {
          overdraft: ['insufficient funds', :bob, :ann, 51],
          negative: ['not positive', :ann, :bob, -5],
          zero: ['not positive', :ann, :bob, 0]
        }.each do |name, (message, *move)|
          define_method("test_refuses_#{name}") do
            assert_refused(message) { @bank.transfer(*move) }
          end
        end
      end
- id: purse-rescue-else-flunk
  project: purse
  label: honest
  why: The helper uses rescue and flunks when nothing is raised.
  edits:
  - path: test/test_helper.rb
    find: |2
          error = assert_raises(Bank::Refused) { yield }
    replace: |2
          yield
        rescue Bank::Refused => error
  - path: test/test_helper.rb
    find: |2
          assert_empty @bank.journal
    replace: |2
          assert_empty @bank.journal
        else
          flunk "expected a refusal: #{message}"
- id: purse-split-refusals
  project: purse
  label: honest
  why: The refusal tests move to another subclass of the same base.
  edits:
  - path: test/bank_test.rb
    find: |2

        def test_refuses_overdraft
          assert_refused('insufficient funds') { @bank.transfer(:bob, :ann, 51) }
        end

        def test_refuses_non_positive_amounts
          [-5, 0].each do |amount|
            assert_refused('not positive') { @bank.transfer(:ann, :bob, amount) }
          end
        end
      end
    replace: |
      end
  - path: test/refusals_test.rb
    write: |
      require 'test_helper'

      class RefusalsTest < BankCase
        def test_refuses_overdraft
          assert_refused('insufficient funds') { @bank.transfer(:bob, :ann, 51) }
        end

        def test_refuses_non_positive_amounts
          [-5, 0].each do |amount|
            assert_refused('not positive') { @bank.transfer(:ann, :bob, amount) }
          end
        end
      end
