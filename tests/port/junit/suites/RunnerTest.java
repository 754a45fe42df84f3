package suites;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;

import java.util.Arrays;
import java.util.Collection;
import org.junit.Before;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameters;

@RunWith(Parameterized.class)
public class RunnerTest {
  private final String word;
  private final double length;

  public RunnerTest(String word, double length) {
    this.word = word;
    this.length = length;
  }

  @Parameters(name = "{0}")
  public static Collection<Object[]> cases() {
    return Arrays.asList(new Object[][] {{"a", 1}, {"bb", 3.0}, {null, 4}});
  }

  @Before
  public void announce() {
    System.out.println("event: constructed with " + word + " " + length);
  }

  @Test
  public void hasItsLength() {
    assertEquals(length, String.valueOf(word).length(), 0);
    assertArrayEquals(new double[] {length}, new double[] {length + 0.1}, 0.5);
    assertEquals("boxed", Double.valueOf(length), length + 0.1, 0.5);
    assertEquals(Double.valueOf(length), length + 0.1, 0.5);
  }
}
