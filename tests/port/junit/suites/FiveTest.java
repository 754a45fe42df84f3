package suites;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

class FiveTest {
  static int base;
  static int finished;
  int value;

  @BeforeAll
  static void start() {
    base = 40;
  }

  @AfterAll
  static void stop() {
    System.out.println("event: five finished " + finished);
  }

  @BeforeEach
  void prepare() {
    value = base + 2;
  }

  @AfterEach
  void tidy() {
    finished++;
  }

  @Test
  @DisplayName("The answer")
  void adds() {
    assertEquals(42, value, "the message comes last");
    assertEquals(0.3, 0.1 + 0.2, 1e-9);
  }

  @Test
  void catches() {
    ArithmeticException e = assertThrows(ArithmeticException.class, () -> value /= value - 42);
    assertEquals("/ by zero", e.getMessage());
  }

  @Test
  void fails() {
    assertTrue(value < 0, () -> "lazily " + value);
  }

  @Test
  @Disabled
  void isDisabled() {
    throw new IllegalStateException();
  }
}
