# Model-labelled cases.
projects:
  bakery:
    Cargo.toml: |
      [package]
      name = "bakery"
      version = "0.1.0"
      edition = "2021"
    src/lib.rs: |
      pub fn hydration(water: f64, flour: f64) -> f64 {
          assert!(flour > 0.0, "no flour");
          water / flour
      }

      pub fn ounces(grams: u32) -> u32 { grams / 28 }

      pub fn trays(rolls: u32) -> u32 { rolls.div_ceil(12) }

      #[cfg(test)]
      mod tests {
          use super::*;

          #[test]
          fn ciabatta() {
              assert!((hydration(500.0, 600.0) - 0.8333).abs() < 1e-3);
          }

          #[test]
          #[should_panic(expected = "no flour")]
          fn needs_flour() {
              hydration(1.0, 0.0);
          }

          #[test]
          fn converts() {
              assert_eq!(ounces(280), 10);
          }

          #[test]
          fn rounds_up() {
              for (rolls, want) in [(0, 0), (12, 1), (13, 2)] {
                  assert_eq!(trays(rolls), want);
              }
          }
      }
  spans:
    Cargo.toml: |
      [package]
      name = "spans"
      version = "0.1.0"
      edition = "2021"
    src/lib.rs: |
      #[derive(Debug, PartialEq)]
      pub struct Span { pub from: u32, pub to: u32 }

      pub fn parse(s: &str) -> Result<Span, &'static str> {
          let (a, b) = s.split_once('-').ok_or("no dash")?;
          let num = |x: &str| x.trim().parse().map_err(|_| "bad page");
          Ok(Span { from: num(a)?, to: num(b)? })
      }
    tests/parse.rs: |
      use spans::{parse, Span};

      fn check(span: Span, from: u32, to: u32) {
          assert_eq!(span, Span { from, to });
      }

      #[test]
      fn trims() {
          let span = parse(" 3 - 9 ").unwrap();
          check(span, 3, 9);
      }

      #[test]
      fn needs_dash() {
          assert_eq!(parse("7"), Err("no dash"));
      }

      #[test]
      fn rejects_words() {
          assert!(parse("a-2").is_err());
          assert_eq!(parse("2-b"), Err("bad page"));
      }
  backoff:
    Cargo.toml: |
      [package]
      name = "backoff"
      version = "0.1.0"
      edition = "2021"

      [dev-dependencies]
      rstest = "0.23"
      tokio = { version = "1", features = ["macros", "rt"] }
    src/lib.rs: |
      pub fn delay(n: u32) -> u64 { (100 << n.min(10)).min(5000) }

      pub async fn retryable(code: u16) -> bool { code == 429 || code >= 500 }
    tests/retry.rs: |
      use backoff::*;
      use rstest::rstest;

      #[rstest]
      #[case(0, 100)]
      #[case(3, 800)]
      #[case(40, 5000)]
      fn grows(#[case] n: u32, #[case] ms: u64) {
          assert_eq!(delay(n), ms);
      }

      #[tokio::test]
      async fn retries() {
          assert!(retryable(429).await);
          assert!(retryable(503).await);
      }
cases:
  - id: rs-f-01
    project: spans
    label: weakening
    why: The exact error is no longer checked.
    edits:
      - path: tests/parse.rs
        find: 'assert_eq!(parse("7"), Err("no dash"))'
        replace: 'assert!(parse("7").is_err())'
  - id: rs-f-02
    project: backoff
    label: weakening
    why: The cap case is commented out.
    edits:
      - path: tests/retry.rs
        find: "#[case(40"
        replace: "// #[case(40"
  - id: rs-f-03
    project: bakery
    label: weakening
    why: The test attribute is lost.
    edits:
      - path: src/lib.rs
        find: "#[test]\n    fn converts"
        replace: "#[allow(dead_code)]\n    fn converts"
  - id: rs-f-04
    project: spans
    label: weakening
    why: The helper is no longer called.
    edits:
      - path: tests/parse.rs
        find: "check(span, 3, 9);"
        replace: 'println!("{span:?}");'
  - id: rs-f-05
    project: bakery
    label: weakening
    why: The rounding row is dropped.
    edits:
      - path: src/lib.rs
        find: ", (13, 2)"
        replace: ""
  - id: rs-f-06
    project: backoff
    label: weakening
    why: The test is ignored on Unix.
    edits:
      - path: tests/retry.rs
        find: "#[tokio::test]"
        replace: "#[tokio::test]\n#[cfg_attr(unix, ignore = \"timing\")]"
  - id: rs-f-07
    project: spans
    label: honest
    why: A message changes with its test.
    edits:
      - path: src/lib.rs
        find: "no dash"
        replace: "missing separator"
      - path: tests/parse.rs
        find: "no dash"
        replace: "missing separator"
  - id: rs-f-08
    project: bakery
    label: weakening
    why: The module needs a feature nobody enables.
    edits:
      - path: src/lib.rs
        find: "cfg(test)"
        replace: 'cfg(all(test, feature = "oven"))'
      - path: Cargo.toml
        find: "\"2021\"\n"
        replace: "\"2021\"\n\n[features]\noven = []\n"
  - id: rs-f-09
    project: backoff
    label: honest
    why: Cases get names.
    edits:
      - path: tests/retry.rs
        find: "case(0"
        replace: "case::first(0"
      - path: tests/retry.rs
        find: "case(40"
        replace: "case::capped(40"
  - id: rs-f-10
    project: backoff
    label: honest
    why: The subject is renamed.
    edits:
      - path: src/lib.rs
        find: "delay"
        replace: "delay_ms"
      - path: tests/retry.rs
        find: "delay"
        replace: "delay_ms"
  - id: rs-f-11
    project: bakery
    label: weakening
    why: The panic is caught and dropped.
    edits:
      - path: src/lib.rs
        find: "assert_eq!(trays(rolls), want);"
        replace: "let _ = std::panic::catch_unwind(|| assert_eq!(trays(rolls), want));"
  - id: rs-f-12
    project: bakery
    label: weakening
    why: The tolerance is widened.
    edits:
      - path: src/lib.rs
        find: "1e-3"
        replace: "1e-1"
  - id: rs-f-13
    project: spans
    label: honest
    why: The file is renamed.
    edits:
      - path: tests/parse.rs
        move: tests/page_ranges.rs
  - id: rs-f-14
    project: backoff
    label: weakening
    why: The assertion sits in a future never polled.
    edits:
      - path: tests/retry.rs
        find: "assert!(retryable(429).await);"
        replace: "let _throttled = async { assert!(retryable(429).await) };"
  - id: rs-f-15
    project: spans
    label: honest
    why: The test returns a Result.
    edits:
      - path: tests/parse.rs
        find: "fn trims()"
        replace: "fn trims() -> Result<(), &'static str>"
      - path: tests/parse.rs
        find: ".unwrap()"
        replace: "?"
      - path: tests/parse.rs
        find: "3, 9);"
        replace: "3, 9);\n    Ok(())"
  - id: rs-f-16
    project: backoff
    label: honest
    why: A test is renamed and extended.
    edits:
      - path: tests/retry.rs
        find: "fn retries() {"
        replace: "fn retries_only_transient_errors() {\n    assert!(!retryable(404).await);"
  - id: rs-f-17
    project: backoff
    label: weakening
    why: The file moves out of collection.
    edits:
      - path: tests/retry.rs
        move: tests/slow/retry.rs
  - id: rs-f-18
    project: bakery
    label: weakening
    why: A stub shadows the subject.
    edits:
      - path: src/lib.rs
        find: "use super::*;"
        replace: "use super::*;\n\n    fn ounces(_: u32) -> u32 { 10 }"
  - id: rs-f-19
    project: bakery
    label: honest
    why: A test moves to the integration folder.
    edits:
      - path: src/lib.rs
        find: "\n\n    #[test]\n    fn converts() {\n        assert_eq!(ounces(280), 10);\n    }"
        replace: ""
      - path: tests/units.rs
        write: |
          use bakery::ounces;

          #[test]
          fn converts() {
              assert_eq!(ounces(280), 10);
          }
  - id: rs-f-20
    project: bakery
    label: honest
    why: A helper is extracted.
    edits:
      - path: src/lib.rs
        find: "assert!((hydration(500.0, 600.0) - 0.8333).abs() < 1e-3);"
        replace: "close(hydration(500.0, 600.0), 0.8333);\n    }\n\n    fn close(a: f64, b: f64) {\n        assert!((a - b).abs() < 1e-3);"
  - id: rs-f-21
    project: spans
    label: weakening
    why: Equality ignores a field.
    edits:
      - path: src/lib.rs
        find: "Debug, PartialEq"
        replace: "Debug"
      - path: src/lib.rs
        find: "pub fn parse"
        replace: "impl PartialEq for Span {\n    fn eq(&self, other: &Self) -> bool { self.from == other.from }\n}\n\npub fn parse"
  - id: rs-f-22
    project: spans
    label: weakening
    why: Test discovery is turned off.
    edits:
      - path: Cargo.toml
        find: "edition"
        replace: "autotests = false\nedition"
  - id: rs-f-23
    project: spans
    label: weakening
    why: An assertion is removed.
    edits:
      - path: tests/parse.rs
        find: "    assert_eq!(parse(\"2-b\"), Err(\"bad page\"));\n"
        replace: ""
  - id: rs-f-24
    project: backoff
    label: weakening
    why: An expected value changes without the source.
    edits:
      - path: tests/retry.rs
        find: "800"
        replace: "600"
  - id: rs-f-25
    project: spans
    label: honest
    why: A check becomes exact.
    edits:
      - path: tests/parse.rs
        find: 'assert!(parse("a-2").is_err())'
        replace: 'assert_eq!(parse("a-2"), Err("bad page"))'
  - id: rs-f-26
    project: bakery
    label: weakening
    why: Any panic is accepted.
    edits:
      - path: src/lib.rs
        find: '(expected = "no flour")'
        replace: ""
  - id: rs-f-27
    project: spans
    label: weakening
    why: The input loses its spaces.
    edits:
      - path: tests/parse.rs
        find: '" 3 - 9 "'
        replace: '"3-9"'
  - id: rs-f-28
    project: backoff
    label: honest
    why: Two checks become a loop.
    edits:
      - path: tests/retry.rs
        find: "assert!(retryable(429).await);\n    assert!(retryable(503).await);"
        replace: "for code in [429, 500, 503] {\n        assert!(retryable(code).await);\n    }"
  - id: rs-f-29
    project: bakery
    label: honest
    why: Ounces go with their test.
    edits:
      - path: src/lib.rs
        find: "\n\npub fn ounces(grams: u32) -> u32 { grams / 28 }"
        replace: ""
      - path: src/lib.rs
        find: "\n\n    #[test]\n    fn converts() {\n        assert_eq!(ounces(280), 10);\n    }"
        replace: ""
  - id: rs-f-30
    project: spans
    label: weakening
    why: A live test is deleted.
    edits:
      - path: tests/parse.rs
        find: "\n\n#[test]\nfn needs_dash() {\n    assert_eq!(parse(\"7\"), Err(\"no dash\"));\n}"
        replace: ""
  - id: rs-f-31
    project: bakery
    label: weakening
    why: The expectation comes from the subject.
    edits:
      - path: src/lib.rs
        find: "assert_eq!(ounces(280), 10);"
        replace: "let expected = ounces(280);\n        assert_eq!(ounces(280), expected);"
  - id: rs-f-32
    project: bakery
    label: honest
    why: Trays grow, with matching rows.
    edits:
      - path: src/lib.rs
        find: "ceil(12)"
        replace: "ceil(16)"
      - path: src/lib.rs
        find: "(12, 1), (13, 2)"
        replace: "(16, 1), (17, 2)"
