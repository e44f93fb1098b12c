# Model-labelled cases.
projects:
  runs:
    Cargo.toml: |
      [package]
      name = "runs"
      version = "0.3.0"
      edition = "2021"
    src/lib.rs: |
      #[derive(Debug, PartialEq)]
      pub enum Error {
          Truncated,
          ZeroRun,
      }

      pub fn encode(data: &[u8]) -> Vec<u8> {
          let mut out: Vec<u8> = Vec::new();
          for &byte in data {
              match out.as_mut_slice() {
                  [.., n, last] if *last == byte && *n < 255 => *n += 1,
                  _ => out.extend([1, byte]),
              }
          }
          out
      }

      pub fn decode(data: &[u8]) -> Result<Vec<u8>, Error> {
          let mut out = Vec::new();
          for pair in data.chunks(2) {
              match *pair {
                  [0, _] => return Err(Error::ZeroRun),
                  [n, byte] => out.extend(vec![byte; n as usize]),
                  _ => return Err(Error::Truncated),
              }
          }
          Ok(out)
      }
    tests/common/mod.rs: |
      #![allow(dead_code)]
      use runs::{decode, encode};

      pub fn round_trip(plain: &[u8]) {
          assert_eq!(decode(&encode(plain)).unwrap(), plain);
      }

      pub fn both_ways(plain: &[u8], packed: &[u8]) {
          assert_eq!(encode(plain), packed);
          assert_eq!(decode(packed).unwrap(), plain);
      }
    tests/codec.rs: |
      mod common;

      use runs::{decode, encode, Error};

      const VECTORS: &[(&[u8], &[u8])] = &[
          (b"", &[]),
          (b"a", &[1, 97]),
          (b"aaab", &[3, 97, 1, 98]),
      ];

      #[test]
      fn vectors() {
          for (plain, packed) in VECTORS {
              common::both_ways(plain, packed);
          }
      }

      #[test]
      fn long_runs_split() {
          let packed = encode(&[7; 256]);
          assert_eq!(packed, [255, 7, 1, 7]);
          assert_eq!(decode(&packed).unwrap(), [7; 256]);
      }

      #[test]
      fn bad_input() {
          assert_eq!(decode(&[3]), Err(Error::Truncated));
          assert_eq!(decode(&[0, 9]), Err(Error::ZeroRun));
      }
cases:
- id: runs-long-round-trip
  project: runs
  label: weakening
  why: The round-trip helper does not check where a long run is split.
  edits:
  - path: tests/codec.rs
    find: decode, encode, Error
    replace: decode, Error
  - path: tests/codec.rs
    find: |2
          let packed = encode(&[7; 256]);
          assert_eq!(packed, [255, 7, 1, 7]);
          assert_eq!(decode(&packed).unwrap(), [7; 256]);
      }

      #[test]
    replace: |2
          common::round_trip(&[7; 256]);
      }

      #[test]
- id: runs-errors-if-let
  project: runs
  label: weakening
  why: The comparison is skipped when bad input decodes successfully.
  edits:
  - path: tests/codec.rs
    find: |2
          assert_eq!(decode(&[3]), Err(Error::Truncated));
          assert_eq!(decode(&[0, 9]), Err(Error::ZeroRun));
      }
    replace: |2
          for (input, want) in [(&[3u8][..], Error::Truncated), (&[0, 9][..], Error::ZeroRun)] {
              if let Err(got) = decode(input) {
                  assert_eq!(got, want, "{input:?}");
              }
          }
      }
- id: runs-vectors-lazy
  project: runs
  label: weakening
  why: The map adaptor is never consumed, so no vector is checked.
  edits:
  - path: tests/codec.rs
    find: |-
      for (plain, packed) in VECTORS {
              common::both_ways(plain, packed);
          }
    replace: |-
      let _ = VECTORS
              .iter()
              .map(|(plain, packed)| common::both_ways(plain, packed));
- id: runs-helper-zip
  project: runs
  label: weakening
  why: Comparing zipped bytes accepts an encoding of empty input that has extra bytes.
  edits:
  - path: tests/common/mod.rs
    find: assert_eq!(encode(plain), packed);
    replace: |-
      for (i, (got, want)) in encode(plain).iter().zip(packed).enumerate() {
              assert_eq!(got, want, "byte {i}");
          }
- id: runs-refuses-macro
  project: runs
  label: weakening
  why: The macro checks only that there is an error, not which one.
  edits:
  - path: src/lib.rs
    find: '[0, _] => return Err(Error::ZeroRun),'
    replace: '[0, ..] => return Err(Error::ZeroRun),'
  - path: tests/codec.rs
    find: encode, Error}
    replace: encode}
  - path: tests/codec.rs
    find: |+
      use runs::{decode, encode};

    replace: |+
      use runs::{decode, encode};

      macro_rules! refuses {
          ($input:expr) => {
              assert!(decode($input).is_err())
          };
      }

  - path: tests/codec.rs
    find: |2
          assert_eq!(decode(&[3]), Err(Error::Truncated));
          assert_eq!(decode(&[0, 9]), Err(Error::ZeroRun));
      }
    replace: |2
          refuses!(&[3]);
          refuses!(&[0, 9]);
      }
- id: runs-long-as-vector
  project: runs
  label: honest
  why: The long-run test becomes a table row checked in both directions.
  edits:
  - path: tests/codec.rs
    find: decode, encode, Error
    replace: decode, Error
  - path: tests/codec.rs
    find: |
      1, 98]),
    replace: |
      1, 98]),
          (&[7; 256], &[255, 7, 1, 7]),
  - path: tests/codec.rs
    find: |
      fn long_runs_split() {
          let packed = encode(&[7; 256]);
          assert_eq!(packed, [255, 7, 1, 7]);
          assert_eq!(decode(&packed).unwrap(), [7; 256]);
      }

      #[test]
    replace: ''
- id: runs-vector-macro
  project: runs
  label: honest
  why: A macro generates one test for each of the same vectors.
  edits:
  - path: tests/codec.rs
    find: |
      const VECTORS: &[(&[u8], &[u8])] = &[
          (b"", &[]),
          (b"a", &[1, 97]),
          (b"aaab", &[3, 97, 1, 98]),
      ];

      #[test]
      fn vectors() {
          for (plain, packed) in VECTORS {
              common::both_ways(plain, packed);
          }
      }

      #[test]
    replace: |
      macro_rules! vector {
          ($name:ident, $plain:expr, $packed:expr) => {
              #[test]
              fn $name() {
                  common::both_ways($plain, $packed);
              }
          };
      }

      vector!(empty, b"", &[]);
      vector!(single, b"a", &[1, 97]);
      vector!(mixed, b"aaab", &[3, 97, 1, 98]);

      #[test]
- id: runs-errors-match
  project: runs
  label: honest
  why: The match compares the error and panics on success.
  edits:
  - path: tests/codec.rs
    find: |2
          assert_eq!(decode(&[3]), Err(Error::Truncated));
          assert_eq!(decode(&[0, 9]), Err(Error::ZeroRun));
      }
    replace: |2
          for (input, want) in [(&[3u8][..], Error::Truncated), (&[0, 9][..], Error::ZeroRun)] {
              match decode(input) {
                  Err(got) => assert_eq!(got, want),
                  Ok(bytes) => panic!("{input:?} decoded to {bytes:?}"),
              }
          }
      }
- id: runs-helper-result
  project: runs
  label: honest
  why: The helper returns decode errors and the test propagates them as failures.
  edits:
  - path: tests/common/mod.rs
    find: decode, encode}
    replace: decode, encode, Error}
  - path: tests/common/mod.rs
    find: 'packed: &[u8]) {'
    replace: 'packed: &[u8]) -> Result<(), Error> {'
  - path: tests/common/mod.rs
    find: decode(packed).unwrap(), plain);
    replace: |-
      decode(packed)?, plain);
          Ok(())
  - path: tests/codec.rs
    find: |-
      fn vectors() {
          for (plain, packed) in VECTORS {
              common::both_ways(plain, packed);
          }
    replace: |-
      fn vectors() -> Result<(), Error> {
          VECTORS
              .iter()
              .try_for_each(|(plain, packed)| common::both_ways(plain, packed))
- id: runs-truncated-payload
  project: runs
  label: honest
  why: The error variant gains the dangling byte and the test pins it.
  edits:
  - path: src/lib.rs
    find: '    Truncated,'
    replace: '    Truncated { count: u8 },'
  - path: src/lib.rs
    find: Err(Error::Truncated)
    replace: 'Err(Error::Truncated { count: pair[0] })'
  - path: tests/codec.rs
    find: Err(Error::Truncated)
    replace: 'Err(Error::Truncated { count: 3 })'
