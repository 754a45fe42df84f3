package traps;

public class Nulls {
  static int count(String... words) {
    return words == null ? -1 : words.length;
  }

  static String unboxed(Boolean flag, Long number) {
    try {
      boolean plain = flag.booleanValue();
      long wide = number.longValue();
      return plain + " " + wide;
    } catch (NullPointerException e) {
      return "null";
    }
  }

  public static void main(String[] args) {
    String[] none = null;
    System.out.println(count() + " " + count("a") + " " + count(none) + " " + count((String[]) null));
    System.out.println(unboxed(true, 1L) + unboxed(null, 1L) + unboxed(true, null));
    System.out.println(System.getenv("NO_SUCH_VARIABLE") + " " + (System.in != null));
  }
}
