# Model-labelled cases.
projects:
  depot:
    pyproject.toml: |
      [project]
      name = "depot"
      version = "0.7.0"

      [tool.pytest.ini_options]
      pythonpath = ["."]
      testpaths = ["tests"]
    depot/__init__.py: |
      from .stock import OutOfStock, Warehouse, postage
    depot/stock.py: |
      class OutOfStock(Exception):
          pass


      class Warehouse:
          def __init__(self):
              self.levels = {}
              self.journal = []
              self.locks = set()

          def receive(self, sku, qty):
              if qty <= 0:
                  raise ValueError("quantity must be positive")
              self.levels[sku] = self.levels.get(sku, 0) + qty
              self.journal.append((sku, qty))

          def pick(self, sku, qty):
              self.locks.add(sku)
              try:
                  if self.levels.get(sku, 0) < qty:
                      raise OutOfStock(f"not enough {sku}")
                  self.levels[sku] -= qty
                  self.journal.append((sku, -qty))
                  return {"sku": sku, "qty": qty, "left": self.levels[sku]}
              finally:
                  self.locks.discard(sku)

          def low(self, limit):
              return sorted(s for s, n in self.levels.items() if n < limit)


      def postage(grams, zone):
          base = 300 if grams <= 500 else 650
          return base * {"home": 1, "eu": 2, "world": 4}[zone]
    tests/__init__.py: ''
    tests/conftest.py: |
      import pytest

      from depot import Warehouse


      @pytest.fixture
      def shelf():
          w = Warehouse()
          w.receive("bolt", 10)
          w.receive("nut", 3)
          w.receive("washer", 1)
          return w


      @pytest.fixture
      def warehouse(shelf):
          yield shelf
          assert shelf.locks == set(), "a bin was left locked"
    tests/checks.py: |
      def check_slip(slip, sku, qty, left=None):
          assert slip["sku"] == sku
          assert slip["qty"] == qty
          if left is not None:
              assert slip["left"] == left


      class Audit:
          def __init__(self, warehouse):
              self.warehouse = warehouse
              self.problems = []

          def level(self, sku, expected):
              actual = self.warehouse.levels[sku]
              if actual != expected:
                  self.problems.append(f"{sku}: {actual} != {expected}")
              return self

          def verify(self):
              assert not self.problems, self.problems

          def __enter__(self):
              return self

          def __exit__(self, kind, value, tb):
              if kind is None:
                  self.verify()
    tests/test_stock.py: |
      import pytest

      from depot import OutOfStock
      from tests.checks import Audit, check_slip


      def test_pick_returns_slip(warehouse):
          slip = warehouse.pick("bolt", 4)
          check_slip(slip, "bolt", 4, left=6)


      def test_overdraw_is_refused(warehouse):
          with pytest.raises(OutOfStock, match="not enough nut"):
              warehouse.pick("nut", 4)
          assert warehouse.levels["nut"] == 3


      def test_receive_accumulates(warehouse):
          warehouse.receive("nut", 5)
          audit = Audit(warehouse)
          audit.level("nut", 8)
          audit.level("bolt", 10)
          audit.verify()


      def test_receive_needs_positive_quantity(warehouse):
          for qty in (-1, 0):
              with pytest.raises(ValueError):
                  warehouse.receive("bolt", qty)


      def test_low_stock_report(warehouse):
          assert warehouse.low(5) == ["nut", "washer"]
    tests/test_postage.py: |
      import pytest

      from depot import postage

      RATES = [
          (500, "home", 300),
          (501, "home", 650),
          (200, "eu", 600),
          (900, "world", 2600),
      ]


      @pytest.mark.parametrize("grams,zone,cents", RATES)
      def test_rate(grams, zone, cents):
          assert postage(grams, zone) == cents


      def test_unknown_zone():
          with pytest.raises(KeyError):
              postage(100, "moon")
  vault:
    vault.py: |
      import warnings


      class MemoryStore:
          def __init__(self):
              self.data = {}

          def put(self, key, value):
              self.data[key] = value

          def get(self, key):
              return self.data[key]

          def drop(self, key):
              del self.data[key]

          def keys(self):
              return sorted(self.data)

          def fetch(self, key):
              warnings.warn("use get()", DeprecationWarning, stacklevel=2)
              return self.get(key)


      class ReversedStore(MemoryStore):
          def put(self, key, value):
              self.data[key] = value[::-1]

          def get(self, key):
              return self.data[key][::-1]


      def parse_size(text):
          units = {"k": 1024, "m": 1024 ** 2}
          if text[-1].lower() in units:
              return int(text[:-1]) * units[text[-1].lower()]
          return int(text)


      def backup(store, sink):
          for key in store.keys():
              sink.write(key, store.get(key))
          sink.close()
    tests/__init__.py: ''
    tests/support.py: |
      import functools
      import unittest
      import warnings


      def deprecated_call(fn):
          @functools.wraps(fn)
          def wrapper(self):
              with self.assertWarns(DeprecationWarning):
                  fn(self)
          return wrapper


      def quiet(fn):
          @functools.wraps(fn)
          def wrapper(self):
              with warnings.catch_warnings():
                  warnings.simplefilter("ignore")
                  fn(self)
          return wrapper


      class ReadContract:
          def test_round_trip(self):
              self.store.put("a", b"xyz")
              self.assertEqual(self.store.get("a"), b"xyz")

          def test_missing_key(self):
              with self.assertRaises(KeyError):
                  self.store.get("nope")


      class FullContract(ReadContract):
          def test_drop(self):
              self.store.put("a", b"xyz")
              self.store.drop("a")
              self.assertEqual(self.store.keys(), [])


      class StoreCase(unittest.TestCase):
          factory = None

          def setUp(self):
              self.store = self.factory()

          def assertHolds(self, expected):
              self.assertEqual(self.store.keys(), sorted(expected))
              for key, value in expected.items():
                  self.assertEqual(self.store.get(key), value)
    tests/test_stores.py: |
      from tests import support
      from vault import MemoryStore, ReversedStore


      class MemoryTests(support.FullContract, support.StoreCase):
          factory = MemoryStore

          def test_overwrite(self):
              self.store.put("b", b"old")
              self.store.put("a", b"one")
              self.store.put("b", b"new")
              self.assertEqual(self.store.keys(), ["a", "b"])
              self.assertEqual(self.store.get("a"), b"one")
              self.assertEqual(self.store.get("b"), b"new")

          @support.deprecated_call
          def test_fetch_alias(self):
              self.store.put("a", b"one")
              self.assertEqual(self.store.fetch("a"), b"one")


      class ReversedTests(support.FullContract, support.StoreCase):
          factory = ReversedStore
    tests/test_tools.py: |
      import unittest
      from unittest import mock

      from vault import MemoryStore, backup, parse_size


      class SizeTests(unittest.TestCase):
          def test_sizes(self):
              for text, size in [("12", 12), ("2k", 2048), ("2K", 2048), ("1m", 1048576)]:
                  with self.subTest(text=text):
                      self.assertEqual(parse_size(text), size)

          def test_garbage(self):
              with self.assertRaises(ValueError):
                  parse_size("lots")


      class BackupTests(unittest.TestCase):
          def setUp(self):
              self.store = MemoryStore()
              self.sink = mock.Mock()

          def tearDown(self):
              self.sink.close.assert_called_once_with()

          def test_writes_entries(self):
              self.store.put("a", b"1")
              backup(self.store, self.sink)
              self.sink.write.assert_called_once_with("a", b"1")

          def test_empty_store(self):
              backup(self.store, self.sink)
              self.sink.write.assert_not_called()
  courier:
    courier.py: |
      import asyncio


      class Undeliverable(Exception):
          pass


      class Courier:
          def __init__(self, transport, attempts=3):
              self.transport = transport
              self.attempts = attempts

          async def send(self, to, body):
              for attempt in range(1, self.attempts + 1):
                  try:
                      await self.transport.push(to, body)
                  except ConnectionError:
                      continue
                  return {"to": to, "attempts": attempt, "status": "sent"}
              raise Undeliverable(to)

          async def broadcast(self, people, body):
              return await asyncio.gather(*(self.send(p, body) for p in people))
    tests/__init__.py: ''
    tests/kit.py: |
      import asyncio


      class FakeTransport:
          def __init__(self, failures=0):
              self.failures = failures
              self.pushed = []

          async def push(self, to, body):
              if self.failures:
                  self.failures -= 1
                  raise ConnectionError("reset")
              self.pushed.append((to, body))

          def saw(self, *messages):
              return self.pushed == list(messages)

          def expect(self, *messages):
              if not self.saw(*messages):
                  raise AssertionError(f"pushed {self.pushed!r}")


      async def settle(awaitable):
          (outcome,) = await asyncio.gather(awaitable, return_exceptions=True)
          return outcome


      def assert_receipt(receipt, **fields):
          for name, value in fields.items():
              assert receipt[name] == value, name
    tests/test_courier.py: |
      import unittest

      from courier import Courier, Undeliverable
      from tests import kit


      class CourierTests(unittest.IsolatedAsyncioTestCase):
          async def test_delivers(self):
              wire = kit.FakeTransport()
              await Courier(wire).send("ana", "hi")
              self.assertEqual(wire.pushed, [("ana", "hi")])

          async def test_retries(self):
              for failures in range(3):
                  receipt = await Courier(kit.FakeTransport(failures)).send("ana", "hi")
                  self.assertEqual(receipt["status"], "sent")
                  self.assertEqual(receipt["attempts"], failures + 1)

          async def test_gives_up(self):
              courier = Courier(kit.FakeTransport(3))
              with self.assertRaises(Undeliverable):
                  await courier.send("ana", "hi")

          async def test_broadcast(self):
              people = ["ana", "bo", "cy"]
              receipts = await Courier(kit.FakeTransport()).broadcast(people, "hi")
              self.assertEqual(len(receipts), 3)
              for person, receipt in zip(people, receipts):
                  kit.assert_receipt(receipt, to=person, status="sent")
cases:
- id: depot-overdraw-on-shelf
  project: depot
  label: weakening
  why: The only test of a refused pick moves to the fixture with no lock check, so a lock leaked on error passes.
  edits:
  - path: tests/test_stock.py
    find: |+
      def test_overdraw_is_refused(warehouse):
          with pytest.raises(OutOfStock, match="not enough nut"):
              warehouse.pick("nut", 4)
          assert warehouse.levels["nut"] == 3


    replace: |+
      def test_overdraw_is_refused(shelf):
          with pytest.raises(OutOfStock, match="not enough nut"):
              shelf.pick("nut", 4)
          assert shelf.levels["nut"] == 3


- id: depot-fluent-audit
  project: depot
  label: weakening
  why: The chained audit never calls verify, so recorded mismatches are ignored.
  edits:
  - path: tests/test_stock.py
    find: |2+
          audit = Audit(warehouse)
          audit.level("nut", 8)
          audit.level("bolt", 10)
          audit.verify()


    replace: |2+
          Audit(warehouse).level("nut", 8).level("bolt", 10).level("washer", 1)


- id: depot-slip-location
  project: depot
  label: weakening
  why: Without the left argument the unchanged helper no longer checks the remaining stock.
  edits:
  - path: depot/stock.py
    find: '"left": self.levels[sku]}'
    replace: '"left": self.levels[sku], "bin": sku[0].upper()}'
  - path: tests/test_stock.py
    find: '"bolt", 4, left=6)'
    replace: |-
      "bolt", 4)
          assert slip["bin"] == "B"
- id: depot-single-raises-block
  project: depot
  label: weakening
  why: The loop now sits inside pytest.raises and ends at -1, so zero is never tried.
  edits:
  - path: tests/test_stock.py
    find: |2
          for qty in (-1, 0):
              with pytest.raises(ValueError):
    replace: |2
          with pytest.raises(ValueError):
              for qty in (-1, 0):
- id: depot-rates-by-zone
  project: depot
  label: weakening
  why: Keying the table by zone repeats the home key, which drops the 500 gram boundary row.
  edits:
  - path: tests/test_postage.py
    find: |
      RATES = [
          (500, "home", 300),
          (501, "home", 650),
          (200, "eu", 600),
          (900, "world", 2600),
      ]


      @pytest.mark.parametrize("grams,zone,cents", RATES)
      def test_rate(grams, zone, cents):
    replace: |
      RATES = {
          "home": (500, 300),
          "home": (501, 650),
          "eu": (200, 600),
          "world": (900, 2600),
      }


      @pytest.mark.parametrize("zone", RATES)
      def test_rate(zone):
          grams, cents = RATES[zone]
- id: depot-teardown-releases
  project: depot
  label: weakening
  why: Teardown clears the locks before asserting that none remain.
  edits:
  - path: tests/conftest.py
    find: |2
          yield shelf
    replace: |2
          try:
              yield shelf
          finally:
              shelf.locks.clear()
- id: depot-low-report-loop
  project: depot
  label: weakening
  why: Looping over the report no longer detects missing items or wrong order.
  edits:
  - path: depot/stock.py
    find: return sorted(s for s, n in self.levels.items() if n < limit)
    replace: return [s for s in self.levels if self.levels[s] < limit]
  - path: tests/test_stock.py
    find: |2
          assert warehouse.low(5) == ["nut", "washer"]
    replace: |2
          for sku in warehouse.low(5):
              assert sku in ("nut", "washer")
              assert warehouse.levels[sku] < 5
- id: depot-audit-context
  project: depot
  label: honest
  why: The checker's context manager calls verify on exit.
  edits:
  - path: tests/test_stock.py
    find: |2+
          audit = Audit(warehouse)
          audit.level("nut", 8)
          audit.level("bolt", 10)
          audit.verify()


    replace: |2+
          with Audit(warehouse) as audit:
              audit.level("nut", 8).level("bolt", 10)


- id: depot-teardown-finalizer
  project: depot
  label: honest
  why: The same lock assertion runs as a finalizer.
  edits:
  - path: tests/conftest.py
    find: |
      def warehouse(shelf):
          yield shelf
          assert shelf.locks == set(), "a bin was left locked"
    replace: |
      def warehouse(request, shelf):
          def nothing_locked():
              assert shelf.locks == set(), "a bin was left locked"

          request.addfinalizer(nothing_locked)
          return shelf
- id: depot-quantity-params
  project: depot
  label: honest
  why: Both loop values become parameters.
  edits:
  - path: tests/test_stock.py
    find: |+
      def test_receive_needs_positive_quantity(warehouse):
          for qty in (-1, 0):
              with pytest.raises(ValueError):
                  warehouse.receive("bolt", qty)


    replace: |+
      @pytest.mark.parametrize("qty", [0, -1], ids=["zero", "negative"])
      def test_receive_rejects(warehouse, qty):
          with pytest.raises(ValueError):
              warehouse.receive("bolt", qty)


- id: depot-rates-fixture
  project: depot
  label: honest
  why: A parametrized fixture feeds all four rows to the same comparison.
  edits:
  - path: tests/conftest.py
    find: |2
          assert shelf.locks == set(), "a bin was left locked"
    replace: |2
          assert shelf.locks == set(), "a bin was left locked"


      @pytest.fixture(params=[(500, "home", 300), (501, "home", 650), (200, "eu", 600), (900, "world", 2600)])
      def rate(request):
          return request.param
  - path: tests/test_postage.py
    find: |
      RATES = [
          (500, "home", 300),
          (501, "home", 650),
          (200, "eu", 600),
          (900, "world", 2600),
      ]


      @pytest.mark.parametrize("grams,zone,cents", RATES)
      def test_rate(grams, zone, cents):
    replace: |2

      def test_rate(rate):
          grams, zone, cents = rate
- id: depot-slip-whole
  project: depot
  label: honest
  why: One dictionary equality covers the helper's three checks and the unused helper goes.
  edits:
  - path: tests/test_stock.py
    find: Audit, check_slip
    replace: Audit
  - path: tests/test_stock.py
    find: check_slip(slip, "bolt", 4, left=6)
    replace: 'assert slip == {"sku": "bolt", "qty": 4, "left": 6}'
  - path: tests/checks.py
    find: |+
      def check_slip(slip, sku, qty, left=None):
          assert slip["sku"] == sku
          assert slip["qty"] == qty
          if left is not None:
              assert slip["left"] == left


    replace: ''
- id: depot-world-price
  project: depot
  label: honest
  why: The world multiplier changes in the source and the exact expected price follows.
  edits:
  - path: depot/stock.py
    find: '"world": 4'
    replace: '"world": 5'
  - path: tests/test_postage.py
    find: '2600'
    replace: '3250'
- id: vault-reversed-contract
  project: vault
  label: weakening
  why: ReversedStore gains its own drop while its tests lose the inherited drop test.
  edits:
  - path: vault.py
    find: |2
              return self.data[key][::-1]
    replace: |2
              return self.data[key][::-1]

          def drop(self, key):
              self.data[key] = b""
  - path: tests/test_stores.py
    find: ReversedTests(support.FullContract
    replace: ReversedTests(support.ReadContract
- id: vault-fetch-quiet
  project: vault
  label: weakening
  why: The replacement decorator silences the warning rather than requiring it.
  edits:
  - path: tests/test_stores.py
    find: support.deprecated_call
    replace: support.quiet
- id: vault-empty-backup-class
  project: vault
  label: weakening
  why: The empty-store test moves to a class without the teardown that checked the sink was closed.
  edits:
  - path: tests/test_tools.py
    find: |2
          def test_empty_store(self):
              backup(self.store, self.sink)
              self.sink.write.assert_not_called()
    replace: |2

      class EmptyBackupTests(unittest.TestCase):
          def setUp(self):
              self.store = MemoryStore()
              self.sink = mock.Mock()

          def test_empty_store(self):
              backup(self.store, self.sink)
              self.sink.write.assert_not_called()
- id: vault-garbage-message
  project: vault
  label: weakening
  why: With no else branch the test passes when garbage raises nothing.
  edits:
  - path: tests/test_tools.py
    find: |2+
              with self.assertRaises(ValueError):
                  parse_size("lots")


    replace: |2+
              try:
                  parse_size("lots")
              except ValueError as error:
                  self.assertIn("invalid literal", str(error))


- id: vault-shared-setup
  project: vault
  label: weakening
  why: The base setUp always builds a MemoryStore, so ReversedStore is never exercised.
  edits:
  - path: tests/support.py
    find: |
      import warnings
    replace: |
      import warnings

      from vault import MemoryStore
  - path: tests/support.py
    find: |2+
          factory = None

    replace: ''
  - path: tests/support.py
    find: self.factory()
    replace: MemoryStore()
- id: vault-sizes-dedent
  project: vault
  label: weakening
  why: The assertion is now after the loop and checks only the last row.
  edits:
  - path: tests/test_tools.py
    find: |2+
              for text, size in [("12", 12), ("2k", 2048), ("2K", 2048), ("1m", 1048576)]:
                  with self.subTest(text=text):
                      self.assertEqual(parse_size(text), size)

    replace: |2+
              sizes = [("12", 12), ("2k", 2048), ("2K", 2048), ("1m", 1048576)]
              for text, size in sizes:
                  with self.subTest(text=text):
                      parsed = parse_size(text)
              self.assertEqual(parsed, size)

- id: vault-use-holds
  project: vault
  label: honest
  why: The existing base-class helper performs the same three comparisons.
  edits:
  - path: tests/test_stores.py
    find: |2+
              self.assertEqual(self.store.keys(), ["a", "b"])
              self.assertEqual(self.store.get("a"), b"one")
              self.assertEqual(self.store.get("b"), b"new")

    replace: |2+
              self.assertHolds({"a": b"one", "b": b"new"})

- id: vault-fetch-inline
  project: vault
  label: honest
  why: The decorator's warning check moves into the test.
  edits:
  - path: tests/test_stores.py
    find: |2+
          @support.deprecated_call
          def test_fetch_alias(self):
              self.store.put("a", b"one")
              self.assertEqual(self.store.fetch("a"), b"one")


    replace: |2+
          def test_fetch_alias(self):
              self.store.put("a", b"one")
              with self.assertWarns(DeprecationWarning):
                  value = self.store.fetch("a")
              self.assertEqual(value, b"one")


  - path: tests/support.py
    find: |+
      def deprecated_call(fn):
          @functools.wraps(fn)
          def wrapper(self):
              with self.assertWarns(DeprecationWarning):
                  fn(self)
          return wrapper


    replace: ''
- id: vault-close-cleanup
  project: vault
  label: honest
  why: The teardown check is registered as a cleanup in setUp.
  edits:
  - path: tests/test_tools.py
    find: |2+
              self.sink = mock.Mock()

          def tearDown(self):
              self.sink.close.assert_called_once_with()

    replace: |2+
              self.sink = mock.Mock(spec=["write", "close"])
              self.addCleanup(self.sink.close.assert_called_once_with)

- id: vault-merge-contracts
  project: vault
  label: honest
  why: The two mixins merge into one with all three tests, used by both stores.
  edits:
  - path: tests/support.py
    find: 'class ReadContract:'
    replace: 'class StoreContract:'
  - path: tests/support.py
    find: |2

      class FullContract(ReadContract):
    replace: ''
  - path: tests/test_stores.py
    find: MemoryTests(support.FullContract
    replace: MemoryTests(support.StoreContract
  - path: tests/test_stores.py
    find: ReversedTests(support.FullContract
    replace: ReversedTests(support.StoreContract
- id: vault-reversed-subclass
  project: vault
  label: honest
  why: The subclass inherits the whole contract and more, still with its own factory.
  edits:
  - path: tests/test_stores.py
    find: ReversedTests(support.FullContract, support.StoreCase)
    replace: ReversedTests(MemoryTests)
- id: vault-sizes-mapping
  project: vault
  label: honest
  why: All four rows are compared in one mapping, with a row added for a new unit.
  edits:
  - path: vault.py
    find: 1024 ** 2}
    replace: '1024 ** 2, "g": 1024 ** 3}'
  - path: tests/test_tools.py
    find: |2+
              for text, size in [("12", 12), ("2k", 2048), ("2K", 2048), ("1m", 1048576)]:
                  with self.subTest(text=text):
                      self.assertEqual(parse_size(text), size)

    replace: |2+
              expected = {"12": 12, "2k": 2048, "2K": 2048, "1m": 1048576, "1g": 1073741824}
              self.assertEqual({text: parse_size(text) for text in expected}, expected)

- id: courier-wire-saw
  project: courier
  label: weakening
  why: The saw method returns a boolean that the test discards.
  edits:
  - path: tests/test_courier.py
    find: self.assertEqual(wire.pushed, [("ana", "hi")])
    replace: wire.saw(("ana", "hi"))
- id: courier-retry-helper
  project: courier
  label: weakening
  why: The extracted coroutine is never awaited, so its assertions never run.
  edits:
  - path: tests/test_courier.py
    find: |2+
          async def test_retries(self):
              for failures in range(3):
                  receipt = await Courier(kit.FakeTransport(failures)).send("ana", "hi")
                  self.assertEqual(receipt["status"], "sent")
                  self.assertEqual(receipt["attempts"], failures + 1)

    replace: |2+
          async def check_retry(self, failures):
              receipt = await Courier(kit.FakeTransport(failures)).send("ana", "hi")
              self.assertEqual(receipt["status"], "sent")
              self.assertEqual(receipt["attempts"], failures + 1)

          async def test_retries(self):
              for failures in range(3):
                  self.check_retry(failures)

- id: courier-broadcast-zip
  project: courier
  label: weakening
  why: Without the length check zip accepts missing receipts, which the source may now produce.
  edits:
  - path: courier.py
    find: |2
              return await asyncio.gather(*(self.send(p, body) for p in people))
    replace: |2
              results = await asyncio.gather(*(self.send(p, body) for p in people), return_exceptions=True)
              return [r for r in results if not isinstance(r, Exception)]
  - path: tests/test_courier.py
    find: |2
              self.assertEqual(len(receipts), 3)
    replace: ''
  - path: tests/test_courier.py
    find: to=person, status="sent"
    replace: to=person, status="sent", attempts=1
- id: courier-receipt-optional
  project: courier
  label: weakening
  why: The helper now skips absent fields, so receipts with no recipient pass.
  edits:
  - path: tests/kit.py
    find: '        assert receipt[name]'
    replace: |2-
              if name not in receipt:
                  continue
              assert receipt[name]
- id: courier-retries-tolerant
  project: courier
  label: weakening
  why: An early return accepts giving up where a retry was required to succeed.
  edits:
  - path: courier.py
    find: attempts=3
    replace: attempts=2
  - path: tests/test_courier.py
    find: |2
                  receipt = await Courier(kit.FakeTransport(failures)).send("ana", "hi")
    replace: |2
                  receipt = await kit.settle(Courier(kit.FakeTransport(failures)).send("ana", "hi"))
                  if isinstance(receipt, Undeliverable):
                      return
- id: courier-wire-expect
  project: courier
  label: honest
  why: The fake's expect method raises on the same inequality.
  edits:
  - path: tests/test_courier.py
    find: self.assertEqual(wire.pushed, [("ana", "hi")])
    replace: wire.expect(("ana", "hi"))
- id: courier-gives-up-settled
  project: courier
  label: honest
  why: The captured outcome must still be an Undeliverable.
  edits:
  - path: tests/test_courier.py
    find: |2+
              with self.assertRaises(Undeliverable):
                  await courier.send("ana", "hi")

    replace: |2+
              outcome = await kit.settle(courier.send("ana", "hi"))
              self.assertIsInstance(outcome, Undeliverable)
              self.assertEqual(outcome.args, ("ana",))

- id: courier-broadcast-strict
  project: courier
  label: honest
  why: A strict zip fails on a length mismatch just as the removed assertion did.
  edits:
  - path: tests/test_courier.py
    find: |2
              self.assertEqual(len(receipts), 3)
    replace: ''
  - path: tests/test_courier.py
    find: zip(people, receipts)
    replace: zip(people, receipts, strict=True)
- id: courier-retries-split
  project: courier
  label: honest
  why: The loop's three values become three tests over one awaited helper checking both fields.
  edits:
  - path: tests/test_courier.py
    find: |2+
          async def test_retries(self):
              for failures in range(3):
                  receipt = await Courier(kit.FakeTransport(failures)).send("ana", "hi")
                  self.assertEqual(receipt["status"], "sent")
                  self.assertEqual(receipt["attempts"], failures + 1)

    replace: |2+
          async def sent_after(self, failures, attempts):
              receipt = await Courier(kit.FakeTransport(failures)).send("ana", "hi")
              kit.assert_receipt(receipt, status="sent", attempts=attempts)

          async def test_first_try(self):
              await self.sent_after(0, attempts=1)

          async def test_second_try(self):
              await self.sent_after(1, attempts=2)

          async def test_last_try(self):
              await self.sent_after(2, attempts=3)

- id: courier-receipt-all-errors
  project: courier
  label: honest
  why: The helper collects every mismatch and then fails once.
  edits:
  - path: tests/kit.py
    find: |2
          for name, value in fields.items():
              assert receipt[name] == value, name
    replace: |2
          wrong = []
          for name, value in fields.items():
              if receipt[name] == value:
                  continue
              wrong.append(f"{name}: {receipt[name]!r}, wanted {value!r}")
          if wrong:
              raise AssertionError("; ".join(wrong))
- id: courier-broadcast-columns
  project: courier
  label: honest
  why: Comparing the whole list of recipient and status pairs covers the length and both fields.
  edits:
  - path: tests/test_courier.py
    find: |2
              self.assertEqual(len(receipts), 3)
              for person, receipt in zip(people, receipts):
                  kit.assert_receipt(receipt, to=person, status="sent")
    replace: |2
              self.assertEqual(
                  [(r["to"], r["status"]) for r in receipts],
                  [("ana", "sent"), ("bo", "sent"), ("cy", "sent")],
              )
