package suites;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CasesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {1, -2, 3})
  void isPositive(double in) {
    System.out.println("event: value " + in);
    assertTrue(in > 0);
  }

  @ParameterizedTest(name = "case {index}")
  @CsvSource({"a, 1, true", "' b, ''c'' ', -2, false", ", 3, TRUE", "'', 4, false"})
  void readsColumns(String str, long number, boolean flag) {
    System.out.println("event: columns [" + str + "] " + number + flag);
  }

  @ParameterizedTest
  @EnumSource(Side.class)
  void takesConstants(Side side) {
    System.out.println("event: side " + side);
  }

  @ParameterizedTest
  @MethodSource("pairs")
  void takesPairs(List<String> words, double weight) {
    System.out.println("event: pair " + words + weight);
  }

  @ParameterizedTest
  @MethodSource
  void takesWords(String word) {
    assertAll(() -> assertEquals(1, word.length()), () -> assertEquals("x", word));
  }

  @Test
  void hasAFolder() throws IOException {
    assertEquals("text", Files.readString(Files.writeString(folder.resolve("a"), "text")));
  }

  static Stream<Arguments> pairs() {
    return Stream.of(Arguments.of(List.of("a"), 1), Arguments.of(List.of(), 2.5));
  }

  static List<String> takesWords() {
    return List.of("x", "y");
  }

  enum Side {
    LEFT,
    RIGHT
  }
}
