package traps;

import java.util.List;

public class Floats {
  public static void main(String[] args) {
    float sum = 0;
    for (int i = 0; i < 10; i++) {
      sum += 0.1f;
    }
    float tenth = 0.1f, big = 16777216, most = Float.MAX_VALUE;
    System.out.println(sum + " " + (double) tenth + " " + (tenth == 0.1) + " " + tenth * 3 + " " + tenth * 3.0);
    System.out.println(big + 1 + " " + most * 2 + " " + tenth / 0 + " " + (big == 16777217) + " " + -tenth % 0.03f);
    for (double d : new double[] {1, 1e7, 9999999, 1e-3, 9e-4, -0.0, 1e21, 100.0 / 3}) {
      System.out.println(d + " " + (float) d + " " + String.valueOf(d));
    }
    double nan = Double.NaN, zero = 0, huge = Double.MAX_VALUE;
    System.out.println((nan == nan) + " " + !(nan < 1) + " " + (zero == -zero) + " " + huge * huge);
    System.out.println(Double.valueOf(nan).equals(nan) + " " + Double.compare(zero, -zero));
    System.out.println(Math.min(zero, -zero) + " " + Math.max(nan, 1) + " " + Math.round(-2.5));
    System.out.println(String.format("%.2f %.2f %.0f %.1f", 0.125, 1.005, 2.5, 0.25f));
    System.out.println(List.of(1.0, 1e10));
  }
}
