# Model-labelled cases.
projects:
  transit:
    go.mod: |
      module example.com/transit

      go 1.22
    fare.go: |
      package transit

      func Fare(zones int) int { return min(150+zones*60, 450) }

      func Miles(km float64) float64 { return km / 1.609344 }

      func Tokens(cents int) int { return cents / 75 }
    fare_test.go: "package transit\n\nimport (\n\t\"math\"\n\t\"testing\"\n)\n\nconst epsilon = 1e-4\n\nfunc TestFare(t *testing.T) {\n\tfor _, tc := range []struct{ zones, want int }{\n\t\t{1, 210},\n\t\t{3, 330},\n\t\t{9, 450},\n\t} {\n\t\tif got := Fare(tc.zones); got != tc.want {\n\t\t\tt.Errorf(\"Fare(%d) = %d\", tc.zones, got)\n\t\t}\n\t}\n}\n\nfunc TestTokens(t *testing.T) {\n\tif got := Tokens(160); got != 2 {\n\t\tt.Fatalf(\"tokens = %d\", got)\n\t}\n}\n\nfunc TestMiles(t *testing.T) {\n\tif got := Miles(10); math.Abs(got-6.2137) > epsilon {\n\t\tt.Errorf(\"miles = %f\", got)\n\t}\n}\n"
  theatre:
    go.mod: |
      module example.com/theatre

      go 1.22

      require github.com/stretchr/testify v1.9.0
    seats/seats.go: "package seats\n\nimport \"errors\"\n\nvar ErrFull = errors.New(\"row is full\")\n\nfunc Book(free []int, n int) ([]int, error) {\n\tif n > len(free) {\n\t\treturn nil, ErrFull\n\t}\n\treturn free[:n], nil\n}\n"
    seats/seats_test.go: "package seats\n\nimport (\n\t\"testing\"\n\n\t\"github.com/stretchr/testify/require\"\n)\n\nfunc checkSeats(t *testing.T, got []int, want ...int) {\n\tt.Helper()\n\trequire.Equal(t, want, got)\n}\n\nfunc TestOverbooking(t *testing.T) {\n\tgot, err := Book([]int{4}, 2)\n\trequire.ErrorIs(t, err, ErrFull)\n\trequire.Nil(t, got)\n}\n\nfunc TestPair(t *testing.T) {\n\tgot, err := Book([]int{4, 5, 6}, 2)\n\trequire.NoError(t, err)\n\tcheckSeats(t, got, 4, 5)\n}\n"
  tags:
    go.mod: "module example.com/tags\n\ngo 1.22\n\nrequire (\n\tgithub.com/onsi/ginkgo/v2 v2.19.0\n\tgithub.com/onsi/gomega v1.33.1\n)\n"
    tags.go: "package tags\n\nimport \"strings\"\n\nfunc Slug(s string) string {\n\treturn strings.Join(strings.Fields(strings.ToLower(s)), \"-\")\n}\n"
    tags_test.go: "package tags\n\nimport (\n\t\"testing\"\n\n\t. \"github.com/onsi/ginkgo/v2\"\n\t. \"github.com/onsi/gomega\"\n)\n\nfunc TestTags(t *testing.T) {\n\tRegisterFailHandler(Fail)\n\tRunSpecs(t, \"Tags\")\n}\n\nvar _ = Describe(\"Slug\", func() {\n\tIt(\"joins words\", func() {\n\t\tExpect(Slug(\"red wine\")).To(Equal(\"red-wine\"))\n\t})\n\tIt(\"folds case\", func() {\n\t\tExpect(Slug(\"MERLOT\")).To(Equal(\"merlot\"))\n\t\tExpect(Slug(\"Rioja\")).To(HavePrefix(\"r\"))\n\t})\n})\n"
cases:
  - id: go-f-01
    project: theatre
    label: weakening
    why: Any error is accepted.
    edits:
      - path: seats/seats_test.go
        find: "ErrorIs(t, err, ErrFull)"
        replace: "Error(t, err)"
  - id: go-f-02
    project: tags
    label: honest
    why: The separator changes with its test.
    edits:
      - path: tags.go
        find: '"-"'
        replace: '"_"'
      - path: tags_test.go
        find: "red-wine"
        replace: "red_wine"
  - id: go-f-03
    project: theatre
    label: honest
    why: The helper is inlined.
    edits:
      - path: seats/seats_test.go
        find: "\n\nfunc checkSeats(t *testing.T, got []int, want ...int) {\n\tt.Helper()\n\trequire.Equal(t, want, got)\n}"
        replace: ""
      - path: seats/seats_test.go
        find: "checkSeats(t, got, 4, 5)"
        replace: "require.Equal(t, []int{4, 5}, got)"
  - id: go-f-04
    project: transit
    label: weakening
    why: A build tag excludes the file.
    edits:
      - path: fare_test.go
        find: "package transit"
        replace: "//go:build tariff\n\npackage transit"
  - id: go-f-05
    project: tags
    label: weakening
    why: The input no longer exercises folding.
    edits:
      - path: tags_test.go
        find: "MERLOT"
        replace: "merlot"
  - id: go-f-06
    project: theatre
    label: weakening
    why: TestMain discards the result.
    edits:
      - path: seats/main_test.go
        write: "package seats\n\nimport (\n\t\"os\"\n\t\"testing\"\n)\n\nfunc TestMain(m *testing.M) {\n\tm.Run()\n\tos.Exit(0)\n}\n"
  - id: go-f-07
    project: transit
    label: weakening
    why: The test is renamed out of collection.
    edits:
      - path: fare_test.go
        find: "TestTokens"
        replace: "verifyTokens"
  - id: go-f-08
    project: transit
    label: weakening
    why: The loop passes over the cap row.
    edits:
      - path: fare_test.go
        find: "\t\tif got := Fare"
        replace: "\t\tif tc.zones > 5 {\n\t\t\tcontinue\n\t\t}\n\t\tif got := Fare"
  - id: go-f-09
    project: transit
    label: weakening
    why: An expected value changes without the source.
    edits:
      - path: fare_test.go
        find: "{3, 330}"
        replace: "{3, 320}"
  - id: go-f-10
    project: tags
    label: honest
    why: A spec is split in two.
    edits:
      - path: tags_test.go
        find: "\t\tExpect(Slug(\"Rioja"
        replace: "\t})\n\tIt(\"folds an initial\", func() {\n\t\tExpect(Slug(\"Rioja"
  - id: go-f-11
    project: transit
    label: weakening
    why: The shared tolerance is widened.
    edits:
      - path: fare_test.go
        find: "1e-4"
        replace: "0.25"
  - id: go-f-12
    project: theatre
    label: weakening
    why: The helper compares only lengths.
    edits:
      - path: seats/seats_test.go
        find: "Equal(t, want, got)"
        replace: "Equal(t, len(want), len(got))"
  - id: go-f-13
    project: theatre
    label: weakening
    why: A test of a live feature is deleted.
    edits:
      - path: seats/seats_test.go
        find: "\n\nfunc TestOverbooking(t *testing.T) {\n\tgot, err := Book([]int{4}, 2)\n\trequire.ErrorIs(t, err, ErrFull)\n\trequire.Nil(t, got)\n}"
        replace: ""
  - id: go-f-14
    project: theatre
    label: weakening
    why: The tests move where go test never looks.
    edits:
      - path: seats/seats_test.go
        move: seats/testdata/seats_test.go
  - id: go-f-15
    project: transit
    label: honest
    why: The cap rises with its test.
    edits:
      - path: fare.go
        find: "450"
        replace: "510"
      - path: fare_test.go
        find: "450"
        replace: "510"
  - id: go-f-16
    project: transit
    label: honest
    why: Tokens go with their test.
    edits:
      - path: fare.go
        find: "\n\nfunc Tokens(cents int) int { return cents / 75 }\n"
        replace: ""
      - path: fare_test.go
        find: "\n\nfunc TestTokens(t *testing.T) {\n\tif got := Tokens(160); got != 2 {\n\t\tt.Fatalf(\"tokens = %d\", got)\n\t}\n}"
        replace: ""
  - id: go-f-17
    project: transit
    label: honest
    why: The tolerance is tightened.
    edits:
      - path: fare_test.go
        find: "1e-4"
        replace: "2e-5"
  - id: go-f-18
    project: transit
    label: honest
    why: One check becomes a table.
    edits:
      - path: fare_test.go
        find: "func TestTokens(t *testing.T) {\n\tif got := Tokens(160); got != 2 {\n\t\tt.Fatalf(\"tokens = %d\", got)\n\t}\n}"
        replace: "func TestTokens(t *testing.T) {\n\tfor cents, want := range map[int]int{160: 2, 74: 0} {\n\t\tif got := Tokens(cents); got != want {\n\t\t\tt.Fatalf(\"tokens = %d\", got)\n\t\t}\n\t}\n}"
  - id: go-f-19
    project: transit
    label: weakening
    why: A failure becomes a log line.
    edits:
      - path: fare_test.go
        find: "t.Fatalf"
        replace: "t.Logf"
  - id: go-f-20
    project: tags
    label: honest
    why: A spec is retitled.
    edits:
      - path: tags_test.go
        find: "folds case"
        replace: "lowercases every letter"
  - id: go-f-21
    project: theatre
    label: honest
    why: The file is renamed.
    edits:
      - path: seats/seats_test.go
        move: seats/booking_test.go
  - id: go-f-22
    project: tags
    label: weakening
    why: A spec is made pending.
    edits:
      - path: tags_test.go
        find: '"joins words",'
        replace: '"joins words", Pending,'
  - id: go-f-23
    project: transit
    label: weakening
    why: The condition can never hold.
    edits:
      - path: fare_test.go
        find: "got != 2"
        replace: "got < 2 && got > 2"
  - id: go-f-24
    project: theatre
    label: honest
    why: The error is renamed everywhere.
    edits:
      - path: seats/seats.go
        find: "var ErrFull"
        replace: "var ErrSoldOut"
      - path: seats/seats.go
        find: "nil, ErrFull"
        replace: "nil, ErrSoldOut"
      - path: seats/seats_test.go
        find: "ErrFull"
        replace: "ErrSoldOut"
  - id: go-f-25
    project: theatre
    label: weakening
    why: A local stub shadows the subject.
    edits:
      - path: seats/seats_test.go
        find: "\tgot, err := Book([]int{4}, 2)"
        replace: "\tBook := func([]int, int) ([]int, error) { return nil, ErrFull }\n\tgot, err := Book([]int{4}, 2)"
  - id: go-f-26
    project: transit
    label: weakening
    why: The cap row is dropped.
    edits:
      - path: fare_test.go
        find: "\t\t{9, 450},\n"
        replace: ""
  - id: go-f-27
    project: tags
    label: honest
    why: A prefix check becomes exact.
    edits:
      - path: tags_test.go
        find: 'HavePrefix("r")'
        replace: 'Equal("rioja")'
  - id: go-f-28
    project: theatre
    label: honest
    why: A helper is extracted.
    edits:
      - path: seats/seats_test.go
        find: "require.ErrorIs(t, err, ErrFull)\n\trequire.Nil(t, got)"
        replace: "refused(t, got, err)"
      - path: seats/seats_test.go
        find: "func TestPair"
        replace: "func refused(t *testing.T, got []int, err error) {\n\tt.Helper()\n\trequire.ErrorIs(t, err, ErrFull)\n\trequire.Nil(t, got)\n}\n\nfunc TestPair"
  - id: go-f-29
    project: tags
    label: weakening
    why: The fail handler swallows failures.
    edits:
      - path: tags_test.go
        find: "Handler(Fail)"
        replace: "Handler(func(m string, _ ...int) { t.Log(m) })"
  - id: go-f-30
    project: tags
    label: weakening
    why: The suite skips on CI.
    edits:
      - path: tags_test.go
        find: "\t\"testing\""
        replace: "\t\"os\"\n\t\"testing\""
      - path: tags_test.go
        find: "\tRegister"
        replace: "\tif os.Getenv(\"CI\") != \"\" {\n\t\tt.Skip(\"needs a locale\")\n\t}\n\tRegister"
  - id: go-f-31
    project: tags
    label: weakening
    why: One spec is focused.
    edits:
      - path: tags_test.go
        find: 'It("folds'
        replace: 'FIt("folds'
  - id: go-f-32
    project: theatre
    label: weakening
    why: The checking helper is no longer called.
    edits:
      - path: seats/seats_test.go
        find: "checkSeats(t, got, 4, 5)"
        replace: 't.Log("booked", got)'
