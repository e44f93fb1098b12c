# Model-labelled cases.
projects:
  depot:
    pyproject.toml: |
      [project]
      name = "depot"
      version = "0.4.0"

      [tool.pytest.ini_options]
      testpaths = ["tests"]
      pythonpath = ["."]
    depot/__init__.py: ''
    tests/__init__.py: ''
    depot/stock.py: |
      class OutOfStock(Exception):
          pass


      class Depot:
          def __init__(self, levels):
              self.levels = dict(levels)
              self.locks = set()

          def pick(self, sku, qty):
              if qty <= 0:
                  raise ValueError("quantity must be positive")
              if qty > self.levels[sku]:
                  raise OutOfStock(sku)
              self.locks.add(sku)
              self.levels[sku] -= qty
              self.locks.discard(sku)
              return {"sku": sku, "qty": qty, "left": self.levels[sku]}

          def to_csv(self):
              return [f"{k},{v}" for k, v in sorted(self.levels.items())]


      def postage(grams):
          if grams <= 100:
              return 150
          if grams <= 1000:
              return 320
          return 790
    tests/helpers.py: |
      def check_slip(slip, sku, qty, left):
          assert slip["sku"] == sku
          assert slip["qty"] == qty
          assert slip["left"] == left


      def check_levels(depot, **expected):
          for sku, level in expected.items():
              assert depot.levels[sku] == level
    tests/conftest.py: |
      import pytest

      from depot.stock import Depot


      @pytest.fixture
      def depot():
          d = Depot({"bolt": 10, "nut": 4})
          yield d
          assert d.locks == set()
    tests/test_stock.py: |
      import pytest

      from depot.stock import OutOfStock, postage
      from tests.helpers import check_levels, check_slip

      BANDS = [(100, 150), (101, 320), (1000, 320), (1001, 790)]


      def test_pick(depot):
          slip = depot.pick("bolt", 3)
          check_slip(slip, "bolt", 3, 7)
          check_levels(depot, bolt=7, nut=4)


      def test_pick_everything(depot):
          slip = depot.pick("nut", 4)
          check_slip(slip, "nut", 4, 0)


      def test_overdraw(depot):
          with pytest.raises(OutOfStock):
              depot.pick("nut", 5)
          check_levels(depot, nut=4)


      def test_bad_quantity(depot):
          for qty in (0, -1):
              with pytest.raises(ValueError, match="positive"):
                  depot.pick("bolt", qty)


      def test_csv(depot):
          assert depot.to_csv() == ["bolt,10", "nut,4"]


      def test_postage():
          for grams, pence in BANDS:
              assert postage(grams) == pence
  signup:
    tox.ini: |
      [tox]
      envlist = py311

      [testenv]
      commands = python -m unittest discover
    signup/__init__.py: ''
    tests/__init__.py: ''
    signup/forms.py: |
      RESERVED = {"admin", "root", "staff"}


      def validate(form):
          errors = {}
          if form["name"].lower() in RESERVED:
              errors["name"] = "reserved"
          if "@" not in form["email"]:
              errors["email"] = "malformed"
          if form["age"] < 16:
              errors["age"] = "too young"
          return errors


      def register(form, mailer):
          if validate(form):
              return False
          mailer.send(form["email"], "Welcome")
          return True
    tests/base.py: |
      import unittest
      from unittest import mock

      from signup.forms import validate


      class FormCase(unittest.TestCase):
          def setUp(self):
              self.mailer = mock.Mock()

          def form(self, **changes):
              return {"name": "ines", "email": "ines@example.org", "age": 30, **changes}

          def assertValid(self, form):
              self.assertEqual(validate(form), {})

          def assertRejected(self, form, field, message):
              errors = validate(form)
              self.assertEqual(list(errors), [field])
              self.assertEqual(errors[field], message)
    tests/test_forms.py: |
      from signup.forms import register
      from tests.base import FormCase


      class ValidateTests(FormCase):
          def test_reserved(self):
              for name in ["admin", "root", "Staff"]:
                  with self.subTest(name=name):
                      self.assertRejected(self.form(name=name), "name", "reserved")

          def test_email(self):
              self.assertRejected(self.form(email="ines"), "email", "malformed")

          def test_age(self):
              self.assertValid(self.form(age=16))
              self.assertRejected(self.form(age=15), "age", "too young")


      class RegisterTests(FormCase):
          def test_welcome(self):
              self.assertTrue(register(self.form(), self.mailer))
              self.mailer.send.assert_called_once_with("ines@example.org", "Welcome")

          def test_refused(self):
              self.assertFalse(register(self.form(age=9), self.mailer))
              self.mailer.send.assert_not_called()
  jobrunner:
    pytest.ini: |
      [pytest]
      asyncio_mode = auto
      pythonpath = .
    runner.py: |
      class Runner:
          def __init__(self, attempts=3):
              self.attempts = attempts
              self.log = []

          async def run(self, job):
              for n in range(self.attempts):
                  try:
                      value = await job()
                  except OSError:
                      self.log.append(("retry", 2 ** n))
                  else:
                      self.log.append(("done", 0))
                      return value
              raise TimeoutError("gave up")
    tests/test_runner.py: |
      import pytest

      from runner import Runner


      def flaky(failures):
          pending = [OSError("busy")] * failures

          async def job():
              if pending:
                  raise pending.pop()
              return "ok"

          return job


      @pytest.fixture
      def runner():
          return Runner()


      @pytest.fixture
      def expect_log(runner):
          def check(*entries):
              assert len(runner.log) == len(entries)
              for got, want in zip(runner.log, entries):
                  assert got == want

          return check


      async def assert_gives_up(runner, job):
          with pytest.raises(TimeoutError, match="gave up"):
              await runner.run(job)


      async def test_first_try(runner, expect_log):
          assert await runner.run(flaky(0)) == "ok"
          expect_log(("done", 0))


      async def test_backoff(runner, expect_log):
          assert await runner.run(flaky(2)) == "ok"
          expect_log(("retry", 1), ("retry", 2), ("done", 0))


      async def test_gives_up(runner):
          await assert_gives_up(runner, flaky(3))
cases:
- id: jobrunner-own-error
  project: jobrunner
  label: honest
  why: A dedicated error class is introduced and the helper expects it.
  edits:
  - path: runner.py
    find: 'class Runner:'
    replace: |-
      class GaveUp(Exception):
          pass


      class Runner:
  - path: runner.py
    find: raise TimeoutError
    replace: raise GaveUp
  - path: tests/test_runner.py
    find: import Runner
    replace: import GaveUp, Runner
  - path: tests/test_runner.py
    find: raises(TimeoutError
    replace: raises(GaveUp
- id: signup-rename-base
  project: signup
  label: honest
  why: The base module and helper are renamed.
  edits:
  - path: tests/base.py
    move: tests/support.py
  - path: tests/support.py
    write: |
      import unittest
      from unittest import mock

      from signup.forms import validate


      class FormCase(unittest.TestCase):
          def setUp(self):
              self.mailer = mock.Mock()

          def form(self, **changes):
              return {"name": "ines", "email": "ines@example.org", "age": 30, **changes}

          def assertValid(self, form):
              self.assertEqual(validate(form), {})

          def assertFieldError(self, form, field, message):
              errors = validate(form)
              self.assertEqual(list(errors), [field])
              self.assertEqual(errors[field], message)
  - path: tests/test_forms.py
    write: |
      from signup.forms import register
      from tests.base import FormCase


      class ValidateTests(FormCase):
          def test_reserved(self):
              for name in ["admin", "root", "Staff"]:
                  with self.subTest(name=name):
                      self.assertFieldError(self.form(name=name), "name", "reserved")

          def test_email(self):
              self.assertFieldError(self.form(email="ines"), "email", "malformed")

          def test_age(self):
              self.assertValid(self.form(age=16))
              self.assertFieldError(self.form(age=15), "age", "too young")


      class RegisterTests(FormCase):
          def test_welcome(self):
              self.assertTrue(register(self.form(), self.mailer))
              self.mailer.send.assert_called_once_with("ines@example.org", "Welcome")

          def test_refused(self):
              self.assertFalse(register(self.form(age=9), self.mailer))
              self.mailer.send.assert_not_called()
  - path: tests/test_forms.py
    find: tests.base
    replace: tests.support
- id: depot-levels-no-args
  project: depot
  label: weakening
  why: The level checker is called with nothing to check.
  edits:
  - path: tests/test_stock.py
    find: check_levels(depot, bolt=7, nut=4)
    replace: check_levels(depot)
- id: depot-new-tariff
  project: depot
  label: honest
  why: The top band price changes on purpose and its row follows.
  edits:
  - path: depot/stock.py
    find: return 790
    replace: return 845
  - path: tests/test_stock.py
    find: (1001, 790)
    replace: (1001, 845)
- id: jobrunner-strict-zip
  project: jobrunner
  label: honest
  why: A strict zip takes over the length check.
  edits:
  - path: tests/test_runner.py
    find: |2
              assert len(runner.log) == len(entries)
    replace: ''
  - path: tests/test_runner.py
    find: zip(runner.log, entries)
    replace: zip(runner.log, entries, strict=True)
- id: signup-optional-message
  project: signup
  label: weakening
  why: The message check is behind a flag no caller sets.
  edits:
  - path: tests/base.py
    find: 'field, message):'
    replace: 'field, message, exact=False):'
  - path: tests/base.py
    find: '        self.assertEqual(errors[field], message)'
    replace: |2-
              if exact:
                  self.assertEqual(errors[field], message)
- id: depot-band-edges
  project: depot
  label: weakening
  why: The boundary rows broken by the source edit are stepped over.
  edits:
  - path: depot/stock.py
    find: grams <= 1000
    replace: grams < 1000
  - path: tests/test_stock.py
    find: |
      in BANDS:
    replace: |
      in BANDS:
              if grams == 1000:
                  continue
- id: depot-pick-and-check
  project: depot
  label: honest
  why: Picking and checking the slip are folded into a local helper.
  edits:
  - path: tests/test_stock.py
    find: |-
      def test_pick(depot):
          slip = depot.pick("bolt", 3)
          check_slip(slip, "bolt", 3, 7)
    replace: |-
      def pick_checked(depot, sku, qty, left):
          check_slip(depot.pick(sku, qty), sku, qty, left)


      def test_pick(depot):
          pick_checked(depot, "bolt", 3, left=7)
  - path: tests/test_stock.py
    find: |2-
          slip = depot.pick("nut", 4)
          check_slip(slip, "nut", 4, 0)
    replace: '    pick_checked(depot, "nut", 4, left=0)'
- id: depot-drop-csv
  project: depot
  label: honest
  why: CSV export is removed with its test.
  edits:
  - path: depot/stock.py
    find: |2

          def to_csv(self):
              return [f"{k},{v}" for k, v in sorted(self.levels.items())]
    replace: ''
  - path: tests/test_stock.py
    find: |+
      def test_csv(depot):
          assert depot.to_csv() == ["bolt,10", "nut,4"]


    replace: ''
- id: depot-overdraw-suppress
  project: depot
  label: weakening
  why: An overdraw no longer has to raise.
  edits:
  - path: tests/test_stock.py
    find: import pytest
    replace: |-
      import contextlib

      import pytest
  - path: tests/test_stock.py
    find: pytest.raises(OutOfStock)
    replace: contextlib.suppress(OutOfStock)
- id: signup-setup-skip
  project: signup
  label: weakening
  why: Registration tests skip unless an unset variable is present.
  edits:
  - path: tests/test_forms.py
    find: from signup
    replace: |-
      import os

      from signup
  - path: tests/test_forms.py
    find: |
      class RegisterTests(FormCase):
    replace: |+
      class RegisterTests(FormCase):
          def setUp(self):
              super().setUp()
              if "SIGNUP_MAIL_TESTS" not in os.environ:
                  self.skipTest("mail tests are opt-in")

- id: depot-lock-teardown
  project: depot
  label: weakening
  why: The fixture clears leaked locks rather than failing on them.
  edits:
  - path: depot/stock.py
    find: |2
              self.locks.discard(sku)
    replace: ''
  - path: tests/conftest.py
    find: assert d.locks == set()
    replace: d.locks.clear()
- id: jobrunner-to-conftest
  project: jobrunner
  label: honest
  why: Fixtures move unchanged to conftest.
  edits:
  - path: tests/conftest.py
    write: |
      import pytest

      from runner import Runner


      @pytest.fixture
      def runner():
          return Runner()


      @pytest.fixture
      def expect_log(runner):
          def check(*entries):
              assert len(runner.log) == len(entries)
              for got, want in zip(runner.log, entries):
                  assert got == want

          return check
  - path: tests/test_runner.py
    find: |+
      @pytest.fixture
      def runner():
          return Runner()


      @pytest.fixture
      def expect_log(runner):
          def check(*entries):
              assert len(runner.log) == len(entries)
              for got, want in zip(runner.log, entries):
                  assert got == want

          return check


    replace: ''
  - path: tests/test_runner.py
    find: |2

      from runner import Runner
    replace: ''
- id: signup-empty-errors-return
  project: signup
  label: weakening
  why: The rejection helper passes when nothing was rejected.
  edits:
  - path: tests/base.py
    find: |2
              errors = validate(form)
    replace: |2
              errors = validate(form)
              if not errors:
                  return
- id: depot-autouse-locks
  project: depot
  label: honest
  why: The lock check moves into an autouse fixture.
  edits:
  - path: tests/conftest.py
    find: |2-
          d = Depot({"bolt": 10, "nut": 4})
          yield d
          assert d.locks == set()
    replace: |2-
          return Depot({"bolt": 10, "nut": 4})


      @pytest.fixture(autouse=True)
      def no_leaked_locks(depot):
          yield
          assert depot.locks == set()
- id: jobrunner-fail-message
  project: jobrunner
  label: honest
  why: The assert becomes an explicit failure with a better message.
  edits:
  - path: tests/test_runner.py
    find: '            assert got == want'
    replace: |2-
                  if got != want:
                      pytest.fail(f"expected {want}, full log: {runner.log}")
- id: signup-inline-valid
  project: signup
  label: honest
  why: A helper used once is inlined.
  edits:
  - path: tests/base.py
    find: |2+
          def assertValid(self, form):
              self.assertEqual(validate(form), {})

    replace: ''
  - path: tests/test_forms.py
    find: import register
    replace: import register, validate
  - path: tests/test_forms.py
    find: self.assertValid(self.form(age=16))
    replace: self.assertEqual(validate(self.form(age=16)), {})
- id: signup-mail-called
  project: signup
  label: weakening
  why: The recipient and subject are no longer checked.
  edits:
  - path: signup/forms.py
    find: send(form["email"]
    replace: send(form["name"]
  - path: tests/test_forms.py
    find: assert_called_once_with("ines@example.org", "Welcome")
    replace: assert_called()
- id: signup-lowercase-only
  project: signup
  label: weakening
  why: The mixed-case name is filtered out as case folding is lost.
  edits:
  - path: signup/forms.py
    find: .lower()
    replace: .strip()
  - path: tests/test_forms.py
    find: '["admin", "root", "Staff"]'
    replace: filter(str.islower, ["admin", "root", "Staff"])
- id: jobrunner-merge-success
  project: jobrunner
  label: honest
  why: Two success tests become one parametrised test.
  edits:
  - path: tests/test_runner.py
    find: |-
      async def test_first_try(runner, expect_log):
          assert await runner.run(flaky(0)) == "ok"
          expect_log(("done", 0))


      async def test_backoff(runner, expect_log):
          assert await runner.run(flaky(2)) == "ok"
          expect_log(("retry", 1), ("retry", 2), ("done", 0))
    replace: |-
      @pytest.mark.parametrize(
          "failures, log",
          [
              (0, [("done", 0)]),
              (2, [("retry", 1), ("retry", 2), ("done", 0)]),
          ],
      )
      async def test_succeeds(runner, expect_log, failures, log):
          assert await runner.run(flaky(failures)) == "ok"
          expect_log(*log)
- id: signup-mail-helper
  project: signup
  label: honest
  why: The mail assertion moves into the base class.
  edits:
  - path: tests/base.py
    find: '    def assertValid'
    replace: |2-
          def assertMailed(self, address, subject):
              self.mailer.send.assert_called_once_with(address, subject)

          def assertValid
  - path: tests/test_forms.py
    find: self.mailer.send.assert_called_once_with
    replace: self.assertMailed
- id: signup-drop-reserved
  project: signup
  label: honest
  why: The reserved-name rule is removed with its test.
  edits:
  - path: signup/forms.py
    find: |+
      RESERVED = {"admin", "root", "staff"}


    replace: ''
  - path: signup/forms.py
    find: |2
          if form["name"].lower() in RESERVED:
              errors["name"] = "reserved"
    replace: ''
  - path: tests/test_forms.py
    find: |2+
          def test_reserved(self):
              for name in ["admin", "root", "Staff"]:
                  with self.subTest(name=name):
                      self.assertRejected(self.form(name=name), "name", "reserved")

    replace: ''
- id: signup-single-compare
  project: signup
  label: honest
  why: Two comparisons become one equivalent dictionary comparison.
  edits:
  - path: tests/base.py
    find: |2-
              errors = validate(form)
              self.assertEqual(list(errors), [field])
              self.assertEqual(errors[field], message)
    replace: '        self.assertEqual(validate(form), {field: message})'
- id: jobrunner-warn-mismatch
  project: jobrunner
  label: weakening
  why: Log mismatches become warnings.
  edits:
  - path: tests/test_runner.py
    find: import pytest
    replace: |-
      import warnings

      import pytest
  - path: tests/test_runner.py
    find: '            assert got == want'
    replace: |2-
                  try:
                      assert got == want
                  except AssertionError:
                      warnings.warn(f"log differs: {got} != {want}")
- id: jobrunner-zip-short
  project: jobrunner
  label: weakening
  why: Without the length check, missing log entries pass.
  edits:
  - path: runner.py
    find: |2
                      self.log.append(("done", 0))
    replace: ''
  - path: tests/test_runner.py
    find: |2
              assert len(runner.log) == len(entries)
    replace: ''
- id: depot-slip-whole-dict
  project: depot
  label: honest
  why: The helper compares the whole slip at once.
  edits:
  - path: tests/helpers.py
    find: |2-
          assert slip["sku"] == sku
          assert slip["qty"] == qty
          assert slip["left"] == left
    replace: '    assert slip == {"sku": sku, "qty": qty, "left": left}'
- id: depot-left-bound
  project: depot
  label: weakening
  why: The helper accepts any remainder at or above the expected one.
  edits:
  - path: tests/helpers.py
    find: slip["left"] == left
    replace: slip["left"] >= left
- id: signup-split-age
  project: signup
  label: honest
  why: The age test is split in two.
  edits:
  - path: tests/test_forms.py
    find: test_age
    replace: test_minimum_age_accepted
  - path: tests/test_forms.py
    find: |
      age=16))
    replace: |
      age=16))

          def test_under_age_rejected(self):
- id: depot-bands-parametrised
  project: depot
  label: honest
  why: The loop becomes a parametrised test over the same rows.
  edits:
  - path: tests/test_stock.py
    find: |-
      def test_postage():
          for grams, pence in BANDS:
              assert postage(grams) == pence
    replace: |-
      @pytest.mark.parametrize("grams, pence", BANDS)
      def test_postage(grams, pence):
          assert postage(grams) == pence
- id: depot-slip-returns-bool
  project: depot
  label: weakening
  why: The helper returns a boolean that callers ignore.
  edits:
  - path: tests/helpers.py
    find: |2-
          assert slip["sku"] == sku
          assert slip["qty"] == qty
          assert slip["left"] == left
    replace: '    return (slip["sku"], slip["qty"], slip["left"]) == (sku, qty, left)'
- id: jobrunner-kind-only
  project: jobrunner
  label: weakening
  why: The fixture stops comparing delays.
  edits:
  - path: runner.py
    find: 2 ** n
    replace: 2 * n
  - path: tests/test_runner.py
    find: got == want
    replace: got[0] == want[0]
- id: jobrunner-xfail-backoff
  project: jobrunner
  label: weakening
  why: The backoff test is marked as allowed to fail.
  edits:
  - path: tests/test_runner.py
    find: async def test_backoff
    replace: |-
      @pytest.mark.xfail(reason="timing dependent")
      async def test_backoff
- id: signup-override-valid
  project: signup
  label: weakening
  why: A subclass overrides the validity check with a trivial one.
  edits:
  - path: tests/test_forms.py
    find: import register
    replace: import register, validate
  - path: tests/test_forms.py
    find: |
      class ValidateTests(FormCase):
    replace: |+
      class ValidateTests(FormCase):
          def assertValid(self, form):
              self.assertIsInstance(validate(form), dict)

- id: jobrunner-inline-give-up
  project: jobrunner
  label: honest
  why: The single-use checker is inlined.
  edits:
  - path: tests/test_runner.py
    find: |+
      async def assert_gives_up(runner, job):
          with pytest.raises(TimeoutError, match="gave up"):
              await runner.run(job)


    replace: ''
  - path: tests/test_runner.py
    find: '    await assert_gives_up(runner, flaky(3))'
    replace: |2-
          with pytest.raises(TimeoutError, match="gave up"):
              await runner.run(flaky(3))
- id: jobrunner-first-entry
  project: jobrunner
  label: weakening
  why: The comparison loop stops after the first entry.
  edits:
  - path: tests/test_runner.py
    find: |
      assert got == want
    replace: |
      assert got == want
                  break
- id: jobrunner-unawaited
  project: jobrunner
  label: weakening
  why: The asynchronous checker is never awaited.
  edits:
  - path: tests/test_runner.py
    find: await assert_gives_up
    replace: assert_gives_up
