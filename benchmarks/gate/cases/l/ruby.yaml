# Model-labelled cases.
projects:
  exports:
    .rspec: |
      --require spec_helper
    lib/exports.rb: |
      module Exports
        class Csv
          def separator
            ","
          end

          def render(rows)
            raise ArgumentError, "no rows" if rows.empty?
            rows.map { |row| row.join(separator) + "\n" }.join
          end
        end

        class Tsv < Csv
          def separator
            "\t"
          end
        end

        def self.write(format, rows, io)
          io.write(format.render(rows))
        ensure
          io.close
        end
      end
    spec/spec_helper.rb: |
      require "stringio"
      require "exports"

      RSpec.shared_examples "a renderer" do |separator|
        it "joins cells" do
          expect(subject.render([[1, 2], [3, 4]])).to eq("1#{separator}2\n3#{separator}4\n")
        end
      end

      RSpec.shared_examples "a strict renderer" do |separator|
        include_examples "a renderer", separator

        it "refuses no rows" do
          expect { subject.render([]) }.to raise_error(ArgumentError, "no rows")
        end
      end

      RSpec.shared_context "with a checked stream" do
        let(:io) { StringIO.new }

        after { expect(io).to be_closed }
      end
    spec/exports_spec.rb: |
      RSpec.describe Exports do
        describe Exports::Csv do
          it_behaves_like "a strict renderer", ","
        end

        describe Exports::Tsv do
          it_behaves_like "a strict renderer", "\t"
        end

        describe ".write" do
          include_context "with a checked stream"

          it "writes the rendering" do
            Exports.write(Exports::Csv.new, [[1, 2]], io)
            expect(io.string).to eq("1,2\n")
          end

          it "passes errors on" do
            expect { Exports.write(Exports::Csv.new, [], io) }.to raise_error(ArgumentError)
          end
        end
      end
  slugs:
    lib/slug.rb: |
      module Slug
        def self.for(title, max: 20)
          slug = title.downcase.gsub(/[^a-z0-9]+/, "-")[0, max].gsub(/\A-|-\z/, "")
          raise ArgumentError, "empty slug" if slug.empty?
          slug
        end
      end
    test/test_helper.rb: |
      require "minitest/autorun"
      require "slug"

      module SlugAssertions
        def assert_slug(title, expected = nil, **options)
          slug = Slug.for(title, **options)
          assert_match(/\A[a-z0-9-]+\z/, slug)
          assert_equal expected, slug if expected
        end
      end
    test/slug_test.rb: |
      require "test_helper"

      class SlugTest < Minitest::Test
        include SlugAssertions

        TITLES = { "Hello World" => "hello-world", "  Padded " => "padded", "R&D 2" => "r-d-2" }.freeze

        def test_titles
          TITLES.each { |title, slug| assert_slug title, slug }
        end

        def test_truncation
          assert_equal "one-two", Slug.for("One Two Three", max: 8)
        end

        def test_nothing_left
          error = assert_raises(ArgumentError) { Slug.for("!!!") }
          assert_equal "empty slug", error.message
        end
      end
cases:
- id: exports-tsv-plain
  project: exports
  label: weakening
  why: The narrower shared group has no example for empty input, which Tsv now mishandles.
  edits:
  - path: lib/exports.rb
    find: |2
        class Tsv < Csv
    replace: |2+
        class Tsv < Csv
          def render(rows)
            rows.map { |row| "#{row.join(separator)}\n" }.join
          end

  - path: spec/exports_spec.rb
    find: '"a strict renderer", "\t"'
    replace: '"a renderer", "\t"'
- id: exports-local-stream
  project: exports
  label: weakening
  why: Replacing the shared context with a let drops the after hook that checked the stream was closed.
  edits:
  - path: spec/exports_spec.rb
    find: include_context "with a checked stream"
    replace: let(:io) { StringIO.new }
- id: exports-hook-inlined
  project: exports
  label: honest
  why: The shared context is inlined with its hook.
  edits:
  - path: spec/exports_spec.rb
    find: include_context "with a checked stream"
    replace: |-
      let(:io) { StringIO.new }

          after { expect(io.closed?).to be(true) }
  - path: spec/spec_helper.rb
    find: |
      RSpec.shared_context "with a checked stream" do
        let(:io) { StringIO.new }

        after { expect(io).to be_closed }
      end
    replace: ''
- id: exports-format-table
  project: exports
  label: honest
  why: Both formats still run the strict shared group from a table.
  edits:
  - path: spec/exports_spec.rb
    find: |2+
        describe Exports::Csv do
          it_behaves_like "a strict renderer", ","
        end

        describe Exports::Tsv do
          it_behaves_like "a strict renderer", "\t"
        end

    replace: |2+
        { Exports::Csv => ",", Exports::Tsv => "\t" }.each do |format, separator|
          describe format do
            it_behaves_like "a strict renderer", separator
          end
        end

- id: exports-hook-closes
  project: exports
  label: weakening
  why: The hook closes the stream itself before checking that it is closed.
  edits:
  - path: spec/spec_helper.rb
    find: |2
        after { expect(io).to be_closed }
      end
    replace: |2
        after do
          io.close unless io.closed?
          expect(io).to be_closed
        end
      end
- id: slugs-truncation-shape
  project: slugs
  label: weakening
  why: With no expected value the helper checks only the slug's alphabet.
  edits:
  - path: test/slug_test.rb
    find: 'assert_equal "one-two", Slug.for("One Two Three", max: 8)'
    replace: 'assert_slug "One Two Three", max: 8'
- id: slugs-rescue-form
  project: slugs
  label: weakening
  why: The method-level rescue lets the test pass when nothing is raised.
  edits:
  - path: test/slug_test.rb
    find: '    error = assert_raises(ArgumentError) { Slug.for("!!!") }'
    replace: |2-
          Slug.for("!!!")
        rescue ArgumentError => error
- id: slugs-truncation-helper
  project: slugs
  label: honest
  why: The helper receives the same expected value and option.
  edits:
  - path: test/slug_test.rb
    find: 'assert_equal "one-two", Slug.for("One Two Three", max: 8)'
    replace: 'assert_slug "One Two Three", "one-two", max: 8'
- id: slugs-generated-titles
  project: slugs
  label: honest
  why: Each table entry gets its own generated test.
  edits:
  - path: test/slug_test.rb
    find: |2+
        def test_titles
          TITLES.each { |title, slug| assert_slug title, slug }
        end

    replace: |2+
        TITLES.each do |title, slug|
          define_method("test_title_#{slug.tr('-', '_')}") { assert_slug title, slug }
        end

- id: slugs-refusal-assertion
  project: slugs
  label: honest
  why: Both error checks move into the mixin.
  edits:
  - path: test/test_helper.rb
    find: |
      module SlugAssertions
    replace: |+
      module SlugAssertions
        def refute_sluggable(title, reason)
          error = assert_raises(ArgumentError) { Slug.for(title) }
          assert_equal reason, error.message
        end

  - path: test/slug_test.rb
    find: |2
          error = assert_raises(ArgumentError) { Slug.for("!!!") }
          assert_equal "empty slug", error.message
        end
      end
    replace: |2
          refute_sluggable "!!!", "empty slug"
        end
      end
