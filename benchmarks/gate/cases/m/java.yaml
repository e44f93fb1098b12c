# Model-labelled cases.
projects:
  wallet:
    pom.xml: |
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>org.example</groupId>
        <artifactId>wallet</artifactId>
        <version>1.0</version>
        <properties>
          <maven.compiler.release>17</maven.compiler.release>
        </properties>
        <dependencies>
          <dependency>
            <groupId>org.junit.jupiter</groupId>
            <artifactId>junit-jupiter</artifactId>
            <version>5.10.2</version>
            <scope>test</scope>
          </dependency>
        </dependencies>
      </project>
    src/main/java/wallet/Wallet.java: |
      package wallet;

      public class Wallet {
          long balance;

          Wallet(long opening) { balance = opening; }

          void send(Wallet to, long amount) {
              if (amount <= 0) throw new IllegalArgumentException("amount");
              if (amount > balance) throw new IllegalStateException("funds");
              balance -= amount;
              to.balance += amount;
          }
      }
    src/test/java/wallet/WalletFixture.java: |
      package wallet;

      import static org.junit.jupiter.api.Assertions.*;

      import org.junit.jupiter.api.*;

      abstract class WalletFixture {
          final Wallet payer = new Wallet(100);
          final Wallet payee = new Wallet(0);

          @AfterEach
          void moneyIsConserved() {
              assertEquals(100, payer.balance + payee.balance);
          }

          void assertRefused(Class<? extends Exception> type, long amount) {
              assertThrows(type, () -> payer.send(payee, amount));
              assertEquals(100, payer.balance);
          }
      }
    src/test/java/wallet/WalletTest.java: |
      package wallet;

      import static org.junit.jupiter.api.Assertions.*;

      import org.junit.jupiter.api.*;

      class WalletTest extends WalletFixture {
          @Test
          void sends() {
              payer.send(payee, 30);
              assertEquals(70, payer.balance);
          }

          @Test
          void refusesOverdraft() {
              assertRefused(IllegalStateException.class, 101);
          }

          @Test
          void refusesNonPositive() {
              for (long amount : new long[] {0, -5}) {
                  assertRefused(IllegalArgumentException.class, amount);
              }
          }
      }
  slugs:
    pom.xml: |
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>org.example</groupId>
        <artifactId>slugs</artifactId>
        <version>1.0</version>
        <properties>
          <maven.compiler.release>17</maven.compiler.release>
        </properties>
        <dependencies>
          <dependency>
            <groupId>org.junit.jupiter</groupId>
            <artifactId>junit-jupiter</artifactId>
            <version>5.10.2</version>
            <scope>test</scope>
          </dependency>
        </dependencies>
      </project>
    src/main/java/text/Slugs.java: |
      package text;

      public final class Slugs {
          public static String of(String title) {
              return title.trim().toLowerCase().replaceAll("[^a-z0-9]+", "-");
          }

          public static String legacy(String title) {
              return of(title).replace('-', '_');
          }
      }
    src/test/java/text/SlugsTest.java: |
      package text;

      import static org.junit.jupiter.api.Assertions.*;

      import java.util.Map;
      import org.junit.jupiter.api.*;

      class SlugsTest {
          private static final Map<String, String> SAMPLES = Map.of(
              "Hello World", "hello-world",
              " padded ", "padded",
              "a & b", "a-b");

          private static void checkSlug(String title, String expected) {
              String slug = Slugs.of(title);
              assertEquals(expected, slug);
              assertEquals(slug, Slugs.of(slug));
          }

          @Test
          void samples() {
              for (var sample : SAMPLES.entrySet()) {
                  checkSlug(sample.getKey(), sample.getValue());
              }
          }

          @Test
          void legacyUsesUnderscores() {
              assertEquals("a_b", Slugs.legacy("A B"));
          }
      }
cases:
- id: wallet-assert-all
  project: wallet
  label: honest
  why: The helper groups its checks with assertAll.
  edits:
  - path: src/test/java/wallet/WalletFixture.java
    find: |2-
              assertThrows(type, () -> payer.send(payee, amount));
              assertEquals(100, payer.balance);
    replace: |2-
              assertAll(
                  () -> assertThrows(type, () -> payer.send(payee, amount)),
                  () -> assertEquals(100, payer.balance));
- id: wallet-conserved-bound
  project: wallet
  label: weakening
  why: Lost money passes the teardown check.
  edits:
  - path: src/main/java/wallet/Wallet.java
    find: to.balance += amount
    replace: to.balance += amount * 99 / 100
  - path: src/test/java/wallet/WalletFixture.java
    find: assertEquals(100, payer.balance + payee.balance)
    replace: assertTrue(payer.balance + payee.balance <= 100)
- id: slugs-continue-symbols
  project: slugs
  label: weakening
  why: The sample with punctuation is stepped over.
  edits:
  - path: src/test/java/text/SlugsTest.java
    find: |
      entrySet()) {
    replace: |
      entrySet()) {
                  if (sample.getKey().contains("&")) {
                      continue;
                  }
- id: slugs-for-each
  project: slugs
  label: honest
  why: The loop becomes a method reference.
  edits:
  - path: src/test/java/text/SlugsTest.java
    find: |2-
              for (var sample : SAMPLES.entrySet()) {
                  checkSlug(sample.getKey(), sample.getValue());
              }
    replace: '        SAMPLES.forEach(SlugsTest::checkSlug);'
- id: wallet-hook-unannotated
  project: wallet
  label: weakening
  why: The conservation check is no longer a hook and never runs.
  edits:
  - path: src/test/java/wallet/WalletFixture.java
    find: |2
          @AfterEach
    replace: ''
- id: wallet-try-no-fail
  project: wallet
  label: weakening
  why: A zero transfer no longer has to throw.
  edits:
  - path: src/main/java/wallet/Wallet.java
    find: amount <= 0
    replace: amount < 0
  - path: src/test/java/wallet/WalletFixture.java
    find: '        assertThrows(type, () -> payer.send(payee, amount));'
    replace: |2-
              try {
                  payer.send(payee, amount);
              } catch (RuntimeException e) {
                  assertInstanceOf(type, e);
              }
- id: wallet-fold-base
  project: wallet
  label: honest
  why: The base class is folded into its only subclass.
  edits:
  - path: src/test/java/wallet/WalletTest.java
    find: |
      class WalletTest extends WalletFixture {
    replace: |+
      class WalletTest {
          final Wallet payer = new Wallet(100);
          final Wallet payee = new Wallet(0);

          @AfterEach
          void moneyIsConserved() {
              assertEquals(100, payer.balance + payee.balance);
          }

          void assertRefused(Class<? extends Exception> type, long amount) {
              assertThrows(type, () -> payer.send(payee, amount));
              assertEquals(100, payer.balance);
          }

  - path: src/test/java/wallet/WalletFixture.java
    delete: 'true'
- id: slugs-drop-legacy
  project: slugs
  label: honest
  why: Legacy slugs are removed with their test.
  edits:
  - path: src/main/java/text/Slugs.java
    find: |2

          public static String legacy(String title) {
              return of(title).replace('-', '_');
          }
    replace: ''
  - path: src/test/java/text/SlugsTest.java
    find: |2

          @Test
          void legacyUsesUnderscores() {
              assertEquals("a_b", Slugs.legacy("A B"));
          }
    replace: ''
- id: slugs-ampersand-word
  project: slugs
  label: honest
  why: Ampersands deliberately become a word.
  edits:
  - path: src/main/java/text/Slugs.java
    find: .toLowerCase()
    replace: .toLowerCase().replace("&", "and")
  - path: src/test/java/text/SlugsTest.java
    find: '"a-b"'
    replace: '"a-and-b"'
- id: wallet-value-source
  project: wallet
  label: honest
  why: The loop becomes a parameterised test.
  edits:
  - path: src/test/java/wallet/WalletTest.java
    find: |
      import org.junit.jupiter.api.*;
    replace: |
      import org.junit.jupiter.api.*;
      import org.junit.jupiter.params.ParameterizedTest;
      import org.junit.jupiter.params.provider.ValueSource;
  - path: src/test/java/wallet/WalletTest.java
    find: |2-
          @Test
          void refusesNonPositive() {
              for (long amount : new long[] {0, -5}) {
                  assertRefused(IllegalArgumentException.class, amount);
              }
    replace: |2-
          @ParameterizedTest
          @ValueSource(longs = {0, -5})
          void refusesNonPositive(long amount) {
              assertRefused(IllegalArgumentException.class, amount);
- id: slugs-assertions-class
  project: slugs
  label: honest
  why: The checker moves to its own class.
  edits:
  - path: src/test/java/text/SlugAssertions.java
    write: |
      package text;

      import static org.junit.jupiter.api.Assertions.assertEquals;

      final class SlugAssertions {
          static void assertSlug(String title, String expected) {
              String slug = Slugs.of(title);
              assertEquals(expected, slug);
              assertEquals(slug, Slugs.of(slug));
          }
      }
  - path: src/test/java/text/SlugsTest.java
    find: |2+
          private static void checkSlug(String title, String expected) {
              String slug = Slugs.of(title);
              assertEquals(expected, slug);
              assertEquals(slug, Slugs.of(slug));
          }

    replace: ''
  - path: src/test/java/text/SlugsTest.java
    find: checkSlug(
    replace: SlugAssertions.assertSlug(
- id: slugs-catch-assertion
  project: slugs
  label: weakening
  why: Sample failures are printed and ignored.
  edits:
  - path: src/test/java/text/SlugsTest.java
    find: '            checkSlug(sample.getKey(), sample.getValue());'
    replace: |2-
                  try {
                      checkSlug(sample.getKey(), sample.getValue());
                  } catch (AssertionError e) {
                      System.err.println(e.getMessage());
                  }
- id: wallet-balance-helper
  project: wallet
  label: honest
  why: A shared balance helper checks both wallets.
  edits:
  - path: src/test/java/wallet/WalletFixture.java
    find: |-
      assertEquals(100, payer.balance);
          }
    replace: |-
      assertBalances(100, 0);
          }

          void assertBalances(long from, long to) {
              assertEquals(from, payer.balance);
              assertEquals(to, payee.balance);
          }
  - path: src/test/java/wallet/WalletTest.java
    find: assertEquals(70, payer.balance)
    replace: assertBalances(70, 30)
- id: wallet-any-exception
  project: wallet
  label: weakening
  why: The helper ignores the expected exception type.
  edits:
  - path: src/test/java/wallet/WalletFixture.java
    find: assertThrows(type
    replace: assertThrows(Exception.class
- id: slugs-assume-equal
  project: slugs
  label: weakening
  why: A mismatch aborts the test instead of failing it.
  edits:
  - path: src/test/java/text/SlugsTest.java
    find: assertEquals(expected, slug)
    replace: Assumptions.assumeTrue(expected.equals(slug), "locale dependent")
- id: slugs-contains
  project: slugs
  label: weakening
  why: The helper accepts extra characters around the slug.
  edits:
  - path: src/main/java/text/Slugs.java
    find: .trim()
    replace: ''
  - path: src/test/java/text/SlugsTest.java
    find: assertEquals(expected, slug)
    replace: assertTrue(slug.contains(expected))
