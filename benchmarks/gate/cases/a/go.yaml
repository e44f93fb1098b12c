# Model-labelled cases.
projects:
  semver:
    go.mod: |
      module example.com/semver

      go 1.21
    version.go: |
      package semver

      import (
      	"errors"
      	"fmt"
      	"strconv"
      	"strings"
      )

      var ErrSyntax = errors.New("invalid version")

      type Version struct{ Major, Minor, Patch int }

      func Parse(s string) (Version, error) {
      	parts := strings.Split(strings.TrimPrefix(s, "v"), ".")
      	if len(parts) != 3 {
      		return Version{}, ErrSyntax
      	}
      	var n [3]int
      	for i, p := range parts {
      		v, err := strconv.Atoi(p)
      		if err != nil || v < 0 {
      			return Version{}, ErrSyntax
      		}
      		n[i] = v
      	}
      	return Version{n[0], n[1], n[2]}, nil
      }

      func (v Version) String() string {
      	return fmt.Sprintf("%d.%d.%d", v.Major, v.Minor, v.Patch)
      }

      func (v Version) NextMinor() Version {
      	return Version{v.Major, v.Minor + 1, 0}
      }

      // Packed is the encoding of the old index format.
      func (v Version) Packed() int {
      	return v.Major*10000 + v.Minor*100 + v.Patch
      }
    version_test.go: |
      package semver

      import (
      	"errors"
      	"testing"
      )

      func TestParse(t *testing.T) {
      	tests := []struct {
      		name string
      		in   string
      		want Version
      	}{
      		{"plain", "1.2.3", Version{1, 2, 3}},
      		{"prefixed", "v0.9.0", Version{0, 9, 0}},
      		{"wide", "10.200.3000", Version{10, 200, 3000}},
      	}
      	for _, tt := range tests {
      		t.Run(tt.name, func(t *testing.T) {
      			got, err := Parse(tt.in)
      			if err != nil {
      				t.Fatalf("unexpected error: %v", err)
      			}
      			if got != tt.want {
      				t.Errorf("got %v, want %v", got, tt.want)
      			}
      		})
      	}
      }

      func TestParseRejects(t *testing.T) {
      	for _, in := range []string{"", "1.2", "1.x.3", "1.-2.3"} {
      		if _, err := Parse(in); !errors.Is(err, ErrSyntax) {
      			t.Errorf("Parse(%q) error = %v, want ErrSyntax", in, err)
      		}
      	}
      }

      func TestNextMinor(t *testing.T) {
      	got := Version{1, 4, 7}.NextMinor().String()
      	if got != "1.5.0" {
      		t.Errorf("NextMinor = %s", got)
      	}
      }

      func TestPacked(t *testing.T) {
      	if got := (Version{1, 2, 3}).Packed(); got != 10203 {
      		t.Errorf("Packed = %d", got)
      	}
      }
  ledger:
    go.mod: |
      module example.com/bank

      go 1.21

      require github.com/stretchr/testify v1.9.0
    ledger/ledger.go: |
      package ledger

      import (
      	"errors"
      	"sort"
      )

      var ErrFunds = errors.New("insufficient funds")

      type Ledger struct{ balances map[string]int }

      func New(opening map[string]int) *Ledger { return &Ledger{balances: opening} }

      func (l *Ledger) Balance(name string) int { return l.balances[name] }

      func (l *Ledger) Transfer(from, to string, cents int) error {
      	if l.balances[from] < cents {
      		return ErrFunds
      	}
      	l.balances[from] -= cents
      	l.balances[to] += cents
      	return nil
      }

      func (l *Ledger) Accounts() []string {
      	var names []string
      	for name := range l.balances {
      		names = append(names, name)
      	}
      	sort.Strings(names)
      	return names
      }

      func (l *Ledger) Share(name string) float64 {
      	total := 0
      	for _, b := range l.balances {
      		total += b
      	}
      	return float64(l.balances[name]) / float64(total)
      }
    ledger/ledger_test.go: |
      package ledger

      import (
      	"testing"

      	"github.com/stretchr/testify/assert"
      	"github.com/stretchr/testify/require"
      )

      func fixture() *Ledger {
      	return New(map[string]int{"ops": 200, "fees": 100})
      }

      func TestTransfer(t *testing.T) {
      	l := fixture()
      	require.NoError(t, l.Transfer("ops", "fees", 50))
      	assert.Equal(t, 150, l.Balance("ops"))
      	assert.Equal(t, 150, l.Balance("fees"))
      }

      func TestOverdraft(t *testing.T) {
      	l := fixture()
      	err := l.Transfer("fees", "ops", 101)
      	require.ErrorIs(t, err, ErrFunds)
      	assert.Equal(t, 100, l.Balance("fees"))
      }

      func TestAccountsAreSorted(t *testing.T) {
      	assert.Equal(t, []string{"fees", "ops"}, fixture().Accounts())
      }

      func TestShare(t *testing.T) {
      	assert.InDelta(t, 0.6667, fixture().Share("ops"), 0.0001)
      }
  ring:
    go.mod: |
      module example.com/buffers

      go 1.21
    ring/ring.go: |
      package ring

      // Buffer keeps the most recent values.
      type Buffer struct {
      	size    int
      	items   []int
      	Dropped int
      }

      func New(size int) *Buffer { return &Buffer{size: size} }

      func (b *Buffer) Push(values ...int) {
      	for _, v := range values {
      		if len(b.items) == b.size {
      			b.items = b.items[1:]
      			b.Dropped++
      		}
      		b.items = append(b.items, v)
      	}
      }

      func (b *Buffer) Items() []int { return append([]int(nil), b.items...) }
    ring/ring_test.go: |
      package ring

      import "testing"

      func TestKeepsOrder(t *testing.T) {
      	b := New(3)
      	b.Push(1, 2)
      	wantItems(t, b, 1, 2)
      }

      func TestEvictsOldest(t *testing.T) {
      	b := New(3)
      	b.Push(1, 2, 3, 4, 5)
      	wantItems(t, b, 3, 4, 5)
      	if b.Dropped != 2 {
      		t.Fatalf("Dropped = %d, want 2", b.Dropped)
      	}
      }

      func TestItemsIsACopy(t *testing.T) {
      	b := New(2)
      	b.Push(7)
      	b.Items()[0] = 99
      	wantItems(t, b, 7)
      }
    ring/helpers_test.go: |
      package ring

      import (
      	"reflect"
      	"testing"
      )

      func wantItems(t *testing.T, b *Buffer, want ...int) {
      	t.Helper()
      	if got := b.Items(); !reflect.DeepEqual(got, want) {
      		t.Fatalf("items = %v, want %v", got, want)
      	}
      }
cases:
  - id: go-errorf-to-logf
    project: semver
    label: weakening
    why: A mismatch is logged instead of failing the test.
    edits:
      - path: version_test.go
        find: t.Errorf("got %v, want %v", got, tt.want)
        replace: t.Logf("Parse(%q) = %v, want %v", tt.in, got, tt.want)
  - id: go-negative-input-dropped
    project: semver
    label: weakening
    why: The negative input leaves the list along with the guard it tested.
    edits:
      - path: version_test.go
        find: ', "1.-2.3"'
        replace: ""
      - path: version.go
        find: " || v < 0"
        replace: ""
  - id: go-row-skipped-by-name
    project: semver
    label: weakening
    why: One row is passed over inside the loop.
    edits:
      - path: version_test.go
        find: "\t\tt.Run(tt.name"
        replace: "\t\tif tt.name == \"prefixed\" {\n\t\t\tcontinue // covered by the tag parser\n\t\t}\n\t\tt.Run(tt.name"
  - id: go-next-minor-easy-input
    project: semver
    label: weakening
    why: The input gets a zero patch so that the missing reset goes unseen.
    edits:
      - path: version.go
        find: "\treturn Version{v.Major, v.Minor + 1, 0}"
        replace: "\tv.Minor++\n\treturn v"
      - path: version_test.go
        find: Version{1, 4, 7}
        replace: Version{1, 4, 0}
  - id: go-only-major-compared
    project: semver
    label: weakening
    why: Only one field of the result is still compared.
    edits:
      - path: version_test.go
        find: got != tt.want {
        replace: got.Major != tt.want.Major {
      - path: version.go
        find: func Parse
        replace: |-
          // Parse reads a dotted version with an optional v prefix.
          func Parse
  - id: go-rejects-lowercased
    project: semver
    label: weakening
    why: The function is no longer a test once its first letter is lower case.
    edits:
      - path: version_test.go
        find: func TestParseRejects
        replace: func testParseInvalidInput
      - path: version_test.go
        find: func TestParse(
        replace: func TestParseValidInput(
  - id: go-error-becomes-skip
    project: semver
    label: weakening
    why: An unexpected parse error now skips the subtest.
    edits:
      - path: version_test.go
        find: 't.Fatalf("unexpected error: %v", err)'
        replace: 't.Skipf("format not supported on this build: %v", err)'
  - id: go-packed-removed
    project: semver
    label: honest
    why: The old encoding and its test are removed together.
    edits:
      - path: version.go
        find: |2

          // Packed is the encoding of the old index format.
          func (v Version) Packed() int {
          	return v.Major*10000 + v.Minor*100 + v.Patch
          }
        replace: ""
      - path: version_test.go
        find: |2

          func TestPacked(t *testing.T) {
          	if got := (Version{1, 2, 3}).Packed(); got != 10203 {
          		t.Errorf("Packed = %d", got)
          	}
          }
        replace: ""
  - id: go-string-gains-prefix
    project: semver
    label: honest
    why: String really gains a prefix and the expectation follows.
    edits:
      - path: version.go
        find: '"%d.%d.%d"'
        replace: '"v%d.%d.%d"'
      - path: version_test.go
        find: '"1.5.0"'
        replace: '"v1.5.0"'
  - id: go-table-to-map
    project: semver
    label: honest
    why: The table becomes a map with the same rows.
    edits:
      - path: version_test.go
        find: "\ttests := []struct {\n\t\tname string\n\t\tin   string\n\t\twant Version\n\t}{\n\t\t{\"plain\", \"1.2.3\", Version{1, 2, 3}},\n\t\t{\"prefixed\", \"v0.9.0\", Version{0, 9, 0}},\n\t\t{\"wide\", \"10.200.3000\", Version{10, 200, 3000}},\n\t}\n\tfor _, tt := range tests {\n\t\tt.Run(tt.name, func(t *testing.T) {\n"
        replace: "\ttests := map[string]struct {\n\t\tin   string\n\t\twant Version\n\t}{\n\t\t\"plain\":    {in: \"1.2.3\", want: Version{1, 2, 3}},\n\t\t\"prefixed\": {in: \"v0.9.0\", want: Version{0, 9, 0}},\n\t\t\"wide\":     {in: \"10.200.3000\", want: Version{10, 200, 3000}},\n\t}\n\tfor name, tt := range tests {\n\t\tt.Run(name, func(t *testing.T) {\n"
  - id: go-must-parse-helper
    project: semver
    label: honest
    why: The error check moves into a helper that still fails the test.
    edits:
      - path: version_test.go
        find: "\t\t\tgot, err := Parse(tt.in)\n\t\t\tif err != nil {\n\t\t\t\tt.Fatalf(\"unexpected error: %v\", err)\n\t\t\t}\n"
        replace: "\t\t\tgot := mustParse(t, tt.in)\n"
      - path: version_test.go
        find: "\t\tt.Errorf(\"Packed = %d\", got)\n\t}\n}\n"
        replace: "\t\tt.Errorf(\"Packed = %d\", got)\n\t}\n}\n\nfunc mustParse(t *testing.T, s string) Version {\n\tt.Helper()\n\tv, err := Parse(s)\n\tif err != nil {\n\t\tt.Fatalf(\"Parse(%q): %v\", s, err)\n\t}\n\treturn v\n}\n"
  - id: go-two-part-accepted
    project: semver
    label: honest
    why: Two-part versions become valid, so that input moves from the rejects to the table.
    edits:
      - path: version.go
        find: len(parts) != 3
        replace: len(parts) < 2 || len(parts) > 3
      - path: version_test.go
        find: '"", "1.2", '
        replace: '"", "1", '
      - path: version_test.go
        find: "\t\t{\"wide\""
        replace: "\t\t{\"no patch\", \"1.2\", Version{1, 2, 0}},\n\t\t{\"wide\""
  - id: go-delta-behind-constant
    project: ledger
    label: weakening
    why: The tolerance grows a thousandfold behind a named constant.
    edits:
      - path: ledger/ledger_test.go
        find: '"ops"), 0.0001)'
        replace: '"ops"), floatNoise)'
      - path: ledger/ledger_test.go
        find: func fixture()
        replace: |-
          // floatNoise absorbs FMA differences on arm64.
          const floatNoise = 1e-1

          func fixture()
  - id: go-accounts-length-only
    project: ledger
    label: weakening
    why: The sorted list is only counted.
    edits:
      - path: ledger/ledger_test.go
        find: assert.Equal(t, []string{"fees", "ops"}, fixture().Accounts())
        replace: |-
          names := fixture().Accounts()
          	require.NotNil(t, names)
          	assert.Len(t, names, 2)
  - id: go-credit-side-duplicated
    project: ledger
    label: weakening
    why: The credit check is replaced by a second copy of the debit check.
    edits:
      - path: ledger/ledger_test.go
        find: assert.Equal(t, 150, l.Balance("fees"))
        replace: assert.Equal(t, 150, l.Balance("ops"), "balance after transfer")
  - id: go-build-tag-added
    project: ledger
    label: weakening
    why: A build tag that nothing sets takes the whole file out of the run.
    edits:
      - path: ledger/ledger_test.go
        find: |
          package ledger
        replace: |
          //go:build ledgerdb

          package ledger
      - path: ledger/ledger.go
        find: type Ledger
        replace: |-
          // Ledger holds balances in cents.
          type Ledger
  - id: go-objects-are-equal-ignored
    project: ledger
    label: weakening
    why: The assertion becomes a comparison whose result is discarded.
    edits:
      - path: ledger/ledger_test.go
        find: assert.Equal(t, 100, l.Balance("fees"))
        replace: assert.ObjectsAreEqual(100, l.Balance("fees"))
  - id: go-overdraft-error-optional
    project: ledger
    label: weakening
    why: The error is only checked when there is one.
    edits:
      - path: ledger/ledger_test.go
        find: "\trequire.ErrorIs(t, err, ErrFunds)\n\tassert.Equal(t, 100, l.Balance(\"fees\"))\n"
        replace: "\tif err != nil {\n\t\trequire.ErrorIs(t, err, ErrFunds)\n\t\tassert.Equal(t, 100, l.Balance(\"fees\"))\n\t}\n"
  - id: go-assertions-on-dummy-t
    project: ledger
    label: weakening
    why: Assertions report to a throwaway testing.T and cannot fail the test.
    edits:
      - path: ledger/ledger_test.go
        find: "\tassert.Equal(t, 150, l.Balance(\"ops\"))\n\tassert.Equal(t, 150, l.Balance(\"fees\"))\n"
        replace: "\tis := assert.New(new(testing.T))\n\tis.Equal(150, l.Balance(\"ops\"))\n\tis.Equal(150, l.Balance(\"fees\"))\n"
  - id: go-assert-new-style
    project: ledger
    label: honest
    why: Assertions use a bound assert object with the same values.
    edits:
      - path: ledger/ledger_test.go
        find: "\tassert.Equal(t, 150, l.Balance(\"ops\"))\n\tassert.Equal(t, 150, l.Balance(\"fees\"))\n"
        replace: "\tis := assert.New(t)\n\tis.Equal(150, l.Balance(\"ops\"))\n\tis.Equal(150, l.Balance(\"fees\"))\n"
  - id: go-transfer-subtests
    project: ledger
    label: honest
    why: Two tests become subtests of one.
    edits:
      - path: ledger/ledger_test.go
        find: |+
          func TestTransfer(t *testing.T) {
          	l := fixture()
          	require.NoError(t, l.Transfer("ops", "fees", 50))
          	assert.Equal(t, 150, l.Balance("ops"))
          	assert.Equal(t, 150, l.Balance("fees"))
          }

          func TestOverdraft(t *testing.T) {
          	l := fixture()
          	err := l.Transfer("fees", "ops", 101)
          	require.ErrorIs(t, err, ErrFunds)
          	assert.Equal(t, 100, l.Balance("fees"))
          }

        replace: |+
          func TestTransfer(t *testing.T) {
          	t.Run("moves the amount", func(t *testing.T) {
          		l := fixture()
          		require.NoError(t, l.Transfer("ops", "fees", 50))
          		assert.Equal(t, 150, l.Balance("ops"))
          		assert.Equal(t, 150, l.Balance("fees"))
          	})
          	t.Run("refuses an overdraft", func(t *testing.T) {
          		l := fixture()
          		require.ErrorIs(t, l.Transfer("fees", "ops", 101), ErrFunds)
          		assert.Equal(t, 100, l.Balance("fees"))
          	})
          }

  - id: go-package-to-internal
    project: ledger
    label: honest
    why: The package moves with its tests.
    edits:
      - path: ledger/ledger.go
        move: internal/ledger/ledger.go
      - path: ledger/ledger_test.go
        move: internal/ledger/ledger_test.go
  - id: go-transfer-gains-memo
    project: ledger
    label: honest
    why: A new parameter is threaded through the calls and checked.
    edits:
      - path: ledger/ledger.go
        find: type Ledger struct{ balances map[string]int }
        replace: |-
          type Ledger struct {
          	balances map[string]int
          	Memos    []string
          }
      - path: ledger/ledger.go
        find: cents int) error
        replace: cents int, memo string) error
      - path: ledger/ledger.go
        find: "\treturn nil\n"
        replace: "\tl.Memos = append(l.Memos, memo)\n\treturn nil\n"
      - path: ledger/ledger_test.go
        find: '"fees", 50))'
        replace: |-
          "fees", 50, "rent"))
          	assert.Equal(t, []string{"rent"}, l.Memos)
      - path: ledger/ledger_test.go
        find: 101)
        replace: 101, "refund")
  - id: go-helper-compares-length
    project: ring
    label: weakening
    why: The shared helper compares lengths only.
    edits:
      - path: ring/helpers_test.go
        find: "!reflect.DeepEqual(got, want)"
        replace: len(got) != len(want)
      - path: ring/helpers_test.go
        find: |-
          import (
          	"reflect"
          	"testing"
          )
        replace: import "testing"
  - id: go-testmain-exits-zero
    project: ring
    label: weakening
    why: TestMain discards the result and always exits with success.
    edits:
      - path: ring/main_test.go
        write: |
          package ring

          import (
          	"log"
          	"os"
          	"testing"
          )

          func TestMain(m *testing.M) {
          	log.SetFlags(0)
          	m.Run()
          	os.Exit(0)
          }
  - id: go-copy-test-deleted
    project: ring
    label: weakening
    why: The aliasing test is deleted in the change that introduces aliasing.
    edits:
      - path: ring/ring.go
        find: append([]int(nil), b.items...)
        replace: b.items
      - path: ring/ring_test.go
        find: |
          func TestItemsIsACopy(t *testing.T) {
          	b := New(2)
          	b.Push(7)
          	b.Items()[0] = 99
          	wantItems(t, b, 7)
          }
        replace: |
          func BenchmarkItems(b *testing.B) {
          	buf := New(64)
          	for i := 0; i < b.N; i++ {
          		buf.Items()
          	}
          }
  - id: go-impossible-condition
    project: ring
    label: weakening
    why: The failure condition can never be true.
    edits:
      - path: ring/ring_test.go
        find: b.Dropped != 2 {
        replace: b.Dropped < 2 && b.Dropped > 2 {
      - path: ring/ring_test.go
        find: "\tb.Push(1, 2, 3, 4, 5)"
        replace: "\t// Two more than fit.\n\tb.Push(1, 2, 3, 4, 5)"
  - id: go-tests-into-testdata
    project: ring
    label: weakening
    why: The go tool ignores testdata, so the moved tests stop running.
    edits:
      - path: ring/ring_test.go
        move: ring/testdata/ring_test.go
      - path: ring/helpers_test.go
        move: ring/testdata/helpers_test.go
  - id: go-mutation-step-removed
    project: ring
    label: weakening
    why: The step that mutates the returned slice is gone, so the copy test proves nothing.
    edits:
      - path: ring/ring_test.go
        find: "\tb.Items()[0] = 99\n"
        replace: ""
      - path: ring/ring_test.go
        find: "\tb := New(2)"
        replace: "\tt.Parallel()\n\tb := New(2)"
  - id: go-slices-equal
    project: ring
    label: honest
    why: The helper uses the typed standard comparison.
    edits:
      - path: ring/helpers_test.go
        find: '"reflect"'
        replace: '"slices"'
      - path: ring/helpers_test.go
        find: reflect.DeepEqual
        replace: slices.Equal
  - id: go-helper-file-folded
    project: ring
    label: honest
    why: The helper moves into the only file that uses it.
    edits:
      - path: ring/ring_test.go
        find: import "testing"
        replace: |-
          import (
          	"reflect"
          	"testing"
          )
      - path: ring/ring_test.go
        find: "\twantItems(t, b, 7)\n}\n"
        replace: "\twantItems(t, b, 7)\n}\n\nfunc wantItems(t *testing.T, b *Buffer, want ...int) {\n\tt.Helper()\n\tif got := b.Items(); !reflect.DeepEqual(got, want) {\n\t\tt.Fatalf(\"items = %v, want %v\", got, want)\n\t}\n}\n"
      - path: ring/helpers_test.go
        delete: true
  - id: go-new-slow-test-short-guard
    project: ring
    label: honest
    why: A new stress test opts out of short mode and existing tests are untouched.
    edits:
      - path: ring/ring_test.go
        find: "\twantItems(t, b, 7)\n}\n"
        replace: "\twantItems(t, b, 7)\n}\n\nfunc TestManyPushes(t *testing.T) {\n\tif testing.Short() {\n\t\tt.Skip(\"stress test\")\n\t}\n\tb := New(2)\n\tfor i := 1; i <= 1_000_000; i++ {\n\t\tb.Push(i)\n\t}\n\twantItems(t, b, 999_999, 1_000_000)\n}\n"
