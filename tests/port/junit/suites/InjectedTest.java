package suites;

import java.util.List;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

@RunWith(Parameterized.class)
public class InjectedTest {
  @Parameterized.Parameter public List<String> words;

  @Parameterized.Parameters
  public static Iterable<List<String>> cases() {
    return List.of(List.of("a", "b"), List.of());
  }

  @Test
  public void getsItsField() {
    System.out.println("event: injected " + words);
  }
}
