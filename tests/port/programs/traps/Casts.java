package traps;

public class Casts {
  static double widened(long value) {
    return value;
  }

  public static void main(String[] args) {
    for (double d : new double[] {-2.9, 300.7, 1e10, -1e30, Double.NaN, 1 / 0.0}) {
      System.out.println((int) d + " " + (long) d + " " + (short) d + " " + (byte) d);
      System.out.println((int) (char) d + " " + (float) d + " " + Math.round(d));
    }
    for (long l : new long[] {-1, 200, 70000, (1L << 53) + 1, Long.MAX_VALUE}) {
      System.out.println((int) l + " " + (short) l + " " + (byte) l + " " + (int) (char) l);
      System.out.println((long) (float) l + " " + (long) widened(l) + " " + widened(l % 1000));
    }
    boolean yes = args.length == 0;
    double assigned = 3;
    System.out.println(assigned + " " + (yes ? 1 : 2.0) + " " + (yes ? 'a' : 0) + (yes ? 'a' : args.length));
  }
}
