package library;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertSame;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;
import static org.junit.Assert.fail;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class Assertions {
  static void worded(Runnable assertion) {
    try {
      assertion.run();
      System.out.println("passed");
    } catch (AssertionError e) {
      System.out.println("failed: " + e.getMessage());
    }
  }

  static void judged(Runnable assertion) {
    try {
      assertion.run();
      System.out.println("passed");
    } catch (AssertionError e) {
      System.out.println("failed");
    }
  }

  public static void main(String[] args) {
    int zero = args.length;
    List<Integer> list = new ArrayList<>(List.of(1, 2));
    Map<String, Integer> map = new HashMap<>(Map.of("k", 1));
    worded(() -> assertEquals(1, 2));
    worded(() -> assertEquals("sizes", List.of(1), list));
    worded(() -> assertEquals(ImmutableList.of(1, 2), list));
    worded(() -> assertEquals(1.0, 1.05, 0.1));
    worded(() -> assertEquals("close", 1.0, 1.5, 0.1));
    worded(() -> assertTrue(false));
    worded(() -> assertFalse("why", true));
    worded(() -> assertNull(list));
    worded(() -> assertNotNull("absent", map.get("x")));
    worded(() -> assertSame(list, List.of(1, 2)));
    worded(() -> assertNotEquals(1, 1));
    worded(() -> assertArrayEquals(new byte[] {-1}, new byte[] {-1}));
    worded(() -> fail("stop"));
    worded(() -> assertThrows(IllegalStateException.class, () -> {}));
    worded(() -> assertThrows(ArithmeticException.class, () -> System.out.println(1 / zero)));
    worded(() -> assertThrows(IndexOutOfBoundsException.class, () -> list.get(2)));
    worded(() -> assertThrows(IllegalStateException.class, () -> Integer.parseInt("x")));
    judged(() -> assertArrayEquals(new int[] {1, 2}, new int[] {1, 3}));
    judged(() -> assertEquals("a", "b"));
    judged(() -> assertThat(list).containsExactly(2, 1));
    judged(() -> assertThat(list).containsExactly(2, 1).inOrder());
    judged(() -> assertThat(map).containsEntry("k", 1));
    judged(() -> assertThat("abc").startsWith("b"));
    judged(() -> assertThat(ImmutableList.of(1, 2)).isEqualTo(list));
  }
}
