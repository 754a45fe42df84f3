package suites;

import static org.junit.Assert.assertFalse;

import java.util.ArrayList;
import java.util.List;
import org.junit.Before;
import org.junit.Test;

public abstract class Fixture {
  final List<String> steps = new ArrayList<>();

  @Before
  public void prepareFirst() {
    steps.add("inherited");
  }

  @Test
  public void isInherited() {
    assertFalse(steps.isEmpty());
  }
}
