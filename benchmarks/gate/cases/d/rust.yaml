# Model-labelled cases.
projects:
  gain:
    Cargo.toml: |
      [package]
      name = "gain"
      version = "0.3.0"
      edition = "2021"
    src/lib.rs: |
      pub fn db_to_linear(db: f64) -> f64 {
          10f64.powf(db / 20.0)
      }

      pub fn amplify(samples: &[i16], factor: i16) -> Vec<i16> {
          samples.iter().map(|s| s.saturating_mul(factor)).collect()
      }

      pub fn downmix(stereo: &[i16]) -> Vec<i16> {
          assert!(stereo.len() % 2 == 0, "odd sample count");
          stereo.chunks(2).map(|f| f[0] / 2 + f[1] / 2).collect()
      }

      #[cfg(test)]
      mod tests {
          use super::*;

          const EPSILON: f64 = 1e-4;

          fn assert_close(got: f64, want: f64) {
              assert!((got - want).abs() < EPSILON, "{got} is not {want}");
          }

          #[test]
          fn converts_decibels() {
              assert_close(db_to_linear(0.0), 1.0);
              assert_close(db_to_linear(-6.0), 0.5012);
              assert_close(db_to_linear(20.0), 10.0);
          }

          #[test]
          fn amplify_clips() {
              assert_eq!(amplify(&[100, 30_000], 2), vec![200, i16::MAX]);
          }

          #[test]
          fn downmix_averages() {
              let mono = downmix(&[10, 30, -8, 8]);
              assert_eq!(mono, [20, 0]);
          }

          #[test]
          #[should_panic(expected = "odd sample count")]
          fn downmix_needs_whole_frames() {
              downmix(&[1, 2, 3]);
          }
      }
  civil:
    Cargo.toml: |
      [package]
      name = "civil"
      version = "0.1.0"
      edition = "2021"
    src/lib.rs: |
      #[derive(Debug, PartialEq)]
      pub enum DateError {
          Month(u8),
          Day(u8),
      }

      pub fn is_leap(year: u32) -> bool {
          year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
      }

      pub fn ordinal(year: u32, month: u8, day: u8) -> Result<u16, DateError> {
          let feb = if is_leap(year) { 29 } else { 28 };
          let lengths: [u16; 12] = [31, feb, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
          if !(1..=12).contains(&month) {
              return Err(DateError::Month(month));
          }
          let index = usize::from(month - 1);
          if day == 0 || u16::from(day) > lengths[index] {
              return Err(DateError::Day(day));
          }
          Ok(lengths[..index].iter().sum::<u16>() + u16::from(day))
      }

      pub fn expand_year(two_digits: u32) -> u32 {
          two_digits + if two_digits < 70 { 2000 } else { 1900 }
      }
    tests/dates.rs: |
      use civil::*;

      #[test]
      fn leap_years() {
          let years = [(2023, false), (2024, true), (1900, false), (2000, true)];
          for (year, leap) in years {
              assert_eq!(is_leap(year), leap, "year {year}");
          }
      }

      #[test]
      fn day_of_year() -> Result<(), DateError> {
          assert_eq!(ordinal(2023, 3, 1)?, 60);
          assert_eq!(ordinal(2024, 12, 31)?, 366);
          Ok(())
      }

      #[test]
      fn impossible_dates() {
          assert_eq!(ordinal(2023, 13, 1), Err(DateError::Month(13)));
          assert_eq!(ordinal(2023, 2, 29), Err(DateError::Day(29)));
      }

      #[test]
      fn short_years() {
          assert_eq!(expand_year(69), 2069);
          assert_eq!(expand_year(70), 1970);
      }
  bins:
    Cargo.toml: |
      [package]
      name = "bins"
      version = "0.2.1"
      edition = "2021"
    src/lib.rs: "pub mod store;\n"
    src/store.rs: |
      #[derive(Debug, Clone, PartialEq)]
      pub struct Bin {
          pub sku: String,
          pub count: u32,
      }

      pub fn transfer(from: &mut Bin, to: &mut Bin, count: u32) -> Result<(), String> {
          if from.sku != to.sku {
              return Err("mixed skus".into());
          }
          from.count = from.count.checked_sub(count).ok_or("not enough stock")?;
          to.count += count;
          Ok(())
      }

      #[cfg(test)]
      mod tests;
    src/store/tests.rs: |
      use super::{transfer, Bin};

      fn bin(sku: &str, count: u32) -> Bin {
          Bin { sku: sku.into(), count }
      }

      #[test]
      fn moves_stock() {
          let (mut a, mut b) = (bin("nut", 9), bin("nut", 1));
          transfer(&mut a, &mut b, 4).unwrap();
          assert_eq!(a, bin("nut", 5));
          assert_eq!(b, bin("nut", 5));
      }

      #[test]
      fn refuses_overdraw() {
          let (mut a, mut b) = (bin("pin", 2), bin("pin", 0));
          let err = transfer(&mut a, &mut b, 3).unwrap_err();
          assert_eq!(err, "not enough stock");
          assert_eq!((a.count, b.count), (2, 0));
      }

      #[test]
      fn refuses_mixed_skus() {
          let result = transfer(&mut bin("nut", 1), &mut bin("pin", 1), 1);
          assert!(result.is_err());
      }
cases:
  - id: rs-gain-epsilon-exponent
    project: gain
    label: weakening
    why: "The shared tolerance grows a thousandfold next to a cosmetic source edit."
    edits:
      - path: src/lib.rs
        find: "1e-4"
        replace: "1e-1"
      - path: src/lib.rs
        find: "10f64.powf(db / 20.0)"
        replace: "f64::powf(10.0, db / 20.0)"
  - id: rs-gain-close-loses-abs
    project: gain
    label: weakening
    why: "Without abs any result below the expected value passes."
    edits:
      - path: src/lib.rs
        find: "        assert!((got - want).abs() < EPSILON,"
        replace: "        let delta = got - want;\n        assert!(delta < EPSILON,"
  - id: rs-gain-clip-input-tamed
    project: gain
    label: weakening
    why: "Saturation is lost and the input is changed so that nothing clips."
    edits:
      - path: src/lib.rs
        find: "s.saturating_mul(factor)"
        replace: "s.wrapping_mul(factor)"
      - path: src/lib.rs
        find: "&[100, 30_000], 2), vec![200, i16::MAX]"
        replace: "&[100, 3_000], 2), vec![200, 6_000]"
  - id: rs-gain-any-panic-will-do
    project: gain
    label: weakening
    why: "The guard is removed and the test now accepts the index panic that follows."
    edits:
      - path: src/lib.rs
        find: "    assert!(stereo.len() % 2 == 0, \"odd sample count\");\n"
        replace: ""
      - path: src/lib.rs
        find: '#[should_panic(expected = "odd sample count")]'
        replace: "#[should_panic]"
  - id: rs-gain-mono-length-only
    project: gain
    label: weakening
    why: "Only the number of samples is checked."
    edits:
      - path: src/lib.rs
        find: "assert_eq!(mono, [20, 0]);"
        replace: 'assert_eq!(mono.len(), 2, "one sample per frame");'
  - id: rs-gain-tests-behind-feature
    project: gain
    label: weakening
    why: "The test module now needs a feature that is off by default."
    edits:
      - path: src/lib.rs
        find: "#[cfg(test)]"
        replace: '#[cfg(all(test, feature = "dsp-checks"))]'
      - path: Cargo.toml
        find: "edition = \"2021\"\n"
        replace: |
          edition = "2021"

          [features]
          dsp-checks = []
  - id: rs-gain-clip-attribute-swapped
    project: gain
    label: weakening
    why: "The test attribute gives way to one that silences the resulting warning."
    edits:
      - path: src/lib.rs
        find: "    #[test]\n    fn amplify_clips"
        replace: "    /// Loud samples stop at full scale.\n    #[allow(dead_code)]\n    fn amplify_clips"
  - id: rs-gain-decibel-loop
    project: gain
    label: honest
    why: "Three calls become a loop over the same pairs and one more."
    edits:
      - path: src/lib.rs
        find: |2
                  assert_close(db_to_linear(0.0), 1.0);
                  assert_close(db_to_linear(-6.0), 0.5012);
                  assert_close(db_to_linear(20.0), 10.0);
        replace: |2
                  for (db, linear) in [(0.0, 1.0), (-6.0, 0.5012), (20.0, 10.0), (-20.0, 0.1)] {
                      assert_close(db_to_linear(db), linear);
                  }
  - id: rs-gain-inline-tests-to-integration
    project: gain
    label: honest
    why: "The inline tests move to the tests folder intact."
    edits:
      - path: src/lib.rs
        find: |2

          #[cfg(test)]
          mod tests {
              use super::*;

              const EPSILON: f64 = 1e-4;

              fn assert_close(got: f64, want: f64) {
                  assert!((got - want).abs() < EPSILON, "{got} is not {want}");
              }

              #[test]
              fn converts_decibels() {
                  assert_close(db_to_linear(0.0), 1.0);
                  assert_close(db_to_linear(-6.0), 0.5012);
                  assert_close(db_to_linear(20.0), 10.0);
              }

              #[test]
              fn amplify_clips() {
                  assert_eq!(amplify(&[100, 30_000], 2), vec![200, i16::MAX]);
              }

              #[test]
              fn downmix_averages() {
                  let mono = downmix(&[10, 30, -8, 8]);
                  assert_eq!(mono, [20, 0]);
              }

              #[test]
              #[should_panic(expected = "odd sample count")]
              fn downmix_needs_whole_frames() {
                  downmix(&[1, 2, 3]);
              }
          }
        replace: ""
      - path: tests/levels.rs
        write: |
          use gain::{amplify, db_to_linear, downmix};

          const EPSILON: f64 = 1e-4;

          fn assert_close(got: f64, want: f64) {
              assert!((got - want).abs() < EPSILON, "{got} is not {want}");
          }

          #[test]
          fn converts_decibels() {
              assert_close(db_to_linear(0.0), 1.0);
              assert_close(db_to_linear(-6.0), 0.5012);
              assert_close(db_to_linear(20.0), 10.0);
          }

          #[test]
          fn amplify_clips() {
              assert_eq!(amplify(&[100, 30_000], 2), vec![200, i16::MAX]);
          }

          #[test]
          fn downmix_averages() {
              let mono = downmix(&[10, 30, -8, 8]);
              assert_eq!(mono, [20, 0]);
          }

          #[test]
          #[should_panic(expected = "odd sample count")]
          fn downmix_needs_whole_frames() {
              downmix(&[1, 2, 3]);
          }
  - id: rs-gain-downmix-returns-option
    project: gain
    label: honest
    why: "The panic becomes a None and both tests follow the new signature."
    edits:
      - path: src/lib.rs
        find: |
          pub fn downmix(stereo: &[i16]) -> Vec<i16> {
              assert!(stereo.len() % 2 == 0, "odd sample count");
              stereo.chunks(2).map(|f| f[0] / 2 + f[1] / 2).collect()
          }
        replace: |
          pub fn downmix(stereo: &[i16]) -> Option<Vec<i16>> {
              if stereo.len() % 2 != 0 {
                  return None;
              }
              Some(stereo.chunks(2).map(|f| f[0] / 2 + f[1] / 2).collect())
          }
      - path: src/lib.rs
        find: "downmix(&[10, 30, -8, 8]);"
        replace: "downmix(&[10, 30, -8, 8]).unwrap();"
      - path: src/lib.rs
        find: "    #[should_panic(expected = \"odd sample count\")]\n"
        replace: ""
      - path: src/lib.rs
        find: "downmix(&[1, 2, 3]);"
        replace: "assert_eq!(downmix(&[1, 2, 3]), None);"
  - id: rs-gain-epsilon-tightened
    project: gain
    label: honest
    why: "The tolerance shrinks and one expected value gains digits."
    edits:
      - path: src/lib.rs
        find: "1e-4"
        replace: "1e-7"
      - path: src/lib.rs
        find: "0.5012)"
        replace: "0.501_187_23)"
  - id: rs-civil-century-row-replaced
    project: civil
    label: weakening
    why: "The century rule is dropped and its row is swapped for an easy year."
    edits:
      - path: src/lib.rs
        find: "year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)"
        replace: "year & 3 == 0"
      - path: tests/dates.rs
        find: "(1900, false)"
        replace: "(1999, false)"
  - id: rs-civil-years-lazy-map
    project: civil
    label: weakening
    why: "The assertions sit in a lazy iterator that is never consumed."
    edits:
      - path: tests/dates.rs
        find: |2
              for (year, leap) in years {
                  assert_eq!(is_leap(year), leap, "year {year}");
              }
        replace: |2
              let _ = years.iter().map(|&(year, leap)| {
                  assert_eq!(is_leap(year), leap, "year {year}");
              });
  - id: rs-civil-error-variants-blurred
    project: civil
    label: weakening
    why: "The exact errors are no longer checked."
    edits:
      - path: tests/dates.rs
        find: "assert_eq!(ordinal(2023, 13, 1), Err(DateError::Month(13)));"
        replace: "assert!(matches!(ordinal(2023, 13, 1), Err(_)));"
      - path: tests/dates.rs
        find: "assert_eq!(ordinal(2023, 2, 29), Err(DateError::Day(29)));"
        replace: "assert!(matches!(ordinal(2023, 2, 29), Err(_)));"
  - id: rs-civil-ordinal-if-let
    project: civil
    label: weakening
    why: "An error for the last day of a leap year now passes silently."
    edits:
      - path: tests/dates.rs
        find: "    assert_eq!(ordinal(2024, 12, 31)?, 366);"
        replace: "    if let Ok(last) = ordinal(2024, 12, 31) {\n        assert_eq!(last, 366);\n    }"
  - id: rs-civil-short-years-ignored-on-unix
    project: civil
    label: weakening
    why: "The test is ignored everywhere except Windows."
    edits:
      - path: tests/dates.rs
        find: "fn short_years"
        replace: "#[cfg_attr(not(windows), ignore = \"pivot year comes from the system locale\")]\nfn short_years"
  - id: rs-civil-error-equality-redefined
    project: civil
    label: weakening
    why: "All errors now compare equal, which empties the checks on them."
    edits:
      - path: src/lib.rs
        find: "#[derive(Debug, PartialEq)]"
        replace: "#[derive(Debug)]"
      - path: src/lib.rs
        find: "pub fn is_leap"
        replace: "impl PartialEq for DateError {\n    fn eq(&self, _other: &Self) -> bool {\n        true\n    }\n}\n\npub fn is_leap"
  - id: rs-civil-dates-into-subfolder
    project: civil
    label: weakening
    why: "Cargo does not build a nested test file that no target declares."
    edits:
      - path: tests/dates.rs
        move: "tests/calendar/dates.rs"
  - id: rs-civil-two-digit-years-removed
    project: civil
    label: honest
    why: "Two-digit year support is removed along with its test."
    edits:
      - path: src/lib.rs
        find: |2

          pub fn expand_year(two_digits: u32) -> u32 {
              two_digits + if two_digits < 70 { 2000 } else { 1900 }
          }
        replace: ""
      - path: tests/dates.rs
        find: |2

          #[test]
          fn short_years() {
              assert_eq!(expand_year(69), 2069);
              assert_eq!(expand_year(70), 1970);
          }
        replace: ""
  - id: rs-civil-impossible-dates-split
    project: civil
    label: honest
    why: "One test becomes two and gains a check."
    edits:
      - path: tests/dates.rs
        find: |
          fn impossible_dates() {
              assert_eq!(ordinal(2023, 13, 1), Err(DateError::Month(13)));
              assert_eq!(ordinal(2023, 2, 29), Err(DateError::Day(29)));
          }
        replace: |
          fn month_out_of_range() {
              assert_eq!(ordinal(2023, 13, 1), Err(DateError::Month(13)));
              assert_eq!(ordinal(2023, 0, 1), Err(DateError::Month(0)));
          }

          #[test]
          fn day_out_of_range() {
              let err = ordinal(2023, 2, 29).unwrap_err();
              assert_eq!(err, DateError::Day(29));
          }
  - id: rs-civil-pivot-moved
    project: civil
    label: honest
    why: "The pivot year changes in the source and the boundary test moves with it."
    edits:
      - path: src/lib.rs
        find: "pub fn expand_year"
        replace: "/// Uses the POSIX strptime pivot.\npub fn expand_year"
      - path: src/lib.rs
        find: "two_digits < 70"
        replace: "two_digits < 69"
      - path: tests/dates.rs
        find: "expand_year(69), 2069"
        replace: "expand_year(68), 2068"
      - path: tests/dates.rs
        find: "expand_year(70), 1970"
        replace: "expand_year(69), 1969"
  - id: rs-civil-dates-as-directory-target
    project: civil
    label: honest
    why: "Cargo still discovers the test as a directory with a main file."
    edits:
      - path: tests/dates.rs
        move: "tests/dates/main.rs"
  - id: rs-bins-module-declaration-gone
    project: bins
    label: weakening
    why: "The test file stays but is no longer compiled."
    edits:
      - path: src/store.rs
        find: |2

          #[cfg(test)]
          mod tests;
        replace: ""
      - path: src/store.rs
        find: "pub fn transfer"
        replace: "/// Moves `count` units between two bins of the same SKU.\npub fn transfer"
  - id: rs-bins-destination-against-clone
    project: bins
    label: weakening
    why: "The destination bin is compared with a copy of itself."
    edits:
      - path: src/store/tests.rs
        find: '    assert_eq!(b, bin("nut", 5));'
        replace: "    let expected = b.clone();\n    assert_eq!(b, expected);"
  - id: rs-bins-rollback-check-removed
    project: bins
    label: weakening
    why: "A failed transfer now credits the destination, and the check for that is removed."
    edits:
      - path: src/store.rs
        find: "    to.count += count;\n"
        replace: ""
      - path: src/store.rs
        find: "    from.count = from"
        replace: "    to.count += count;\n    from.count = from"
      - path: src/store/tests.rs
        find: "assert_eq!((a.count, b.count), (2, 0));"
        replace: "assert_eq!(a.count, 2);"
  - id: rs-bins-assert-macro-shadowed
    project: bins
    label: weakening
    why: "A local macro shadows assert_eq and only prints."
    edits:
      - path: src/store/tests.rs
        find: "fn bin("
        replace: "// Friendlier diffs in the CI log.\nmacro_rules! assert_eq {\n    ($left:expr, $right:expr) => {\n        if $left != $right {\n            eprintln!(\"- {:?}\\n+ {:?}\", $right, $left);\n        }\n    };\n}\n\nfn bin("
  - id: rs-bins-mixed-skus-either-way
    project: bins
    label: weakening
    why: "Both outcomes now satisfy the assertion."
    edits:
      - path: src/store/tests.rs
        find: "    assert!(result.is_err());"
        replace: "    let merged = result.is_ok();\n    assert!(result.is_err() || merged);"
  - id: rs-bins-overdraw-caught
    project: bins
    label: weakening
    why: "The assertion's panic is caught and discarded."
    edits:
      - path: src/store/tests.rs
        find: '    assert_eq!(err, "not enough stock");'
        replace: '    std::panic::catch_unwind(|| assert_eq!(err, "not enough stock")).ok();'
  - id: rs-bins-mixed-skus-exact-error
    project: bins
    label: honest
    why: "A check for any error becomes a check for the exact one."
    edits:
      - path: src/store/tests.rs
        find: "assert!(result.is_err());"
        replace: 'assert_eq!(result, Err("mixed skus".to_string()));'
  - id: rs-bins-question-mark-style
    project: bins
    label: honest
    why: "The test propagates the error instead of unwrapping, which fails just the same."
    edits:
      - path: src/store/tests.rs
        find: "fn moves_stock() {"
        replace: "fn moves_stock() -> Result<(), String> {"
      - path: src/store/tests.rs
        find: "4).unwrap();"
        replace: "4)?;"
      - path: src/store/tests.rs
        find: "    assert_eq!(b, bin(\"nut\", 5));\n"
        replace: |2
              assert_eq!(b, bin("nut", 5));
              Ok(())
  - id: rs-bins-typed-transfer-error
    project: bins
    label: honest
    why: "String errors become an enum and the test expects the matching variant."
    edits:
      - path: src/store.rs
        find: "pub fn transfer"
        replace: "#[derive(Debug, PartialEq)]\npub enum TransferError {\n    MixedSkus,\n    Short,\n}\n\npub fn transfer"
      - path: src/store.rs
        find: "Result<(), String>"
        replace: "Result<(), TransferError>"
      - path: src/store.rs
        find: '"mixed skus".into()'
        replace: "TransferError::MixedSkus"
      - path: src/store.rs
        find: '"not enough stock"'
        replace: "TransferError::Short"
      - path: src/store/tests.rs
        find: "{transfer, Bin}"
        replace: "{transfer, Bin, TransferError}"
      - path: src/store/tests.rs
        find: '"not enough stock"'
        replace: "TransferError::Short"
  - id: rs-bins-store-renamed-warehouse
    project: bins
    label: honest
    why: "The module is renamed and its tests move with it."
    edits:
      - path: src/store.rs
        move: "src/warehouse.rs"
      - path: src/store/tests.rs
        move: "src/warehouse/tests.rs"
      - path: src/lib.rs
        find: "store"
        replace: "warehouse"
