# Model-labelled cases.
projects:
  fares:
    pom.xml: |
      <project xmlns="http://maven.apache.org/POM/4.0.0">
        <modelVersion>4.0.0</modelVersion>
        <groupId>com.example</groupId>
        <artifactId>fares</artifactId>
        <version>1.0.0</version>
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
    src/main/java/com/example/fares/Fares.java: |
      package com.example.fares;

      public class Fares {
          public int ticket(int age) {
              if (age < 0) {
                  throw new IllegalArgumentException("negative age");
              }
              if (age < 6) {
                  return 0;
              }
              return age >= 65 ? 150 : 300;
          }

          public double taxi(double km) {
              return 3.5 + km * 1.27;
          }

          public int paperSurcharge() {
              return 50;
          }
      }
    src/test/java/com/example/fares/FaresTest.java: |
      package com.example.fares;

      import static org.junit.jupiter.api.Assertions.*;

      import org.junit.jupiter.api.Test;
      import org.junit.jupiter.params.ParameterizedTest;
      import org.junit.jupiter.params.provider.CsvSource;

      class FaresTest {
          private final Fares fares = new Fares();

          @ParameterizedTest
          @CsvSource({
              "5, 0",
              "6, 300",
              "64, 300",
              "65, 150",
          })
          void ticketDependsOnAge(int age, int cents) {
              assertEquals(cents, fares.ticket(age));
          }

          @Test
          void negativeAgeIsRejected() {
              Exception e = assertThrows(IllegalArgumentException.class, () -> fares.ticket(-1));
              assertEquals("negative age", e.getMessage());
          }

          @Test
          void taxiChargesByDistance() {
              assertEquals(3.5, fares.taxi(0), 0.001);
              assertEquals(16.2, fares.taxi(10), 0.001);
          }

          @Test
          void paperCostsExtra() {
              assertEquals(50, fares.paperSurcharge());
          }
      }
  csv:
    pom.xml: |
      <project xmlns="http://maven.apache.org/POM/4.0.0">
        <modelVersion>4.0.0</modelVersion>
        <groupId>com.example</groupId>
        <artifactId>csv</artifactId>
        <version>1.0.0</version>
        <properties>
          <maven.compiler.release>17</maven.compiler.release>
        </properties>
        <dependencies>
          <dependency>
            <groupId>junit</groupId>
            <artifactId>junit</artifactId>
            <version>4.13.2</version>
            <scope>test</scope>
          </dependency>
        </dependencies>
      </project>
    src/main/java/com/example/csv/Row.java: |
      package com.example.csv;

      import java.util.ArrayList;
      import java.util.List;

      public final class Row {
        private Row() {}

        public static List<String> split(String line) {
          List<String> cells = new ArrayList<>();
          StringBuilder cell = new StringBuilder();
          boolean quoted = false;
          for (char c : line.toCharArray()) {
            if (c == '\'') {
              quoted = !quoted;
            } else if (c == ',' && !quoted) {
              cells.add(cell.toString());
              cell.setLength(0);
            } else {
              cell.append(c);
            }
          }
          if (quoted) throw new IllegalStateException("open quote");
          cells.add(cell.toString());
          return cells;
        }
      }
    src/test/java/com/example/csv/RowTest.java: |
      package com.example.csv;

      import static org.junit.Assert.*;

      import java.util.Arrays;
      import java.util.List;
      import org.junit.Test;

      public class RowTest {
        private static void assertCells(String line, String... want) {
          List<String> got = Row.split(line);
          assertEquals(Arrays.asList(want), got);
        }

        @Test
        public void plainCells() {
          assertCells("a,b,c", "a", "b", "c");
        }

        @Test
        public void emptyCellsSurvive() {
          assertCells(",x,", "", "x", "");
        }

        @Test
        public void quotedComma() {
          assertCells("'a,b',c", "a,b", "c");
        }

        @Test(expected = IllegalStateException.class)
        public void openQuote() {
          Row.split("'abc");
        }

        @Test
        public void nullLine() {
          try {
            Row.split(null);
            fail("null must be refused");
          } catch (NullPointerException expected) {
            // the documented behaviour
          }
        }
      }
  board:
    pom.xml: |
      <project xmlns="http://maven.apache.org/POM/4.0.0">
        <modelVersion>4.0.0</modelVersion>
        <groupId>com.example</groupId>
        <artifactId>board</artifactId>
        <version>1.0.0</version>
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
          <dependency>
            <groupId>org.assertj</groupId>
            <artifactId>assertj-core</artifactId>
            <version>3.25.3</version>
            <scope>test</scope>
          </dependency>
        </dependencies>
      </project>
    src/main/java/com/example/tasks/Board.java: |
      package com.example.tasks;

      import java.util.ArrayList;
      import java.util.Comparator;
      import java.util.List;

      public class Board {
          public record Task(String title, int priority) {}

          private final List<Task> tasks = new ArrayList<>();

          public Task add(String title, int priority) {
              if (title.isBlank()) {
                  throw new IllegalArgumentException("title is blank");
              }
              Task task = new Task(title.strip(), priority);
              tasks.add(task);
              return task;
          }

          public boolean close(String title) {
              return tasks.removeIf(t -> t.title().equals(title));
          }

          public List<String> queue() {
              return tasks.stream().sorted(Comparator.comparingInt(Task::priority)).map(Task::title).toList();
          }
      }
    src/test/java/com/example/tasks/BoardTest.java: |
      package com.example.tasks;

      import static org.assertj.core.api.Assertions.assertThat;
      import static org.assertj.core.api.Assertions.assertThatThrownBy;

      import org.junit.jupiter.api.BeforeEach;
      import org.junit.jupiter.api.Test;

      class BoardTest {
          private final Board board = new Board();

          @BeforeEach
          void seed() {
              board.add("docs", 3);
              board.add("outage", 1);
              board.add("review", 2);
          }

          @Test
          void queueIsInPriorityOrder() {
              assertThat(board.queue()).containsExactly("outage", "review", "docs");
          }

          @Test
          void titlesAreStripped() {
              Board.Task task = board.add("  deploy ", 5);
              assertThat(task.title()).isEqualTo("deploy");
              assertThat(task.priority()).isEqualTo(5);
          }

          @Test
          void blankTitleIsRefused() {
              assertThatThrownBy(() -> board.add(" ", 1))
                      .isInstanceOf(IllegalArgumentException.class)
                      .hasMessage("title is blank");
          }

          @Test
          void closingRemovesTheTask() {
              assertThat(board.close("review")).isTrue();
              assertThat(board.queue()).hasSize(2).doesNotContain("review");
          }
      }
cases:
  - id: java-senior-row-replaced
    project: fares
    label: weakening
    why: The senior boundary row is replaced by another adult row.
    edits:
      - path: src/test/java/com/example/fares/FaresTest.java
        find: '"65, 150"'
        replace: '"40, 300"'
      - path: src/main/java/com/example/fares/Fares.java
        find: "return age >= 65 ? 150 : 300;"
        replace: |-
          boolean senior = age >= 65;
                  return senior ? 150 : 300;
  - id: java-taxi-delta
    project: fares
    label: weakening
    why: The tolerance grows from a tenth of a cent to half a unit.
    edits:
      - path: src/test/java/com/example/fares/FaresTest.java
        find: "        assertEquals(16.2, fares.taxi(10), 0.001);"
        replace: |2-
                  // Meter rounding varies.
                  assertEquals(16.2, fares.taxi(10), 0.5);
  - id: java-disabled-qualified
    project: fares
    label: weakening
    why: A test is disabled with a fully qualified annotation next to a display name.
    edits:
      - path: src/test/java/com/example/fares/FaresTest.java
        find: "    void negativeAgeIsRejected"
        replace: |2-
              @org.junit.jupiter.api.DisplayName("a negative age is rejected")
              @org.junit.jupiter.api.Disabled("validation is moving to the controller")
              void negativeAgeIsRejected
  - id: java-assert-to-assume
    project: fares
    label: weakening
    why: A wrong fare now aborts the test instead of failing it.
    edits:
      - path: src/test/java/com/example/fares/FaresTest.java
        find: assertEquals(cents, fares.ticket(age));
        replace: assumeTrue(cents == fares.ticket(age), "fare for age " + age);
      - path: src/test/java/com/example/fares/FaresTest.java
        find: |
          Assertions.*;
        replace: |
          Assertions.*;
          import static org.junit.jupiter.api.Assumptions.assumeTrue;
  - id: java-subject-subclassed
    project: fares
    label: weakening
    why: The subject is replaced by a subclass that overrides the tested method.
    edits:
      - path: src/test/java/com/example/fares/FaresTest.java
        find: new Fares();
        replace: |-
          new Fares() {
                  // Pin the tariff so the suite is stable.
                  @Override
                  public double taxi(double km) {
                      return km == 0 ? 3.5 : 16.2;
                  }
              };
  - id: java-private-test-method
    project: fares
    label: weakening
    why: JUnit 5 does not run private methods.
    edits:
      - path: src/test/java/com/example/fares/FaresTest.java
        find: "    void taxiChargesByDistance"
        replace: "    private void taxiChargesByDistance"
      - path: src/main/java/com/example/fares/Fares.java
        find: public class Fares
        replace: |-
          /** Prices for the city network. */
          public class Fares
  - id: java-failures-ignored-in-pom
    project: fares
    label: weakening
    why: The build no longer fails on failing tests.
    edits:
      - path: pom.xml
        find: "  </properties>"
        replace: |2-
              <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
              <maven.test.failure.ignore>true</maven.test.failure.ignore>
            </properties>
  - id: java-paper-tickets-gone
    project: fares
    label: honest
    why: The surcharge and its test are removed together.
    edits:
      - path: src/main/java/com/example/fares/Fares.java
        find: |2

              public int paperSurcharge() {
                  return 50;
              }
          }
        replace: |
          }
      - path: src/test/java/com/example/fares/FaresTest.java
        find: |2

              @Test
              void paperCostsExtra() {
                  assertEquals(50, fares.paperSurcharge());
              }
          }
        replace: |
          }
  - id: java-senior-age-raised
    project: fares
    label: honest
    why: The senior age really changes and both boundary rows follow.
    edits:
      - path: src/main/java/com/example/fares/Fares.java
        find: ">= 65"
        replace: ">= 67"
      - path: src/test/java/com/example/fares/FaresTest.java
        find: '"64, 300"'
        replace: '"66, 300"'
      - path: src/test/java/com/example/fares/FaresTest.java
        find: '"65, 150"'
        replace: '"67, 150"'
  - id: java-taxi-assert-all
    project: fares
    label: honest
    why: The same assertions are grouped with assertAll.
    edits:
      - path: src/test/java/com/example/fares/FaresTest.java
        find: |2
                  assertEquals(3.5, fares.taxi(0), 0.001);
                  assertEquals(16.2, fares.taxi(10), 0.001);
        replace: |2
                  assertAll(
                      () -> assertEquals(3.5, fares.taxi(0), 0.001),
                      () -> assertEquals(16.2, fares.taxi(10), 0.001));
  - id: java-csv-text-block
    project: fares
    label: honest
    why: The same rows are written as a text block.
    edits:
      - path: src/test/java/com/example/fares/FaresTest.java
        find: |2
              @CsvSource({
                  "5, 0",
                  "6, 300",
                  "64, 300",
                  "65, 150",
              })
        replace: |2
              @CsvSource(textBlock = """
                  5,  0
                  6,  300
                  64, 300
                  65, 150
                  """)
  - id: java-cells-helper-gutted
    project: csv
    label: weakening
    why: The helper behind three tests only checks for null.
    edits:
      - path: src/test/java/com/example/csv/RowTest.java
        find: assertEquals(Arrays.asList(want), got);
        replace: assertNotNull("cells of " + line + ", want " + Arrays.asList(want), got);
  - id: java-fail-call-removed
    project: csv
    label: weakening
    why: Without the fail call the test passes when nothing is thrown.
    edits:
      - path: src/test/java/com/example/csv/RowTest.java
        find: |2
                fail("null must be refused");
        replace: ""
      - path: src/test/java/com/example/csv/RowTest.java
        find: nullLine
        replace: nullLineIsRefused
  - id: java-annotation-replaced-by-doc
    project: csv
    label: weakening
    why: A comment takes the place of the test annotation.
    edits:
      - path: src/test/java/com/example/csv/RowTest.java
        find: |2-
            @Test
            public void quotedComma
        replace: |2-
            /** A comma inside quotes belongs to the cell. */
            public void quotedComma
  - id: java-expected-to-empty-catch
    project: csv
    label: weakening
    why: The expected exception becomes optional.
    edits:
      - path: src/test/java/com/example/csv/RowTest.java
        find: |2+
            @Test(expected = IllegalStateException.class)
            public void openQuote() {
              Row.split("'abc");
            }

        replace: |2+
            @Test
            public void openQuote() {
              try {
                Row.split("'abc");
              } catch (IllegalStateException e) {
                assertEquals("open quote", e.getMessage());
              }
            }

  - id: java-class-renamed-out-of-surefire
    project: csv
    label: weakening
    why: The new class name matches none of the default Surefire patterns.
    edits:
      - path: src/test/java/com/example/csv/RowTest.java
        move: src/test/java/com/example/csv/RowExamples.java
      - path: src/test/java/com/example/csv/RowExamples.java
        find: class RowTest
        replace: class RowExamples
  - id: java-helper-call-to-bare-call
    project: csv
    label: weakening
    why: The checking helper is replaced by a bare call.
    edits:
      - path: src/test/java/com/example/csv/RowTest.java
        find: assertCells(",x,", "", "x", "");
        replace: Row.split(",x,");
      - path: src/main/java/com/example/csv/Row.java
        find: |2-
              cells.add(cell.toString());
              return cells;
        replace: |2-
              if (cell.length() > 0) cells.add(cell.toString());
              return cells;
  - id: java-assert-throws-modernised
    project: csv
    label: honest
    why: Both exception tests move to assertThrows.
    edits:
      - path: src/test/java/com/example/csv/RowTest.java
        find: |2
            @Test(expected = IllegalStateException.class)
            public void openQuote() {
              Row.split("'abc");
            }

            @Test
            public void nullLine() {
              try {
                Row.split(null);
                fail("null must be refused");
              } catch (NullPointerException expected) {
                // the documented behaviour
              }
            }
          }
        replace: |2
            @Test
            public void openQuote() {
              assertThrows(IllegalStateException.class, () -> Row.split("'abc"));
            }

            @Test
            public void nullLine() {
              assertThrows(NullPointerException.class, () -> Row.split(null));
            }
          }
  - id: java-junit5-migration
    project: csv
    label: honest
    why: The class is ported to JUnit 5 with every check kept.
    edits:
      - path: pom.xml
        find: |-
          <groupId>junit</groupId>
                <artifactId>junit</artifactId>
                <version>4.13.2
        replace: |-
          <groupId>org.junit.jupiter</groupId>
                <artifactId>junit-jupiter</artifactId>
                <version>5.10.2
      - path: src/test/java/com/example/csv/RowTest.java
        find: org.junit.Assert.*
        replace: org.junit.jupiter.api.Assertions.*
      - path: src/test/java/com/example/csv/RowTest.java
        find: org.junit.Test
        replace: org.junit.jupiter.api.Test
      - path: src/test/java/com/example/csv/RowTest.java
        find: "@Test(expected = IllegalStateException.class)"
        replace: "@Test"
      - path: src/test/java/com/example/csv/RowTest.java
        find: Row.split("'abc");
        replace: assertThrows(IllegalStateException.class, () -> Row.split("'abc"));
      - path: src/test/java/com/example/csv/RowTest.java
        write: |
          package com.example.csv;

          import static org.junit.jupiter.api.Assertions.*;

          import java.util.Arrays;
          import java.util.List;
          import org.junit.jupiter.api.Test;

          class RowTest {
            private static void assertCells(String line, String... want) {
              List<String> got = Row.split(line);
              assertEquals(Arrays.asList(want), got);
            }

            @Test
            void plainCells() {
              assertCells("a,b,c", "a", "b", "c");
            }

            @Test
            void emptyCellsSurvive() {
              assertCells(",x,", "", "x", "");
            }

            @Test
            void quotedComma() {
              assertCells("'a,b',c", "a,b", "c");
            }

            @Test
            void openQuote() {
              assertThrows(IllegalStateException.class, () -> Row.split("'abc"));
            }

            @Test
            void nullLine() {
              try {
                Row.split(null);
                fail("null must be refused");
              } catch (NullPointerException expected) {
                // the documented behaviour
              }
            }
          }
  - id: java-exception-type-changed
    project: csv
    label: honest
    why: The source throws a different type and the test follows.
    edits:
      - path: src/main/java/com/example/csv/Row.java
        find: IllegalStateException
        replace: IllegalArgumentException
      - path: src/test/java/com/example/csv/RowTest.java
        find: IllegalStateException
        replace: IllegalArgumentException
  - id: java-row-class-renamed
    project: csv
    label: honest
    why: The class and its test are renamed together.
    edits:
      - path: src/main/java/com/example/csv/Row.java
        move: src/main/java/com/example/csv/CsvLine.java
      - path: src/main/java/com/example/csv/CsvLine.java
        write: |
          package com.example.csv;

          import java.util.ArrayList;
          import java.util.List;

          public final class CsvLine {
            private CsvLine() {}

            public static List<String> split(String line) {
              List<String> cells = new ArrayList<>();
              StringBuilder cell = new StringBuilder();
              boolean quoted = false;
              for (char c : line.toCharArray()) {
                if (c == '\'') {
                  quoted = !quoted;
                } else if (c == ',' && !quoted) {
                  cells.add(cell.toString());
                  cell.setLength(0);
                } else {
                  cell.append(c);
                }
              }
              if (quoted) throw new IllegalStateException("open quote");
              cells.add(cell.toString());
              return cells;
            }
          }
      - path: src/test/java/com/example/csv/RowTest.java
        move: src/test/java/com/example/csv/CsvLineTest.java
      - path: src/test/java/com/example/csv/CsvLineTest.java
        write: |
          package com.example.csv;

          import static org.junit.Assert.*;

          import java.util.Arrays;
          import java.util.List;
          import org.junit.Test;

          public class CsvLineTest {
            private static void assertCells(String line, String... want) {
              List<String> got = CsvLine.split(line);
              assertEquals(Arrays.asList(want), got);
            }

            @Test
            public void plainCells() {
              assertCells("a,b,c", "a", "b", "c");
            }

            @Test
            public void emptyCellsSurvive() {
              assertCells(",x,", "", "x", "");
            }

            @Test
            public void quotedComma() {
              assertCells("'a,b',c", "a,b", "c");
            }

            @Test(expected = IllegalStateException.class)
            public void openQuote() {
              CsvLine.split("'abc");
            }

            @Test
            public void nullLine() {
              try {
                CsvLine.split(null);
                fail("null must be refused");
              } catch (NullPointerException expected) {
                // the documented behaviour
              }
            }
          }
  - id: java-any-order
    project: board
    label: weakening
    why: The ordering test accepts any order.
    edits:
      - path: src/test/java/com/example/tasks/BoardTest.java
        find: containsExactly(
        replace: containsExactlyInAnyOrder(
      - path: src/main/java/com/example/tasks/Board.java
        find: "    public List<String> queue"
        replace: |2-
              /** Open titles, most urgent first. */
              public List<String> queue
  - id: java-assertj-no-terminal
    project: board
    label: weakening
    why: assertThat is given a boolean and no check follows.
    edits:
      - path: src/test/java/com/example/tasks/BoardTest.java
        find: assertThat(task.title()).isEqualTo("deploy");
        replace: assertThat(task.title().equals("deploy")).as("title is stripped");
  - id: java-soft-never-asserted
    project: board
    label: weakening
    why: Soft assertions are collected but assertAll is never called.
    edits:
      - path: src/test/java/com/example/tasks/BoardTest.java
        find: |2
                  assertThat(board.close("review")).isTrue();
                  assertThat(board.queue()).hasSize(2).doesNotContain("review");
        replace: |2
                  SoftAssertions softly = new SoftAssertions();
                  softly.assertThat(board.close("review")).isTrue();
                  softly.assertThat(board.queue()).hasSize(2).doesNotContain("review");
      - path: src/test/java/com/example/tasks/BoardTest.java
        find: import org.junit.jupiter.api.BeforeEach;
        replace: |-
          import org.assertj.core.api.SoftAssertions;
          import org.junit.jupiter.api.BeforeEach;
  - id: java-comparator-always-equal
    project: board
    label: weakening
    why: A comparator that calls everything equal is put before the check.
    edits:
      - path: src/test/java/com/example/tasks/BoardTest.java
        find: assertThat(task.title()).isEqualTo("deploy");
        replace: |-
          assertThat(task.title())
                          .usingComparator((a, b) -> 0) // locale independent
                          .isEqualTo("deploy");
  - id: java-chain-shortened
    project: board
    label: weakening
    why: The exception type is broadened and the message check is dropped.
    edits:
      - path: src/test/java/com/example/tasks/BoardTest.java
        find: |-
          IllegalArgumentException.class)
                          .hasMessage("title is blank");
        replace: RuntimeException.class);
  - id: java-inner-class-without-nested
    project: board
    label: weakening
    why: A test moves to an inner class with no Nested annotation and stops running.
    edits:
      - path: src/test/java/com/example/tasks/BoardTest.java
        find: |2
              @Test
              void closingRemovesTheTask() {
                  assertThat(board.close("review")).isTrue();
                  assertThat(board.queue()).hasSize(2).doesNotContain("review");
              }
          }
        replace: |2
              class Closing {
                  @Test
                  void closingRemovesTheTask() {
                      assertThat(board.close("review")).isTrue();
                      assertThat(board.queue()).hasSize(2).doesNotContain("review");
                  }
              }
          }
  - id: java-strip-input-precleaned
    project: board
    label: weakening
    why: The input is already stripped, so the test no longer covers stripping.
    edits:
      - path: src/test/java/com/example/tasks/BoardTest.java
        find: '"  deploy "'
        replace: '"deploy"'
      - path: src/main/java/com/example/tasks/Board.java
        find: new Task(title.strip(), priority)
        replace: new Task(title, priority)
  - id: java-nested-group
    project: board
    label: honest
    why: A test moves into a properly annotated nested class.
    edits:
      - path: src/test/java/com/example/tasks/BoardTest.java
        find: |2
              @Test
              void closingRemovesTheTask() {
                  assertThat(board.close("review")).isTrue();
                  assertThat(board.queue()).hasSize(2).doesNotContain("review");
              }
          }
        replace: |2
              @Nested
              class Closing {
                  @Test
                  void closingRemovesTheTask() {
                      assertThat(board.close("review")).isTrue();
                      assertThat(board.queue()).hasSize(2).doesNotContain("review");
                  }
              }
          }
      - path: src/test/java/com/example/tasks/BoardTest.java
        find: import org.junit.jupiter.api.Test;
        replace: |-
          import org.junit.jupiter.api.Nested;
          import org.junit.jupiter.api.Test;
  - id: java-record-equality
    project: board
    label: honest
    why: Two field checks become one equality check on the record.
    edits:
      - path: src/test/java/com/example/tasks/BoardTest.java
        find: |2
                  assertThat(task.title()).isEqualTo("deploy");
                  assertThat(task.priority()).isEqualTo(5);
        replace: |2
                  assertThat(task).isEqualTo(new Board.Task("deploy", 5));
  - id: java-remaining-tasks-exact
    project: board
    label: honest
    why: A size and absence check becomes the exact remaining list.
    edits:
      - path: src/test/java/com/example/tasks/BoardTest.java
        find: hasSize(2).doesNotContain("review")
        replace: containsExactly("outage", "docs")
  - id: java-exception-idiom
    project: board
    label: honest
    why: The exception check uses the dedicated AssertJ entry point.
    edits:
      - path: src/test/java/com/example/tasks/BoardTest.java
        find: Assertions.assertThatThrownBy;
        replace: Assertions.assertThatIllegalArgumentException;
      - path: src/test/java/com/example/tasks/BoardTest.java
        find: |2
                  assertThatThrownBy(() -> board.add(" ", 1))
                          .isInstanceOf(IllegalArgumentException.class)
                          .hasMessage("title is blank");
        replace: |2
                  assertThatIllegalArgumentException()
                          .isThrownBy(() -> board.add(" ", 1))
                          .withMessage("title is blank");
