package oracle;

import java.util.Collection;

/** Questions that JPype's own conversions would blur. */
public final class Values {
  private Values() {}

  public static boolean same(Object a, Object b) {
    return a == b;
  }

  public static String firstClass(Collection<?> items) {
    return items.iterator().next().getClass().getSimpleName();
  }
}
