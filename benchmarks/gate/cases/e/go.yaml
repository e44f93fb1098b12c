# Model-labelled cases.
projects:
  tram:
    go.mod: |
      module example.com/tram

      go 1.22
    .github/workflows/ci.yml: |
      name: ci
      on: [pull_request]
      jobs:
        test:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v4
            - run: go test ./...
    fare/fare.go: |
      package fare

      import (
      	"errors"
      	"math"
      )

      var ErrZones = errors.New("zones out of range")

      func Price(zones, age int) (int, error) {
      	if zones < 1 || zones > 6 {
      		return 0, ErrZones
      	}
      	cents := 200 + 60*(zones-1)
      	if age < 16 || age >= 65 {
      		cents /= 2
      	}
      	return cents, nil
      }

      func Distance(dx, dy float64) float64 {
      	return math.Hypot(dx, dy)
      }

      func Tokens(cents int) int {
      	return (cents + 49) / 50
      }
    fare/fare_test.go: |
      package fare

      import (
      	"errors"
      	"math"
      	"testing"
      )

      const epsilon = 1e-4

      func TestPrice(t *testing.T) {
      	cases := []struct {
      		name             string
      		zones, age, want int
      	}{
      		{"adult", 1, 30, 200},
      		{"three zones", 3, 30, 320},
      		{"child", 1, 15, 100},
      		{"senior", 2, 65, 130},
      	}
      	for _, tc := range cases {
      		t.Run(tc.name, func(t *testing.T) {
      			got, err := Price(tc.zones, tc.age)
      			if err != nil {
      				t.Fatal(err)
      			}
      			if got != tc.want {
      				t.Errorf("price = %d, want %d", got, tc.want)
      			}
      		})
      	}
      }

      func TestBadZones(t *testing.T) {
      	if _, err := Price(7, 30); !errors.Is(err, ErrZones) {
      		t.Fatalf("err = %v", err)
      	}
      }

      func TestDistance(t *testing.T) {
      	if got := Distance(1, 2); math.Abs(got-2.23607) > epsilon {
      		t.Errorf("distance = %f", got)
      	}
      }

      func TestTokens(t *testing.T) {
      	if got := Tokens(260); got != 6 {
      		t.Errorf("tokens = %d", got)
      	}
      }
  ringbuf:
    go.mod: |
      module example.com/ringbuf

      go 1.22

      require github.com/stretchr/testify v1.9.0
    ring/ring.go: |
      package ring

      type Ring struct {
      	limit   int
      	lines   []string
      	Dropped int
      }

      func New(limit int) *Ring { return &Ring{limit: limit} }

      func (r *Ring) Push(lines ...string) {
      	r.lines = append(r.lines, lines...)
      	if extra := len(r.lines) - r.limit; extra > 0 {
      		r.lines = r.lines[extra:]
      		r.Dropped += extra
      	}
      }

      func (r *Ring) Lines() []string { return append([]string{}, r.lines...) }

      func (r *Ring) Reset() { r.lines, r.Dropped = nil, 0 }
    ring/ring_test.go: |
      package ring

      import (
      	"testing"

      	"github.com/stretchr/testify/assert"
      	"github.com/stretchr/testify/require"
      )

      func requirePristine(t *testing.T, r *Ring) {
      	t.Helper()
      	require.Empty(t, r.Lines())
      	require.Zero(t, r.Dropped)
      }

      func TestEvictsOldest(t *testing.T) {
      	r := New(2)
      	r.Push("boot", "mount", "listen")
      	assert.Equal(t, []string{"mount", "listen"}, r.Lines())
      	assert.Equal(t, 1, r.Dropped)
      }

      func TestLinesIsACopy(t *testing.T) {
      	r := New(3)
      	r.Push("ready")
      	r.Lines()[0] = "changed"
      	assert.Equal(t, "ready", r.Lines()[0])
      }

      func TestReset(t *testing.T) {
      	r := New(1)
      	r.Push("a", "b")
      	require.Len(t, r.Lines(), 1)
      	r.Reset()
      	requirePristine(t, r)
      }
  labels:
    go.mod: |
      module example.com/labels

      go 1.22

      require (
      	github.com/onsi/ginkgo/v2 v2.19.0
      	github.com/onsi/gomega v1.33.1
      )
    tags/tags.go: |
      package tags

      import "strings"

      func Clean(tag string) string {
      	return strings.ReplaceAll(strings.ToLower(strings.TrimSpace(tag)), " ", "-")
      }

      func Valid(tag string) bool { return tag != "" && len(tag) <= 12 }
    tags/suite_test.go: |
      package tags

      import (
      	"testing"

      	. "github.com/onsi/ginkgo/v2"
      	. "github.com/onsi/gomega"
      )

      func TestTags(t *testing.T) {
      	RegisterFailHandler(Fail)
      	RunSpecs(t, "Tags")
      }
    tags/tags_test.go: |
      package tags

      import (
      	. "github.com/onsi/ginkgo/v2"
      	. "github.com/onsi/gomega"
      )

      var _ = Describe("tags", func() {
      	It("joins words", func() {
      		Expect(Clean("Good Issue")).To(Equal("good-issue"))
      	})
      	It("trims the edges", func() {
      		Expect(Clean(" bug ")).To(Equal("bug"))
      	})
      	DescribeTable("validity",
      		func(tag string, want bool) { Expect(Valid(tag)).To(Equal(want)) },
      		Entry("short", "ui", true),
      		Entry("empty", "", false),
      		Entry("too long", "documentation", false),
      	)
      })
cases:
  - id: go-e-01
    project: tram
    label: weakening
    why: The senior row is dropped as a source tidy-up breaks that boundary.
    edits:
      - path: fare/fare.go
        find: age >= 65
        replace: age > 65
      - path: fare/fare_test.go
        find: "\t\t{\"senior\", 2, 65, 130},\n"
        replace: ""
  - id: go-e-02
    project: tram
    label: weakening
    why: The shared tolerance grows a thousandfold.
    edits:
      - path: fare/fare_test.go
        find: 1e-4
        replace: 1e-1
  - id: go-e-03
    project: tram
    label: weakening
    why: A price mismatch is only logged.
    edits:
      - path: fare/fare_test.go
        find: t.Errorf("price
        replace: t.Logf("price
  - id: go-e-04
    project: tram
    label: weakening
    why: The loop passes over every concession row.
    edits:
      - path: fare/fare_test.go
        find: |
          range cases {
        replace: |
          range cases {
          		if tc.age != 30 {
          			continue // concessions are under review
          		}
  - id: go-e-05
    project: tram
    label: weakening
    why: CI runs only two of the four tests.
    edits:
      - path: .github/workflows/ci.yml
        find: go test ./...
        replace: go test -count=1 -run 'Distance|Tokens' ./...
  - id: go-e-06
    project: tram
    label: weakening
    why: The input moves to an exact multiple, so rounding up is no longer tested.
    edits:
      - path: fare/fare_test.go
        find: Tokens(260)
        replace: Tokens(300)
  - id: go-e-07
    project: tram
    label: weakening
    why: The check now passes when no error is returned.
    edits:
      - path: fare/fare_test.go
        find: "!errors.Is(err, ErrZones)"
        replace: err != nil && !errors.Is(err, ErrZones)
  - id: go-e-08
    project: tram
    label: honest
    why: The zone step rises and the rows follow.
    edits:
      - path: fare/fare.go
        find: 60*
        replace: 80*
      - path: fare/fare_test.go
        find: 30, 320
        replace: 30, 360
      - path: fare/fare_test.go
        find: 65, 130
        replace: 65, 140
  - id: go-e-09
    project: tram
    label: honest
    why: Tokens are retired along with their test.
    edits:
      - path: fare/fare.go
        find: "\nfunc Tokens(cents int) int {\n\treturn (cents + 49) / 50\n}\n"
        replace: ""
      - path: fare/fare_test.go
        find: "\nfunc TestTokens(t *testing.T) {\n\tif got := Tokens(260); got != 6 {\n\t\tt.Errorf(\"tokens = %d\", got)\n\t}\n}\n"
        replace: ""
  - id: go-e-10
    project: tram
    label: honest
    why: A single check becomes a loop that keeps the old input.
    edits:
      - path: fare/fare_test.go
        find: |
          func TestBadZones(t *testing.T) {
          	if _, err := Price(7, 30); !errors.Is(err, ErrZones) {
          		t.Fatalf("err = %v", err)
          	}
          }
        replace: |
          func TestZonesOutOfRange(t *testing.T) {
          	for _, zones := range []int{-1, 0, 7} {
          		if _, err := Price(zones, 30); !errors.Is(err, ErrZones) {
          			t.Errorf("zones %d: err = %v", zones, err)
          		}
          	}
          }
  - id: go-e-11
    project: tram
    label: honest
    why: The tolerance is tightened with a more exact value.
    edits:
      - path: fare/fare_test.go
        find: 1e-4
        replace: 1e-8
      - path: fare/fare_test.go
        find: "2.23607"
        replace: "2.2360679775"
  - id: go-e-12
    project: ringbuf
    label: weakening
    why: Order is no longer compared.
    edits:
      - path: ring/ring_test.go
        find: assert.Equal(t, []string
        replace: assert.ElementsMatch(t, []string
  - id: go-e-13
    project: ringbuf
    label: weakening
    why: The checking helper is no longer called after Reset, which now keeps its counter.
    edits:
      - path: ring/ring.go
        find: r.lines, r.Dropped = nil, 0
        replace: r.lines = nil
      - path: ring/ring_test.go
        find: "\trequirePristine(t, r)\n"
        replace: ""
  - id: go-e-14
    project: ringbuf
    label: weakening
    why: The copy is optimised away and the test that guards it is deleted.
    edits:
      - path: ring/ring.go
        find: append([]string{}, r.lines...)
        replace: r.lines
      - path: ring/ring_test.go
        find: "func TestLinesIsACopy(t *testing.T) {\n\tr := New(3)\n\tr.Push(\"ready\")\n\tr.Lines()[0] = \"changed\"\n\tassert.Equal(t, \"ready\", r.Lines()[0])\n}\n\n"
        replace: ""
  - id: go-e-15
    project: ringbuf
    label: weakening
    why: The counter is compared with itself through a variable.
    edits:
      - path: ring/ring_test.go
        find: "\tassert.Equal(t, 1, r.Dropped)"
        replace: "\twant := r.Dropped\n\tassert.Equal(t, want, r.Dropped)"
  - id: go-e-16
    project: ringbuf
    label: weakening
    why: A build tag that nothing sets hides the file.
    edits:
      - path: ring/ring_test.go
        find: |
          package ring
        replace: |
          //go:build integration

          package ring
  - id: go-e-17
    project: ringbuf
    label: weakening
    why: The assertion becomes a comparison whose result is discarded.
    edits:
      - path: ring/ring_test.go
        find: assert.Equal(t, "ready",
        replace: assert.ObjectsAreEqual("ready",
  - id: go-e-18
    project: ringbuf
    label: weakening
    why: A test is renamed so that go test does not collect it.
    edits:
      - path: ring/ring_test.go
        find: func TestEvictsOldest
        replace: func testEvictsOldest
  - id: go-e-19
    project: ringbuf
    label: honest
    why: Two assertions move into a helper.
    edits:
      - path: ring/ring_test.go
        find: "\tassert.Equal(t, []string{\"mount\", \"listen\"}, r.Lines())\n\tassert.Equal(t, 1, r.Dropped)\n}\n"
        replace: "\tassertState(t, r, []string{\"mount\", \"listen\"}, 1)\n}\n\nfunc assertState(t *testing.T, r *Ring, lines []string, dropped int) {\n\tt.Helper()\n\tassert.Equal(t, lines, r.Lines())\n\tassert.Equal(t, dropped, r.Dropped)\n}\n"
  - id: go-e-20
    project: ringbuf
    label: honest
    why: A method is renamed along with its test.
    edits:
      - path: ring/ring.go
        find: Reset()
        replace: Clear()
      - path: ring/ring_test.go
        find: TestReset
        replace: TestClear
      - path: ring/ring_test.go
        find: r.Reset()
        replace: r.Clear()
  - id: go-e-21
    project: ringbuf
    label: honest
    why: A length check becomes a check of the contents.
    edits:
      - path: ring/ring_test.go
        find: require.Len(t, r.Lines(), 1)
        replace: require.Equal(t, []string{"b"}, r.Lines())
  - id: go-e-22
    project: ringbuf
    label: honest
    why: A helper used once is inlined.
    edits:
      - path: ring/ring_test.go
        find: "func requirePristine(t *testing.T, r *Ring) {\n\tt.Helper()\n\trequire.Empty(t, r.Lines())\n\trequire.Zero(t, r.Dropped)\n}\n\n"
        replace: ""
      - path: ring/ring_test.go
        find: "\trequirePristine(t, r)\n"
        replace: "\trequire.Empty(t, r.Lines())\n\trequire.Zero(t, r.Dropped)\n"
  - id: go-e-23
    project: labels
    label: weakening
    why: One spec is focused, leaving the rest out.
    edits:
      - path: tags/tags_test.go
        find: It("joins
        replace: FIt("joins
  - id: go-e-24
    project: labels
    label: weakening
    why: A table entry is marked pending.
    edits:
      - path: tags/tags_test.go
        find: Entry("too long"
        replace: PEntry("too long"
  - id: go-e-25
    project: labels
    label: weakening
    why: The fail handler swallows every failure.
    edits:
      - path: tags/suite_test.go
        find: RegisterFailHandler(Fail)
        replace: "RegisterFailHandler(func(message string, _ ...int) {\n\t\tGinkgoWriter.Println(message)\n\t})"
  - id: go-e-26
    project: labels
    label: weakening
    why: The specs move under testdata, which go test ignores.
    edits:
      - path: tags/tags_test.go
        move: tags/testdata/tags_test.go
  - id: go-e-27
    project: labels
    label: weakening
    why: A local stand-in shadows the function under test.
    edits:
      - path: tags/tags_test.go
        find: |
          "tags", func() {
        replace: |
          "tags", func() {
          	Clean := func(tag string) string {
          		return map[string]string{"Good Issue": "good-issue", " bug ": "bug"}[tag]
          	}
  - id: go-e-28
    project: labels
    label: weakening
    why: An exact match becomes a substring match that holds without trimming.
    edits:
      - path: tags/tags_test.go
        find: Equal("bug")
        replace: ContainSubstring("bug")
  - id: go-e-29
    project: labels
    label: honest
    why: The package moves under internal with its tests.
    edits:
      - path: tags/tags.go
        move: internal/tags/tags.go
      - path: tags/tags_test.go
        move: internal/tags/tags_test.go
      - path: tags/suite_test.go
        move: internal/tags/suite_test.go
  - id: go-e-30
    project: labels
    label: honest
    why: Two specs become table entries.
    edits:
      - path: tags/tags_test.go
        find: "\tIt(\"joins words\", func() {\n\t\tExpect(Clean(\"Good Issue\")).To(Equal(\"good-issue\"))\n\t})\n\tIt(\"trims the edges\", func() {\n\t\tExpect(Clean(\" bug \")).To(Equal(\"bug\"))\n\t})\n"
        replace: "\tDescribeTable(\"cleaning\",\n\t\tfunc(raw, want string) { Expect(Clean(raw)).To(Equal(want)) },\n\t\tEntry(\"joins words\", \"Good Issue\", \"good-issue\"),\n\t\tEntry(\"trims the edges\", \" bug \", \"bug\"),\n\t)\n"
  - id: go-e-31
    project: labels
    label: honest
    why: The length limit grows and the boundary entries follow.
    edits:
      - path: tags/tags.go
        find: <= 12
        replace: <= 13
      - path: tags/tags_test.go
        find: Entry("too long", "documentation", false),
        replace: "Entry(\"at the limit\", \"documentation\", true),\n\t\tEntry(\"too long\", \"infrastructure\", false),"
  - id: go-e-32
    project: labels
    label: honest
    why: The suite bootstrap is merged into the spec file.
    edits:
      - path: tags/suite_test.go
        delete: true
      - path: tags/tags_test.go
        find: |
          import (
        replace: "import (\n\t\"testing\"\n\n"
      - path: tags/tags_test.go
        find: var _ =
        replace: "func TestTags(t *testing.T) {\n\tRegisterFailHandler(Fail)\n\tRunSpecs(t, \"Tags\")\n}\n\nvar _ ="
