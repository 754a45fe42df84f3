package library;

import java.util.List;
import java.util.Locale;
import java.util.Random;

public class Formats {
  static void show(String format, Object... values) {
    try {
      System.out.println(format + " [" + String.format(format, values) + "]");
    } catch (IllegalArgumentException e) {
      System.out.println(format + " refused");
    }
  }

  public static void main(String[] args) {
    String[] floating = {
      "%f", "%.0f", "%.2f", "%,.3f", "%+12.1f", "%-12.1f", "%012.2f", "%(.1f", "% .1f", "%#.0f",
      "%e", "%.0e", "%.2E", "%g", "%.3g", "%,.9g", "%s", "%(012.1f"
    };
    double[] numbers = {
      0, -0.0, 0.5, 1.005, 2.5, 0.125, -1234567.891, 9.9999999, 0.00009999999, 1e-7, 1e20, 999999.5,
      Double.NaN, Double.NEGATIVE_INFINITY, Double.MAX_VALUE
    };
    for (String format : floating) {
      for (double number : numbers) {
        show(format, number);
      }
    }
    Random random = new Random(1);
    for (int i = 0; i < 300; i++) {
      show(floating[random.nextInt(floating.length)], (random.nextInt(2000000) - 1000000) / 8000.0);
    }
    for (String format : "%d %5d %-5d| %05d %,d %+d %(d %,012d %x %#X %#010x %o %s %b %h".split(" ")) {
      for (int number : new int[] {0, 7, -7, 1234567, Integer.MIN_VALUE}) {
        show(format, number);
      }
    }
    for (String format : "%s %S %6s %-6s| %.2s %b %B %h %d %f".split(" ")) {
      show(format, "😀ab");
      show(format, (Object) null);
      show(format, true);
    }
    for (String format : "% %q %-d %05s %.2d %,x %2$s %s%s %-05d %+s %5% %n %<s".split(" ")) {
      show(format, 1);
    }
    show("%2$s %1$s %<s %s", "a", "b");
    show("%c%c", 'x', 0x1F600);

    long wide = -1;
    byte narrow = -1;
    float single = 0.1f;
    Integer absent = null;
    System.out.printf("%x %x %x %s %.10f%n", wide, narrow, (short) -2, single, single);
    System.out.printf("%d|%5d|%-5d|%05d|%,d|%s|%s|100%%%n", 1, -2, 3, -4, 1234567L, true, List.of(1.0));
    System.out.printf(Locale.ROOT, "%d {%s}\n", absent, 'c');
    System.out.println("%s=%d".formatted("n", 3));
  }
}
