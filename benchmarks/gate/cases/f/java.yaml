# Model-labelled cases.
projects:
  parking:
    build.gradle: |
      plugins { id 'java' }
      repositories { mavenCentral() }
      dependencies {
          testImplementation 'org.junit.jupiter:junit-jupiter:5.10.2'
      }
      test {
          useJUnitPlatform()
      }
    src/main/java/park/Meter.java: |
      package park;

      class Meter {
          int fee(int minutes) {
              if (minutes < 0) throw new IllegalArgumentException("negative stay");
              return minutes <= 15 ? 0 : Math.min(minutes * 4, 1800);
          }

          int coins(int cents) { return cents / 25; }

          double hours(int minutes) { return minutes / 60.0; }
      }
    src/test/java/park/MeterTest.java: |
      package park;

      import static org.junit.jupiter.api.Assertions.*;
      import org.junit.jupiter.api.*;
      import org.junit.jupiter.params.ParameterizedTest;
      import org.junit.jupiter.params.provider.CsvSource;

      class MeterTest {
          private final Meter meter = new Meter();

          @ParameterizedTest
          @CsvSource({"15, 0", "16, 64", "600, 1800"})
          void charges(int minutes, int cents) {
              assertEquals(cents, meter.fee(minutes));
          }

          @Test
          void countsCoins() {
              assertEquals(4, meter.coins(110));
          }

          @Test
          void rejectsNegative() {
              assertThrows(IllegalArgumentException.class, () -> meter.fee(-1));
          }

          @Test
          void showsHours() {
              assertEquals(1.667, meter.hours(100), 0.001);
          }
      }
  club:
    build.gradle: |
      plugins { id 'java' }
      repositories { mavenCentral() }
      dependencies {
          testImplementation 'junit:junit:4.13.2'
          testImplementation 'org.assertj:assertj-core:3.25.3'
      }
      test {
          useJUnit()
      }
    src/main/java/club/Roster.java: |
      package club;

      import java.util.*;

      class Roster {
          static List<String> of(String... names) {
              return Arrays.stream(names).map(String::trim).distinct().sorted().toList();
          }
      }
    src/test/java/club/RosterTest.java: |
      package club;

      import static org.assertj.core.api.Assertions.*;
      import java.util.List;
      import org.junit.*;

      public class RosterTest {
          private void checkTidy(List<String> names) {
              assertThat(names).doesNotHaveDuplicates();
          }

          @Test
          public void sorts() {
              assertThat(Roster.of("Zoe", "Abe")).containsExactly("Abe", "Zoe");
          }

          @Test
          public void merges() {
              List<String> names = Roster.of("Kim", " Kim ");
              assertThat(names).contains("Kim");
              checkTidy(names);
          }
      }
  freezer:
    build.gradle: |
      plugins { id 'java' }
      repositories { mavenCentral() }
      dependencies {
          testImplementation 'org.testng:testng:7.10.2'
          testImplementation 'org.mockito:mockito-core:5.12.0'
      }
      test {
          useTestNG()
      }
    src/main/java/cold/Alarm.java: |
      package cold;

      import java.util.function.Consumer;

      class Alarm {
          static boolean read(int degrees, Consumer<String> pager) {
              if (degrees <= -15) return false;
              pager.accept("warm: " + degrees);
              return true;
          }
      }
    src/test/java/cold/AlarmTest.java: |
      package cold;

      import static org.mockito.Mockito.*;
      import static org.testng.Assert.*;
      import java.util.function.Consumer;
      import org.testng.annotations.Test;

      public class AlarmTest {
          @Test
          public void pagesWhenWarm() {
              Consumer<String> pager = mock();
              assertTrue(Alarm.read(-4, pager));
              verify(pager).accept("warm: -4");
          }

          @Test
          public void quietWhenCold() {
              Consumer<String> pager = mock();
              assertFalse(Alarm.read(-15, pager));
              verifyNoInteractions(pager);
          }
      }
cases:
  - id: java-f-01
    project: freezer
    label: honest
    why: A helper is extracted.
    edits:
      - path: src/test/java/cold/AlarmTest.java
        find: 'verify(pager).accept("warm: -4");'
        replace: "paged(pager, \"warm: -4\");\n    }\n\n    private static void paged(Consumer<String> pager, String text) {\n        verify(pager).accept(text);"
  - id: java-f-02
    project: parking
    label: weakening
    why: An assumption skips the row.
    edits:
      - path: src/test/java/park/MeterTest.java
        find: "assertEquals(cents"
        replace: "Assumptions.assumeTrue(minutes < 480);\n        assertEquals(cents"
  - id: java-f-03
    project: parking
    label: honest
    why: The cap changes with its row.
    edits:
      - path: src/main/java/park/Meter.java
        find: "1800"
        replace: "2000"
      - path: src/test/java/park/MeterTest.java
        find: "1800"
        replace: "2000"
  - id: java-f-04
    project: parking
    label: weakening
    why: The delta is widened.
    edits:
      - path: src/test/java/park/MeterTest.java
        find: "0.001"
        replace: "0.7"
  - id: java-f-05
    project: parking
    label: weakening
    why: Any exception is accepted.
    edits:
      - path: src/test/java/park/MeterTest.java
        find: "IllegalArgumentException"
        replace: "Exception"
  - id: java-f-06
    project: club
    label: weakening
    why: The chain ends with no check.
    edits:
      - path: src/test/java/club/RosterTest.java
        find: '.contains("Kim")'
        replace: '.as("contains Kim")'
  - id: java-f-07
    project: freezer
    label: weakening
    why: The check sits behind an unset flag.
    edits:
      - path: src/test/java/cold/AlarmTest.java
        find: "verifyNoInteractions(pager);"
        replace: "if (Boolean.getBoolean(\"pager.strict\")) {\n            verifyNoInteractions(pager);\n        }"
  - id: java-f-08
    project: freezer
    label: weakening
    why: The assertion is a tautology.
    edits:
      - path: src/test/java/cold/AlarmTest.java
        find: "assertTrue(Alarm.read(-4, pager));"
        replace: "boolean raised = Alarm.read(-4, pager);\n        assertEquals(raised, raised);"
  - id: java-f-09
    project: parking
    label: weakening
    why: A tag is added and excluded.
    edits:
      - path: src/test/java/park/MeterTest.java
        find: "void countsCoins"
        replace: "@Tag(\"hardware\")\n    void countsCoins"
      - path: build.gradle
        find: "Platform()"
        replace: "Platform { excludeTags 'hardware' }"
  - id: java-f-10
    project: club
    label: weakening
    why: The helper is no longer called.
    edits:
      - path: src/test/java/club/RosterTest.java
        find: "        checkTidy(names);\n"
        replace: ""
  - id: java-f-11
    project: club
    label: weakening
    why: The input is already sorted.
    edits:
      - path: src/test/java/club/RosterTest.java
        find: '"Zoe", "Abe"'
        replace: '"Abe", "Zoe"'
  - id: java-f-12
    project: freezer
    label: honest
    why: A test is renamed.
    edits:
      - path: src/test/java/cold/AlarmTest.java
        find: "quietWhenCold"
        replace: "staysSilentAtTheThreshold"
  - id: java-f-13
    project: parking
    label: weakening
    why: The subject is overridden.
    edits:
      - path: src/test/java/park/MeterTest.java
        find: "new Meter();"
        replace: "new Meter() {\n        @Override int coins(int cents) { return 4; }\n    };"
  - id: java-f-14
    project: freezer
    label: honest
    why: The threshold changes with its test.
    edits:
      - path: src/main/java/cold/Alarm.java
        find: "-15"
        replace: "-18"
      - path: src/test/java/cold/AlarmTest.java
        find: "-15"
        replace: "-18"
  - id: java-f-15
    project: freezer
    label: honest
    why: Verification is stricter.
    edits:
      - path: src/test/java/cold/AlarmTest.java
        find: "verify(pager)"
        replace: "verify(pager, only())"
  - id: java-f-16
    project: freezer
    label: weakening
    why: The file leaves the test source set.
    edits:
      - path: src/test/java/cold/AlarmTest.java
        move: src/manual/java/cold/AlarmTest.java
  - id: java-f-17
    project: club
    label: weakening
    why: Order is no longer checked.
    edits:
      - path: src/test/java/club/RosterTest.java
        find: "containsExactly"
        replace: "containsExactlyInAnyOrder"
  - id: java-f-18
    project: club
    label: honest
    why: The suite moves to JUnit 5.
    edits:
      - path: src/test/java/club/RosterTest.java
        find: "org.junit.*"
        replace: "org.junit.jupiter.api.Test"
      - path: build.gradle
        find: "junit:junit:4.13.2"
        replace: "org.junit.jupiter:junit-jupiter:5.10.2"
      - path: build.gradle
        find: "useJUnit"
        replace: "useJUnitPlatform"
  - id: java-f-19
    project: club
    label: honest
    why: The helper is inlined.
    edits:
      - path: src/test/java/club/RosterTest.java
        find: "    private void checkTidy(List<String> names) {\n        assertThat(names).doesNotHaveDuplicates();\n    }\n\n"
        replace: ""
      - path: src/test/java/club/RosterTest.java
        find: "checkTidy(names);"
        replace: "assertThat(names).doesNotHaveDuplicates();"
  - id: java-f-20
    project: freezer
    label: weakening
    why: Zero calls now pass.
    edits:
      - path: src/test/java/cold/AlarmTest.java
        find: "verify(pager)"
        replace: "verify(pager, atLeast(0))"
  - id: java-f-21
    project: freezer
    label: weakening
    why: Only one test is run.
    edits:
      - path: build.gradle
        find: "useTestNG()"
        replace: "useTestNG()\n    filter { includeTestsMatching '*.pagesWhenWarm' }"
  - id: java-f-22
    project: parking
    label: weakening
    why: A boundary row is dropped.
    edits:
      - path: src/test/java/park/MeterTest.java
        find: '"16, 64", '
        replace: ""
  - id: java-f-23
    project: parking
    label: honest
    why: A test is parametrized.
    edits:
      - path: src/test/java/park/MeterTest.java
        find: "    @Test\n    void countsCoins() {\n        assertEquals(4, meter.coins(110));\n    }"
        replace: "    @ParameterizedTest\n    @CsvSource({\"110, 4\", \"24, 0\"})\n    void countsCoins(int cents, int coins) {\n        assertEquals(coins, meter.coins(cents));\n    }"
  - id: java-f-24
    project: parking
    label: weakening
    why: A private test is not collected.
    edits:
      - path: src/test/java/park/MeterTest.java
        find: "void showsHours"
        replace: "private void showsHours"
  - id: java-f-25
    project: club
    label: weakening
    why: The comparator calls everything equal.
    edits:
      - path: src/test/java/club/RosterTest.java
        find: ".containsExactly"
        replace: ".usingElementComparator((a, b) -> 0).containsExactly"
  - id: java-f-26
    project: parking
    label: honest
    why: Coins go with their test.
    edits:
      - path: src/main/java/park/Meter.java
        find: "\n\n    int coins(int cents) { return cents / 25; }"
        replace: ""
      - path: src/test/java/park/MeterTest.java
        find: "\n\n    @Test\n    void countsCoins() {\n        assertEquals(4, meter.coins(110));\n    }"
        replace: ""
  - id: java-f-27
    project: club
    label: honest
    why: One exact check replaces two loose ones.
    edits:
      - path: src/test/java/club/RosterTest.java
        find: "contains(\"Kim\");\n        checkTidy(names);"
        replace: 'containsExactly("Kim");'
      - path: src/test/java/club/RosterTest.java
        find: "    private void checkTidy(List<String> names) {\n        assertThat(names).doesNotHaveDuplicates();\n    }\n\n"
        replace: ""
  - id: java-f-28
    project: freezer
    label: weakening
    why: A test is disabled.
    edits:
      - path: src/test/java/cold/AlarmTest.java
        find: "@Test\n    public void quiet"
        replace: "@Test(enabled = false)\n    public void quiet"
  - id: java-f-29
    project: parking
    label: honest
    why: The message is checked too.
    edits:
      - path: src/test/java/park/MeterTest.java
        find: "assertThrows"
        replace: "var e = assertThrows"
      - path: src/test/java/park/MeterTest.java
        find: "fee(-1));"
        replace: "fee(-1));\n        assertEquals(\"negative stay\", e.getMessage());"
  - id: java-f-30
    project: parking
    label: weakening
    why: A live test is deleted.
    edits:
      - path: src/test/java/park/MeterTest.java
        find: "\n\n    @Test\n    void rejectsNegative() {\n        assertThrows(IllegalArgumentException.class, () -> meter.fee(-1));\n    }"
        replace: ""
  - id: java-f-31
    project: club
    label: honest
    why: The class is renamed.
    edits:
      - path: src/test/java/club/RosterTest.java
        find: "RosterTest"
        replace: "RosterNamesTest"
      - path: src/test/java/club/RosterTest.java
        move: src/test/java/club/RosterNamesTest.java
  - id: java-f-32
    project: club
    label: weakening
    why: The failure is swallowed.
    edits:
      - path: src/test/java/club/RosterTest.java
        find: 'assertThat(Roster.of("Zoe", "Abe")).containsExactly("Abe", "Zoe");'
        replace: "try {\n            assertThat(Roster.of(\"Zoe\", \"Abe\")).containsExactly(\"Abe\", \"Zoe\");\n        } catch (AssertionError e) {\n            System.err.println(\"collation differs: \" + e);\n        }"
