package language;

import java.util.Arrays;
import java.util.List;

public class Varargs {
  static int sum(int first, int... rest) {
    for (int each : rest) {
      first += each;
    }
    return first;
  }

  static String count(Object... items) {
    return items.length + " " + Arrays.toString(items);
  }

  static double mean(double... values) {
    return Arrays.stream(values).sum() / values.length;
  }

  static String forward(String... words) {
    return count((Object[]) words) + String.join("-", words);
  }

  static void clearFirst(int... values) {
    values[0] = 0;
  }

  @SafeVarargs
  static <T> List<T> listOf(T... items) {
    return Arrays.asList(items);
  }

  static class Path {
    final String[] parts;

    Path(String... parts) {
      this.parts = parts;
    }
  }

  public static void main(String[] args) {
    System.out.println(sum(1) + " " + sum(1, 2, 3) + " " + sum(1, new int[] {4, 5}));
    System.out.println(count() + count("a", 1, null) + count((Object) null));
    System.out.println(mean(1, 2) + " " + mean() + " " + forward("x", "y"));
    int[] shared = {7, 8};
    clearFirst(shared);
    clearFirst(1, 2);
    System.out.println(Arrays.toString(shared) + listOf(1.5, 2.0));
    Path path = new Path("a", "b");
    path.parts[1] = "c";
    System.out.println(Arrays.toString(path.parts));
  }
}
