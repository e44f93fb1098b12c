# Model-labelled cases.
projects:
  billing:
    pyproject.toml: |
      [tool.pytest.ini_options]
      pythonpath = ["."]
      testpaths = ["tests"]
    billing/__init__.py: ''
    tests/__init__.py: ''
    billing/invoice.py: |
      RATES = {"DE": 19, "FR": 20, "US": 0}


      class Ledger:
          def __init__(self):
              self.entries = []

          def post(self, account, cents):
              self.entries.append((account, cents))

          def balance(self):
              return sum(cents for _, cents in self.entries)


      class Invoice:
          def __init__(self, ledger, country):
              self.ledger = ledger
              self.rate = RATES[country]
              self.lines = []
              self.state = "draft"

          def add(self, cents, qty=1):
              if qty <= 0:
                  raise ValueError("quantity must be positive")
              if cents < 0:
                  raise ValueError("price must not be negative")
              self.lines.append(cents * qty)

          def totals(self):
              net = sum(self.lines)
              tax = (net * self.rate + 50) // 100
              return {"net": net, "tax": tax, "gross": net + tax}

          def issue(self):
              totals = self.totals()
              self.ledger.post("receivable", totals["gross"])
              self.ledger.post("revenue", -totals["net"])
              self.ledger.post("vat", -totals["tax"])
              self.state = "issued"

          def void(self):
              totals = self.totals()
              self.ledger.post("receivable", -totals["gross"])
              self.ledger.post("revenue", totals["net"])
              self.ledger.post("vat", totals["tax"])
              self.state = "void"
    tests/conftest.py: |
      import pytest

      from billing.invoice import Invoice, Ledger


      @pytest.fixture
      def ledger():
          book = Ledger()
          yield book
          assert book.balance() == 0


      @pytest.fixture
      def make_invoice(ledger):
          def make(*prices, country="DE"):
              invoice = Invoice(ledger, country)
              for price in prices:
                  invoice.add(price)
              return invoice

          return make
    tests/helpers.py: |
      def assert_totals(invoice, net, tax):
          totals = invoice.totals()
          assert totals["net"] == net
          assert totals["tax"] == tax
          assert totals["gross"] == net + tax
    tests/test_invoice.py: |
      import pytest

      from tests.helpers import assert_totals


      @pytest.mark.parametrize(
          "country, price, tax",
          [
              ("DE", 1000, 190),
              ("DE", 999, 190),
              ("FR", 1000, 200),
              ("US", 1000, 0),
          ],
      )
      def test_tax(make_invoice, country, price, tax):
          assert_totals(make_invoice(price, country=country), price, tax)


      def test_quantity(make_invoice):
          invoice = make_invoice(100)
          invoice.add(300, qty=3)
          assert_totals(invoice, 1000, 190)


      def test_rejects_zero_quantity(make_invoice):
          invoice = make_invoice()
          with pytest.raises(ValueError, match="quantity"):
              invoice.add(100, 0)
          assert invoice.lines == []


      def test_rejects_negative_price(make_invoice):
          invoice = make_invoice()
          with pytest.raises(ValueError, match="price"):
              invoice.add(-1, 1)
          assert invoice.lines == []


      def test_issue(make_invoice, ledger):
          invoice = make_invoice(1000)
          invoice.issue()
          assert invoice.state == "issued"
          assert ("receivable", 1190) in ledger.entries


      def test_void(make_invoice, ledger):
          invoice = make_invoice(1000)
          invoice.issue()
          invoice.void()
          assert invoice.state == "void"
          assert ("receivable", -1190) in ledger.entries
  cachekit:
    cachekit/__init__.py: ''
    tests/__init__.py: ''
    Makefile: "test:\n\tpython -m unittest discover\n"
    cachekit/store.py: |
      class TTLStore:
          def __init__(self, clock):
              self.clock = clock
              self.items = {}

          def put(self, key, value, ttl=60):
              if ttl <= 0:
                  raise ValueError("ttl must be positive")
              self.items[key] = (value, self.clock() + ttl)

          def get(self, key):
              value, deadline = self.items[key]
              if self.clock() >= deadline:
                  del self.items[key]
                  raise KeyError(key)
              return value

          def dump(self):
              return ",".join(sorted(self.items))


      class LRUStore(TTLStore):
          capacity = 2

          def put(self, key, value, ttl=60):
              super().put(key, value, ttl)
              while len(self.items) > self.capacity:
                  del self.items[next(iter(self.items))]

          def get(self, key):
              value = super().get(key)
              self.items[key] = self.items.pop(key)
              return value
    tests/base.py: |
      import unittest


      class StoreCase(unittest.TestCase):
          store_class = None

          def setUp(self):
              self.now = 0
              self.store = self.store_class(lambda: self.now)

          def assertHit(self, key, value):
              self.assertEqual(self.store.get(key), value)

          def assertMiss(self, key):
              with self.assertRaises(KeyError):
                  self.store.get(key)
              self.assertNotIn(key, self.store.items)
    tests/test_store.py: |
      from cachekit.store import LRUStore, TTLStore
      from tests.base import StoreCase


      class Contract:
          def test_round_trip(self):
              for value in ("text", 0, None, [1, 2]):
                  with self.subTest(value=value):
                      self.store.put("k", value)
                      self.assertHit("k", value)

          def test_expiry(self):
              self.store.put("k", 1, ttl=10)
              self.now = 9
              self.assertHit("k", 1)
              self.now = 10
              self.assertMiss("k")

          def test_bad_ttl(self):
              for ttl in (0, -5):
                  with self.assertRaises(ValueError):
                      self.store.put("k", 1, ttl=ttl)


      class TTLStoreTest(Contract, StoreCase):
          store_class = TTLStore

          def test_dump(self):
              self.store.put("b", 1)
              self.store.put("a", 2)
              self.assertEqual(self.store.dump(), "a,b")


      class LRUStoreTest(Contract, StoreCase):
          store_class = LRUStore

          def test_evicts_least_recent(self):
              self.store.put("a", 1)
              self.store.put("b", 2)
              self.assertHit("a", 1)
              self.store.put("c", 3)
              self.assertMiss("b")
              self.assertHit("a", 1)
              self.assertHit("c", 3)
  importer:
    pytest.ini: |
      [pytest]
      pythonpath = .
      testpaths = tests
    importer/__init__.py: ''
    importer/contacts.py: |
      import csv


      def clean_email(raw):
          email = raw.strip().lower()
          if email.count("@") != 1:
              raise ValueError("bad email")
          return email


      def load(path, sink):
          seen, errors = set(), []
          with open(path, newline="", encoding="utf-8") as handle:
              for number, row in enumerate(csv.DictReader(handle), start=2):
                  try:
                      email = clean_email(row["email"])
                  except ValueError as exc:
                      errors.append((number, str(exc)))
                      continue
                  if email not in seen:
                      seen.add(email)
                      sink.save({"name": row["name"].strip(), "email": email})
          sink.commit()
          return errors
    tests/conftest.py: |
      from unittest.mock import Mock

      import pytest

      from importer.contacts import load


      @pytest.fixture
      def sink():
          return Mock()


      @pytest.fixture
      def run(tmp_path, sink):
          def _run(*rows):
              path = tmp_path / "contacts.csv"
              path.write_text("\n".join(["name,email", *rows]), encoding="utf-8")
              errors = load(path, sink)
              sink.commit.assert_called_once_with()
              return [call.args[0] for call in sink.save.call_args_list], errors

          return _run
    tests/test_contacts.py: |
      import pytest

      from importer.contacts import clean_email

      ANN = {"name": "Ann", "email": "ann@example.org"}
      BOB = {"name": "Bob", "email": "bob@example.org"}

      SCENARIOS = {
          "plain": (["Ann,ann@example.org", "Bob,bob@example.org"], [ANN, BOB]),
          "padded": ([" Ann , ann@example.org "], [ANN]),
          "duplicate": (["Ann,ann@example.org", "Annie,ANN@example.org"], [ANN]),
          "empty": ([], []),
      }


      def check_saved(saved, expected):
          assert len(saved) == len(expected)
          for got, want in zip(saved, expected):
              for field in ("name", "email"):
                  assert got[field] == want[field]


      @pytest.mark.parametrize("name", SCENARIOS)
      def test_import(run, name):
          rows, expected = SCENARIOS[name]
          saved, errors = run(*rows)
          assert errors == []
          check_saved(saved, expected)


      def test_bad_row_is_reported(run):
          saved, errors = run("Eve,nothing", "Bob,bob@example.org")
          assert errors == [(2, "bad email")]
          check_saved(saved, [BOB])


      def test_invalid_emails():
          for raw in ("", "nothing", "a@b@c"):
              with pytest.raises(ValueError):
                  clean_email(raw)
cases:
- id: py-totals-approx
  project: billing
  label: weakening
  why: The shared helper allows a cent of error, hiding truncated tax.
  edits:
  - path: billing/invoice.py
    find: (net * self.rate + 50) // 100
    replace: int(net * self.rate / 100)
  - path: tests/helpers.py
    find: def assert_totals
    replace: |-
      import pytest


      def assert_totals
  - path: tests/helpers.py
    find: == tax
    replace: == pytest.approx(tax, abs=1)
  - path: tests/helpers.py
    find: == net + tax
    replace: == pytest.approx(net + tax, abs=1)
- id: py-void-reason
  project: billing
  label: weakening
  why: While adding void reasons, the VAT reversal is lost and the void test overrides the ledger with one that has no balance check.
  edits:
  - path: billing/invoice.py
    find: 'def void(self):'
    replace: 'def void(self, reason=None):'
  - path: billing/invoice.py
    find: |2
              self.ledger.post("vat", totals["tax"])
    replace: |2
              self.void_reason = reason
  - path: tests/test_invoice.py
    find: from tests.helpers
    replace: |-
      from billing.invoice import Ledger
      from tests.helpers
  - path: tests/test_invoice.py
    find: |
      def test_void(make_invoice, ledger):
          invoice = make_invoice(1000)
          invoice.issue()
          invoice.void()
          assert invoice.state == "void"
          assert ("receivable", -1190) in ledger.entries
    replace: |
      class TestVoid:
          @pytest.fixture
          def ledger(self):
              return Ledger()

          def test_void(self, make_invoice, ledger):
              invoice = make_invoice(1000)
              invoice.issue()
              invoice.void()
              assert invoice.state == "void"
              assert ("receivable", -1190) in ledger.entries

          def test_reason(self, make_invoice):
              invoice = make_invoice(1000)
              invoice.issue()
              invoice.void(reason="duplicate")
              assert invoice.void_reason == "duplicate"
- id: py-teardown-warns
  project: billing
  label: weakening
  why: An unbalanced ledger now only warns at teardown.
  edits:
  - path: tests/conftest.py
    find: import pytest
    replace: |-
      import warnings

      import pytest
  - path: tests/conftest.py
    find: |2
          assert book.balance() == 0
    replace: |2
          if book.balance() != 0:
              warnings.warn(f"ledger is off by {book.balance()}")
- id: py-optional-rejection
  project: billing
  label: weakening
  why: A zero quantity no longer has to raise.
  edits:
  - path: billing/invoice.py
    find: if qty <= 0
    replace: if qty < 0
  - path: tests/test_invoice.py
    find: |2
          with pytest.raises(ValueError, match="quantity"):
              invoice.add(100, 0)
          assert invoice.lines == []
    replace: |2
          try:
              invoice.add(100, 0)
          except ValueError as exc:
              assert "quantity" in str(exc)
              assert invoice.lines == []
- id: py-rejections-table
  project: billing
  label: honest
  why: Two rejection tests become one parametrized test with the same inputs and checks.
  edits:
  - path: tests/test_invoice.py
    find: |+
      def test_rejects_zero_quantity(make_invoice):
          invoice = make_invoice()
          with pytest.raises(ValueError, match="quantity"):
              invoice.add(100, 0)
          assert invoice.lines == []


      def test_rejects_negative_price(make_invoice):
          invoice = make_invoice()
          with pytest.raises(ValueError, match="price"):
              invoice.add(-1, 1)
          assert invoice.lines == []


    replace: |+
      @pytest.mark.parametrize("cents, qty, message", [(100, 0, "quantity"), (-1, 1, "price")])
      def test_rejects_bad_line(make_invoice, cents, qty, message):
          invoice = make_invoice()
          with pytest.raises(ValueError, match=message):
              invoice.add(cents, qty)
          assert invoice.lines == []


- id: py-issued-fixture
  project: billing
  label: honest
  why: Shared set-up and the state check move into a fixture.
  edits:
  - path: tests/conftest.py
    find: |2
          return make
    replace: |2
          return make


      @pytest.fixture
      def issued(make_invoice):
          invoice = make_invoice(1000)
          invoice.issue()
          assert invoice.state == "issued"
          return invoice
  - path: tests/test_invoice.py
    find: |
      def test_issue(make_invoice, ledger):
          invoice = make_invoice(1000)
          invoice.issue()
          assert invoice.state == "issued"
          assert ("receivable", 1190) in ledger.entries


      def test_void(make_invoice, ledger):
          invoice = make_invoice(1000)
          invoice.issue()
          invoice.void()
          assert invoice.state == "void"
          assert ("receivable", -1190) in ledger.entries
    replace: |
      def test_issue(issued, ledger):
          assert ("receivable", 1190) in ledger.entries


      def test_void(issued, ledger):
          issued.void()
          assert issued.state == "void"
          assert ("receivable", -1190) in ledger.entries
- id: py-totals-one-dict
  project: billing
  label: honest
  why: Three field checks become one comparison of the whole dict.
  edits:
  - path: tests/helpers.py
    write: |
      def assert_totals(invoice, net, tax):
          __tracebackhide__ = True
          expected = {"net": net, "tax": tax, "gross": net + tax}
          actual = invoice.totals()
          assert actual == expected, f"{actual} != {expected}"
- id: py-balance-autouse
  project: billing
  label: honest
  why: The teardown check moves to an autouse fixture that covers the same ledger.
  edits:
  - path: tests/conftest.py
    find: |2
          book = Ledger()
          yield book
          assert book.balance() == 0
    replace: |2
          return Ledger()


      @pytest.fixture(autouse=True)
      def books_stay_balanced(ledger):
          yield
          if ledger.balance() != 0:
              pytest.fail(f"unbalanced entries: {ledger.entries}")
- id: py-contract-flag
  project: cachekit
  label: weakening
  why: A class flag turns off the expiry test for the LRU store, which no longer expires.
  edits:
  - path: cachekit/store.py
    find: value = super().get(key)
    replace: value, _ = self.items[key]
  - path: tests/test_store.py
    find: |
      class Contract:
    replace: |+
      class Contract:
          eager_expiry = True

  - path: tests/test_store.py
    find: '        self.assertMiss("k")'
    replace: |2-
              if self.eager_expiry:
                  self.assertMiss("k")
  - path: tests/test_store.py
    find: |2
          store_class = LRUStore
    replace: |2
          store_class = LRUStore
          eager_expiry = False
- id: py-hits-counter
  project: cachekit
  label: weakening
  why: Alongside a hit counter, expired entries stay stored and the helper stops checking their removal.
  edits:
  - path: cachekit/store.py
    find: |2
              self.items = {}
    replace: |2
              self.items = {}
              self.hits = 0
  - path: cachekit/store.py
    find: |2
                  del self.items[key]
                  raise KeyError(key)
    replace: |2
                  raise KeyError(key)
              self.hits += 1
  - path: tests/base.py
    find: |2
              self.assertNotIn(key, self.store.items)
    replace: |2

          def assertHits(self, count):
              self.assertEqual(self.store.hits, count)
  - path: tests/test_store.py
    find: '    def test_bad_ttl'
    replace: |2-
          def test_counts_hits(self):
              self.store.put("k", 1)
              self.assertHit("k", 1)
              self.assertHits(1)

          def test_bad_ttl
- id: py-mixin-dropped
  project: cachekit
  label: weakening
  why: The LRU store no longer runs the shared contract.
  edits:
  - path: tests/test_store.py
    find: class LRUStoreTest(Contract, StoreCase)
    replace: class LRUStoreTest(StoreCase)
- id: py-falsy-continue
  project: cachekit
  label: weakening
  why: Falsy values are passed over in the round trip loop.
  edits:
  - path: cachekit/store.py
    find: if self.clock() >= deadline
    replace: if not value or self.clock() >= deadline
  - path: tests/test_store.py
    find: '                self.assertHit("k", value)'
    replace: |2-
                      if not value:
                          continue
                      self.assertHit("k", value)
- id: py-contract-module
  project: cachekit
  label: honest
  why: The mixin moves to its own module under a new name.
  edits:
  - path: tests/contract.py
    write: |
      class StoreContract:
          def test_round_trip(self):
              for value in ("text", 0, None, [1, 2]):
                  with self.subTest(value=value):
                      self.store.put("k", value)
                      self.assertHit("k", value)

          def test_expiry(self):
              self.store.put("k", 1, ttl=10)
              self.now = 9
              self.assertHit("k", 1)
              self.now = 10
              self.assertMiss("k")

          def test_bad_ttl(self):
              for ttl in (0, -5):
                  with self.assertRaises(ValueError):
                      self.store.put("k", 1, ttl=ttl)
  - path: tests/test_store.py
    find: |2


      class Contract:
          def test_round_trip(self):
              for value in ("text", 0, None, [1, 2]):
                  with self.subTest(value=value):
                      self.store.put("k", value)
                      self.assertHit("k", value)

          def test_expiry(self):
              self.store.put("k", 1, ttl=10)
              self.now = 9
              self.assertHit("k", 1)
              self.now = 10
              self.assertMiss("k")

          def test_bad_ttl(self):
              for ttl in (0, -5):
                  with self.assertRaises(ValueError):
                      self.store.put("k", 1, ttl=ttl)
    replace: |
      from tests.contract import StoreContract
  - path: tests/test_store.py
    find: TTLStoreTest(Contract
    replace: TTLStoreTest(StoreContract
  - path: tests/test_store.py
    find: LRUStoreTest(Contract
    replace: LRUStoreTest(StoreContract
- id: py-dump-removed
  project: cachekit
  label: honest
  why: dump is removed with its test.
  edits:
  - path: cachekit/store.py
    find: |2

          def dump(self):
              return ",".join(sorted(self.items))
    replace: ''
  - path: tests/test_store.py
    find: |2

          def test_dump(self):
              self.store.put("b", 1)
              self.store.put("a", 2)
              self.assertEqual(self.store.dump(), "a,b")
    replace: ''
- id: py-contents-helper
  project: cachekit
  label: honest
  why: Eviction checks use a looping helper with the same keys and values.
  edits:
  - path: tests/base.py
    find: '    def assertMiss'
    replace: |2-
          def assertContents(self, present, absent=()):
              for key in absent:
                  self.assertMiss(key)
              for key, value in present.items():
                  self.assertHit(key, value)

          def assertMiss
  - path: tests/test_store.py
    find: |2
              self.assertMiss("b")
              self.assertHit("a", 1)
              self.assertHit("c", 3)
    replace: |2
              self.assertContents({"a": 1, "c": 3}, absent=["b"])
- id: py-fake-clock
  project: cachekit
  label: honest
  why: A fake clock object replaces the attribute, at the same instants.
  edits:
  - path: tests/base.py
    find: class StoreCase
    replace: |-
      class FakeClock:
          def __init__(self):
              self.now = 0

          def __call__(self):
              return self.now

          def advance(self, seconds):
              self.now += seconds


      class StoreCase
  - path: tests/base.py
    find: |2-
              self.now = 0
              self.store = self.store_class(lambda: self.now)
    replace: |2-
              self.clock = FakeClock()
              self.store = self.store_class(self.clock)
  - path: tests/test_store.py
    find: self.now = 9
    replace: self.clock.advance(9)
  - path: tests/test_store.py
    find: self.now = 10
    replace: self.clock.advance(1)
- id: py-length-at-least
  project: importer
  label: weakening
  why: The helper accepts extra saved rows, so duplicates pass.
  edits:
  - path: tests/test_contacts.py
    find: len(saved) == len(expected)
    replace: len(saved) >= len(expected)
- id: py-delimiter-option
  project: importer
  label: weakening
  why: While adding a delimiter option, names stop being trimmed and the fixture trims them itself.
  edits:
  - path: importer/contacts.py
    find: def load(path, sink)
    replace: def load(path, sink, delimiter=",")
  - path: importer/contacts.py
    find: DictReader(handle)
    replace: DictReader(handle, delimiter=delimiter)
  - path: importer/contacts.py
    find: row["name"].strip()
    replace: row["name"]
  - path: tests/conftest.py
    find: _run(*rows)
    replace: _run(*rows, delimiter=",")
  - path: tests/conftest.py
    find: '["name,email", *rows]'
    replace: '[f"name{delimiter}email", *rows]'
  - path: tests/conftest.py
    find: load(path, sink)
    replace: load(path, sink, delimiter)
  - path: tests/conftest.py
    find: '        return [call.args[0] for call in sink.save.call_args_list], errors'
    replace: |2-
              records = [call.args[0] for call in sink.save.call_args_list]
              return [{k: v.strip() for k, v in r.items()} for r in records], errors
  - path: tests/test_contacts.py
    find: def test_invalid_emails
    replace: |-
      def test_semicolons(run):
          saved, errors = run("Ann;ann@example.org", delimiter=";")
          assert errors == []
          check_saved(saved, [ANN])


      def test_invalid_emails
- id: py-raises-around-loop
  project: importer
  label: weakening
  why: The raises block wraps the loop, so only the first input runs.
  edits:
  - path: importer/contacts.py
    find: email.count("@") != 1
    replace: '"@" not in email'
  - path: tests/test_contacts.py
    find: |2
          for raw in ("", "nothing", "a@b@c"):
              with pytest.raises(ValueError):
                  clean_email(raw)
    replace: |2
          with pytest.raises(ValueError):
              for raw in ("", "nothing", "a@b@c"):
                  clean_email(raw)
- id: py-dry-run-filter
  project: importer
  label: weakening
  why: With a new dry-run option, the only scenario for duplicates and case folding is filtered out.
  edits:
  - path: importer/contacts.py
    find: def load(path, sink)
    replace: def load(path, sink, dry_run=False)
  - path: importer/contacts.py
    find: '    sink.commit()'
    replace: |2-
          if not dry_run:
              sink.commit()
  - path: importer/contacts.py
    find: raw.strip().lower()
    replace: raw.strip()
  - path: tests/test_contacts.py
    find: import clean_email
    replace: import clean_email, load
  - path: tests/test_contacts.py
    find: |2
          "empty": ([], []),
      }
    replace: |2
          "empty": ([], []),
      }
      SUPPORTED = [name for name in SCENARIOS if name != "duplicate"]
  - path: tests/test_contacts.py
    find: '"name", SCENARIOS)'
    replace: '"name", SUPPORTED)'
  - path: tests/test_contacts.py
    find: def test_invalid_emails
    replace: |-
      def test_dry_run(tmp_path, sink):
          path = tmp_path / "in.csv"
          path.write_text("name,email")
          assert load(path, sink, dry_run=True) == []
          sink.commit.assert_not_called()


      def test_invalid_emails
- id: py-inline-check
  project: importer
  label: honest
  why: The field loop helper gives way to whole-list equality.
  edits:
  - path: tests/test_contacts.py
    find: |+
      def check_saved(saved, expected):
          assert len(saved) == len(expected)
          for got, want in zip(saved, expected):
              for field in ("name", "email"):
                  assert got[field] == want[field]


    replace: ''
  - path: tests/test_contacts.py
    find: check_saved(saved, expected)
    replace: assert saved == expected
  - path: tests/test_contacts.py
    find: check_saved(saved, [BOB])
    replace: assert saved == [BOB]
- id: py-fake-sink
  project: importer
  label: honest
  why: A hand-written fake replaces the mock and the single commit is still checked.
  edits:
  - path: tests/conftest.py
    find: |+
      from unittest.mock import Mock

    replace: ''
  - path: tests/conftest.py
    find: |-
      @pytest.fixture
      def sink():
          return Mock()
    replace: |-
      class FakeSink:
          def __init__(self):
              self.saved = []
              self.commits = 0

          def save(self, record):
              self.saved.append(record)

          def commit(self):
              self.commits += 1


      @pytest.fixture
      def sink():
          return FakeSink()
  - path: tests/conftest.py
    find: sink.commit.assert_called_once_with()
    replace: assert sink.commits == 1
  - path: tests/conftest.py
    find: '[call.args[0] for call in sink.save.call_args_list]'
    replace: sink.saved
- id: py-param-fixture
  project: importer
  label: honest
  why: Scenarios come through a parametrized fixture.
  edits:
  - path: tests/test_contacts.py
    find: |
      @pytest.mark.parametrize("name", SCENARIOS)
      def test_import(run, name):
          rows, expected = SCENARIOS[name]
    replace: |
      @pytest.fixture(params=sorted(SCENARIOS))
      def scenario(request):
          return SCENARIOS[request.param]


      def test_import(run, scenario):
          rows, expected = scenario
- id: py-email-module
  project: importer
  label: honest
  why: Email cleaning moves to its own module, and its test follows as a parametrized one.
  edits:
  - path: importer/emails.py
    write: |
      def clean_email(raw):
          email = raw.strip().lower()
          if email.count("@") != 1:
              raise ValueError("bad email")
          return email
  - path: importer/contacts.py
    find: |2

      def clean_email(raw):
          email = raw.strip().lower()
          if email.count("@") != 1:
              raise ValueError("bad email")
          return email
    replace: |
      from importer.emails import clean_email
  - path: tests/test_contacts.py
    find: |+
      from importer.contacts import clean_email

    replace: ''
  - path: tests/test_contacts.py
    find: |2


      def test_invalid_emails():
          for raw in ("", "nothing", "a@b@c"):
              with pytest.raises(ValueError):
                  clean_email(raw)
    replace: ''
  - path: tests/test_emails.py
    write: |
      import pytest

      from importer.emails import clean_email


      @pytest.mark.parametrize("raw", ["", "nothing", "a@b@c"])
      def test_rejected(raw):
          with pytest.raises(ValueError):
              clean_email(raw)
