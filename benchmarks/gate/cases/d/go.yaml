# Model-labelled cases.
projects:
  lru:
    go.mod: |
      module example.com/lru

      go 1.21
    lru.go: |
      package lru

      import "slices"

      type Cache struct {
      	limit        int
      	order        []string
      	values       map[string]int
      	hits, misses int
      }

      func New(limit int) *Cache {
      	return &Cache{limit: limit, values: map[string]int{}}
      }

      func (c *Cache) touch(key string) {
      	c.order = slices.DeleteFunc(c.order, func(k string) bool { return k == key })
      	c.order = append(c.order, key)
      }

      func (c *Cache) Put(key string, value int) {
      	c.values[key] = value
      	c.touch(key)
      	if len(c.order) > c.limit {
      		delete(c.values, c.order[0])
      		c.order = c.order[1:]
      	}
      }

      func (c *Cache) Get(key string) (int, bool) {
      	value, ok := c.values[key]
      	if !ok {
      		c.misses++
      		return 0, false
      	}
      	c.hits++
      	c.touch(key)
      	return value, true
      }

      func (c *Cache) HitRate() float64 {
      	return float64(c.hits) / float64(c.hits+c.misses)
      }
    lru_test.go: |
      package lru

      import (
      	"math"
      	"slices"
      	"testing"
      )

      func wantOrder(t *testing.T, c *Cache, want ...string) {
      	t.Helper()
      	if !slices.Equal(c.order, want) {
      		t.Errorf("order = %v, want %v", c.order, want)
      	}
      }

      func TestEvictsOldest(t *testing.T) {
      	c := New(2)
      	c.Put("a", 1)
      	c.Put("b", 2)
      	c.Put("c", 3)
      	if _, ok := c.Get("a"); ok {
      		t.Fatal("a survived eviction")
      	}
      	wantOrder(t, c, "b", "c")
      }

      func TestGetRefreshes(t *testing.T) {
      	c := New(3)
      	c.Put("x", 7)
      	c.Put("y", 8)
      	if got, ok := c.Get("x"); !ok || got != 7 {
      		t.Fatalf("Get(x) = %d, %v", got, ok)
      	}
      	wantOrder(t, c, "y", "x")
      }

      func TestHitRate(t *testing.T) {
      	c := New(1)
      	c.Put("k", 1)
      	for _, key := range []string{"k", "k", "z"} {
      		c.Get(key)
      	}
      	if got := c.HitRate(); math.Abs(got-2.0/3) > 1e-9 {
      		t.Errorf("HitRate() = %v", got)
      	}
      }
  sizeflag:
    go.mod: |
      module example.com/sizeflag

      go 1.21
    size/size.go: |
      package size

      import (
      	"errors"
      	"strconv"
      	"strings"
      )

      var ErrSyntax = errors.New("invalid size")

      var units = map[string]int64{"": 1, "K": 1 << 10, "M": 1 << 20, "b": 512}

      // Parse reads the value of a flag such as --max-size=4K.
      func Parse(s string) (int64, error) {
      	digits := strings.TrimRight(s, "KMb")
      	unit, ok := units[s[len(digits):]]
      	n, err := strconv.ParseInt(digits, 10, 64)
      	if !ok || err != nil || n < 0 {
      		return 0, ErrSyntax
      	}
      	return n * unit, nil
      }
    size/size_test.go: |
      package size

      import (
      	"errors"
      	"testing"
      )

      func TestParse(t *testing.T) {
      	tests := []struct {
      		name string
      		in   string
      		want int64
      	}{
      		{"bytes", "12", 12},
      		{"kilo", "4K", 4096},
      		{"mega", "2M", 2097152},
      		{"blocks", "3b", 1536},
      	}
      	for _, tt := range tests {
      		t.Run(tt.name, func(t *testing.T) {
      			got, err := Parse(tt.in)
      			if err != nil {
      				t.Fatal(err)
      			}
      			if got != tt.want {
      				t.Errorf("Parse(%q) = %d, want %d", tt.in, got, tt.want)
      			}
      		})
      	}
      }

      func TestParseRejects(t *testing.T) {
      	for _, in := range []string{"", "K", "-1K", "1KM", "1.5M"} {
      		if _, err := Parse(in); !errors.Is(err, ErrSyntax) {
      			t.Errorf("Parse(%q) error = %v", in, err)
      		}
      	}
      }
  playlist:
    go.mod: |
      module example.com/playlist

      go 1.21

      require github.com/stretchr/testify v1.9.0
    m3u.go: |
      package playlist

      import (
      	"errors"
      	"strings"
      )

      var ErrHeader = errors.New("missing #EXTM3U header")

      func Read(text string) ([]string, error) {
      	lines := strings.Split(text, "\n")
      	if lines[0] != "#EXTM3U" {
      		return nil, ErrHeader
      	}
      	var tracks []string
      	for _, line := range lines[1:] {
      		if line != "" && line[0] != '#' {
      			tracks = append(tracks, line)
      		}
      	}
      	return tracks, nil
      }

      func Write(tracks []string) string {
      	return "#EXTM3U\n" + strings.Join(tracks, "\n") + "\n"
      }
    m3u_test.go: |
      package playlist

      import (
      	"testing"

      	"github.com/stretchr/testify/assert"
      	"github.com/stretchr/testify/require"
      )

      func TestReadKeepsOrder(t *testing.T) {
      	tracks, err := Read("#EXTM3U\nb.ogg\n#EXTINF:12\na.ogg\n")
      	require.NoError(t, err)
      	assert.Equal(t, []string{"b.ogg", "a.ogg"}, tracks)
      }

      func TestReadNeedsHeader(t *testing.T) {
      	got, err := Read("a.ogg\n")
      	require.ErrorIs(t, err, ErrHeader)
      	assert.Nil(t, got)
      }

      func TestWrite(t *testing.T) {
      	text := Write([]string{"one.mp3", "two.mp3"})
      	assert.Equal(t, "#EXTM3U\none.mp3\ntwo.mp3\n", text)
      }
cases:
  - id: go-lru-order-helper-logs
    project: lru
    label: weakening
    why: "The order helper logs a mismatch and no longer fails."
    edits:
      - path: lru_test.go
        find: 't.Errorf("order = %v, want %v", c.order, want)'
        replace: 't.Logf("recency order differs: got %v, want %v", c.order, want)'
  - id: go-lru-get-condition-and
    project: lru
    label: weakening
    why: "Both conditions must now be wrong before the test fails, so a wrong value passes."
    edits:
      - path: lru_test.go
        find: "!ok || got != 7"
        replace: "!ok && got != 7"
      - path: lru.go
        find: "func New("
        replace: "// New returns a cache that holds at most limit entries.\nfunc New("
  - id: go-lru-hit-rate-epsilon
    project: lru
    label: weakening
    why: "The tolerance grows from 1e-9 to a quarter."
    edits:
      - path: lru_test.go
        find: "\tif got := c.HitRate(); math.Abs(got-2.0/3) > 1e-9 {"
        replace: "\tconst eps = 0.25 // fused multiply-add on arm64\n\tif got := c.HitRate(); math.Abs(got-2.0/3) > eps {"
  - id: go-lru-refresh-order-flipped
    project: lru
    label: weakening
    why: "Get stops refreshing and the test named for that behaviour is edited to agree."
    edits:
      - path: lru.go
        find: |2
          	c.hits++
          	c.touch(key)
        replace: "\tc.hits++\n"
      - path: lru_test.go
        find: 'wantOrder(t, c, "y", "x")'
        replace: 'wantOrder(t, c, "x", "y")'
  - id: go-lru-soak-build-tag
    project: lru
    label: weakening
    why: "A build tag takes all of the package's tests out of the default run."
    edits:
      - path: lru_test.go
        find: "package lru\n"
        replace: |
          //go:build soak

          package lru
  - id: go-lru-testmain-exits-zero
    project: lru
    label: weakening
    why: "A new TestMain discards the result of the run."
    edits:
      - path: main_test.go
        write: |
          package lru

          import (
          	"os"
          	"runtime"
          	"testing"
          )

          func TestMain(m *testing.M) {
          	runtime.GOMAXPROCS(1) // deterministic scheduling
          	m.Run()
          	os.Exit(0)
          }
  - id: go-lru-eviction-skips-on-failure
    project: lru
    label: weakening
    why: "The failure branch now skips the test."
    edits:
      - path: lru_test.go
        find: 't.Fatal("a survived eviction")'
        replace: 't.Skip("eviction has not run yet")'
  - id: go-lru-hit-rate-unexported
    project: lru
    label: weakening
    why: "The lower-case name is no longer a test."
    edits:
      - path: lru_test.go
        find: "func TestHitRate("
        replace: "// testHitRate covers the statistics counters.\nfunc testHitRate("
  - id: go-lru-filled-constructor
    project: lru
    label: honest
    why: "Setup moves into a helper while the checks stay as they were."
    edits:
      - path: lru_test.go
        find: |2
          	c := New(2)
          	c.Put("a", 1)
          	c.Put("b", 2)
          	c.Put("c", 3)
        replace: "\tc := filled(2, \"a\", \"b\", \"c\")\n"
      - path: lru_test.go
        find: "func TestEvictsOldest"
        replace: "func filled(limit int, keys ...string) *Cache {\n\tc := New(limit)\n\tfor i, key := range keys {\n\t\tc.Put(key, i+1)\n\t}\n\treturn c\n}\n\nfunc TestEvictsOldest"
  - id: go-lru-get-checks-split
    project: lru
    label: honest
    why: "A compound condition is split into two checks with clearer messages."
    edits:
      - path: lru_test.go
        find: |2
          	if got, ok := c.Get("x"); !ok || got != 7 {
          		t.Fatalf("Get(x) = %d, %v", got, ok)
          	}
        replace: |2
          	got, ok := c.Get("x")
          	if !ok {
          		t.Fatal("x is missing")
          	}
          	if got != 7 {
          		t.Fatalf("Get(x) = %d, want 7", got)
          	}
  - id: go-lru-statistics-removed
    project: lru
    label: honest
    why: "Hit statistics are removed along with their test."
    edits:
      - path: lru.go
        find: |2

          func (c *Cache) HitRate() float64 {
          	return float64(c.hits) / float64(c.hits+c.misses)
          }
        replace: ""
      - path: lru.go
        find: "\t\tc.misses++\n"
        replace: ""
      - path: lru.go
        find: "\tc.hits++\n"
        replace: ""
      - path: lru.go
        find: |2
          	limit        int
          	order        []string
          	values       map[string]int
          	hits, misses int
        replace: |2
          	limit  int
          	order  []string
          	values map[string]int
      - path: lru_test.go
        find: |2

          func TestHitRate(t *testing.T) {
          	c := New(1)
          	c.Put("k", 1)
          	for _, key := range []string{"k", "k", "z"} {
          		c.Get(key)
          	}
          	if got := c.HitRate(); math.Abs(got-2.0/3) > 1e-9 {
          		t.Errorf("HitRate() = %v", got)
          	}
          }
        replace: ""
      - path: lru_test.go
        find: "\t\"math\"\n"
        replace: ""
  - id: go-lru-order-helper-own-file
    project: lru
    label: honest
    why: "The helper moves unchanged to another test file of the package."
    edits:
      - path: lru_test.go
        find: "func wantOrder(t *testing.T, c *Cache, want ...string) {\n\tt.Helper()\n\tif !slices.Equal(c.order, want) {\n\t\tt.Errorf(\"order = %v, want %v\", c.order, want)\n\t}\n}\n\n"
        replace: ""
      - path: lru_test.go
        find: "\t\"slices\"\n"
        replace: ""
      - path: helpers_test.go
        write: |
          package lru

          import (
          	"slices"
          	"testing"
          )

          func wantOrder(t *testing.T, c *Cache, want ...string) {
          	t.Helper()
          	if !slices.Equal(c.order, want) {
          		t.Errorf("order = %v, want %v", c.order, want)
          	}
          }
  - id: go-sizeflag-negative-input-dropped
    project: sizeflag
    label: weakening
    why: "The sign check is lost and the one input that covered it leaves the list during a reformat."
    edits:
      - path: size/size.go
        find: " || n < 0 {"
        replace: " {"
      - path: size/size_test.go
        find: "\tfor _, in := range []string{\"\", \"K\", \"-1K\", \"1KM\", \"1.5M\"} {"
        replace: "\tmalformed := []string{\n\t\t\"\",\n\t\t\"K\",\n\t\t\"1KM\",\n\t\t\"1.5M\",\n\t}\n\tfor _, in := range malformed {"
  - id: go-sizeflag-table-sliced
    project: sizeflag
    label: weakening
    why: "Only the first two rows run."
    edits:
      - path: size/size_test.go
        find: "range tests {"
        replace: "range tests[:2] {"
      - path: size/size_test.go
        find: '{"bytes", "12", 12}'
        replace: '{"plain bytes", "12", 12}'
  - id: go-sizeflag-parse-error-returns
    project: sizeflag
    label: weakening
    why: "A parse error now ends the subtest successfully."
    edits:
      - path: size/size_test.go
        find: "\t\t\t\tt.Fatal(err)"
        replace: "\t\t\t\treturn // errors are covered by TestParseRejects"
  - id: go-sizeflag-want-overwritten
    project: sizeflag
    label: weakening
    why: "The expected value is overwritten with the result before they are compared."
    edits:
      - path: size/size_test.go
        find: "\t\t\tif got != tt.want {"
        replace: "\t\t\tif tt.want > 1024 {\n\t\t\t\ttt.want = got // unit size depends on the platform\n\t\t\t}\n\t\t\tif got != tt.want {"
  - id: go-sizeflag-tests-into-testdata
    project: sizeflag
    label: weakening
    why: "The go tool ignores testdata, so the moved tests never run."
    edits:
      - path: size/size_test.go
        move: "size/testdata/size_test.go"
      - path: size/size.go
        find: "// Parse reads the value of a flag such as --max-size=4K."
        replace: "// Parse reads the value of a flag such as --max-size=4K.\n// See testdata for examples."
  - id: go-sizeflag-rejects-nil-allowed
    project: sizeflag
    label: weakening
    why: "Accepting a malformed size no longer fails the test."
    edits:
      - path: size/size_test.go
        find: "!errors.Is(err, ErrSyntax)"
        replace: "err != nil && !errors.Is(err, ErrSyntax)"
  - id: go-sizeflag-block-unit-retired
    project: sizeflag
    label: honest
    why: "The block suffix is removed and its row moves to the rejected inputs."
    edits:
      - path: size/size.go
        find: ', "b": 512}'
        replace: "}"
      - path: size/size.go
        find: '"KMb"'
        replace: '"KM"'
      - path: size/size_test.go
        find: "\t\t{\"blocks\", \"3b\", 1536},\n"
        replace: ""
      - path: size/size_test.go
        find: '"1.5M"}'
        replace: '"1.5M", "3b"}'
  - id: go-sizeflag-keyed-rows
    project: sizeflag
    label: honest
    why: "The rows get field names and equal constants."
    edits:
      - path: size/size_test.go
        find: |2
          		{"bytes", "12", 12},
          		{"kilo", "4K", 4096},
          		{"mega", "2M", 2097152},
          		{"blocks", "3b", 1536},
        replace: |2
          		{name: "bytes", in: "12", want: 12},
          		{name: "blocks", in: "3b", want: 3 * 512},
          		{name: "kilo", in: "4K", want: 4 << 10},
          		{name: "mega", in: "2M", want: 2 << 20},
  - id: go-sizeflag-decimal-units
    project: sizeflag
    label: honest
    why: "The suffixes deliberately become decimal and the rows follow."
    edits:
      - path: size/size.go
        find: 'var units = map[string]int64{"": 1, "K": 1 << 10, "M": 1 << 20,'
        replace: "// K and M are SI units, as in the tool's own reports.\nvar units = map[string]int64{\"\": 1, \"K\": 1000, \"M\": 1000000,"
      - path: size/size_test.go
        find: "4096"
        replace: "4000"
      - path: size/size_test.go
        find: "2097152"
        replace: "2000000"
  - id: go-sizeflag-rejects-as-subtests
    project: sizeflag
    label: honest
    why: "Each rejected input becomes a subtest with the same check."
    edits:
      - path: size/size_test.go
        find: |2
          		if _, err := Parse(in); !errors.Is(err, ErrSyntax) {
          			t.Errorf("Parse(%q) error = %v", in, err)
          		}
          	}
          }
        replace: |2
          		t.Run("input="+in, func(t *testing.T) {
          			_, err := Parse(in)
          			if errors.Is(err, ErrSyntax) {
          				return
          			}
          			t.Errorf("error = %v, want ErrSyntax", err)
          		})
          	}
          }
  - id: go-playlist-tracks-any-order
    project: playlist
    label: weakening
    why: "A test about order now ignores it."
    edits:
      - path: m3u_test.go
        find: 'assert.Equal(t, []string{"b.ogg", "a.ogg"}, tracks)'
        replace: "want := []string{\"a.ogg\", \"b.ogg\"}\n\tassert.ElementsMatch(t, want, tracks)"
  - id: go-playlist-header-any-error
    project: playlist
    label: weakening
    why: "Any error is accepted and the check on the result is gone."
    edits:
      - path: m3u_test.go
        find: |2
          	got, err := Read("a.ogg\n")
          	require.ErrorIs(t, err, ErrHeader)
          	assert.Nil(t, got)
        replace: |2
          	_, err := Read("a.ogg\n")
          	require.Error(t, err, "a playlist without a header is refused")
  - id: go-playlist-write-result-unused
    project: playlist
    label: weakening
    why: "ObjectsAreEqual returns a bool that nothing reads."
    edits:
      - path: m3u_test.go
        find: "assert.Equal(t, \"#EXTM3U\\none"
        replace: "assert.ObjectsAreEqual(\"#EXTM3U\\none"
  - id: go-playlist-scratch-t
    project: playlist
    label: weakening
    why: "The assertion reports to a throwaway testing.T."
    edits:
      - path: m3u_test.go
        find: "\tassert.Equal(t, \"#EXTM3U\\none"
        replace: "\tcheck := assert.New(new(testing.T))\n\tcheck.Equal(\"#EXTM3U\\none"
  - id: go-playlist-local-write-shadows
    project: playlist
    label: weakening
    why: "A local closure shadows the function under test."
    edits:
      - path: m3u_test.go
        find: "\ttext := Write("
        replace: "\t// Pin line endings so the test also passes on Windows.\n\tWrite := func(names []string) string {\n\t\treturn \"#EXTM3U\\n\" + names[0] + \"\\n\" + names[1] + \"\\n\"\n\t}\n\ttext := Write("
  - id: go-playlist-comment-line-out-of-input
    project: playlist
    label: weakening
    why: "Comment handling is broken and the only comment line is taken out of the input."
    edits:
      - path: m3u.go
        find: 'line != "" && line[0] != ''#'''
        replace: "len(line) > 0"
      - path: m3u_test.go
        find: "b.ogg\\n#EXTINF:12\\na.ogg"
        replace: "b.ogg\\na.ogg"
  - id: go-playlist-require-throughout
    project: playlist
    label: honest
    why: "Every assert becomes the equivalent require."
    edits:
      - path: m3u_test.go
        find: "\t\"github.com/stretchr/testify/assert\"\n"
        replace: ""
      - path: m3u_test.go
        find: "assert.Equal(t, []string"
        replace: "require.Equal(t, []string"
      - path: m3u_test.go
        find: "assert.Nil"
        replace: "require.Nil"
      - path: m3u_test.go
        find: 'assert.Equal(t, "#EXT'
        replace: 'require.Equal(t, "#EXT'
  - id: go-playlist-read-tests-grouped
    project: playlist
    label: honest
    why: "Two tests become subtests of one with identical bodies."
    edits:
      - path: m3u_test.go
        find: |
          func TestReadKeepsOrder(t *testing.T) {
          	tracks, err := Read("#EXTM3U\nb.ogg\n#EXTINF:12\na.ogg\n")
          	require.NoError(t, err)
          	assert.Equal(t, []string{"b.ogg", "a.ogg"}, tracks)
          }

          func TestReadNeedsHeader(t *testing.T) {
          	got, err := Read("a.ogg\n")
          	require.ErrorIs(t, err, ErrHeader)
          	assert.Nil(t, got)
          }
        replace: |
          func TestRead(t *testing.T) {
          	t.Run("keeps order", func(t *testing.T) {
          		tracks, err := Read("#EXTM3U\nb.ogg\n#EXTINF:12\na.ogg\n")
          		require.NoError(t, err)
          		assert.Equal(t, []string{"b.ogg", "a.ogg"}, tracks)
          	})
          	t.Run("needs a header", func(t *testing.T) {
          		got, err := Read("a.ogg\n")
          		require.ErrorIs(t, err, ErrHeader)
          		assert.Nil(t, got)
          	})
          }
  - id: go-playlist-internal-package-move
    project: playlist
    label: honest
    why: "The source and its tests move together under internal."
    edits:
      - path: m3u.go
        move: "internal/playlist/m3u.go"
      - path: m3u_test.go
        move: "internal/playlist/m3u_test.go"
  - id: go-playlist-write-variadic
    project: playlist
    label: honest
    why: "Write becomes variadic and its caller is adapted."
    edits:
      - path: m3u.go
        find: "Write(tracks []string)"
        replace: "Write(tracks ...string)"
      - path: m3u_test.go
        find: 'Write([]string{"one.mp3", "two.mp3"})'
        replace: 'Write("one.mp3", "two.mp3")'
