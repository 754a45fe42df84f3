package library;

import com.google.common.primitives.Ints;
import com.google.common.primitives.UnsignedLong;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Supplier;

public class Numbers {
  static void attempt(Supplier<Object> action) {
    try {
      System.out.println(action.get());
    } catch (ArithmeticException | IllegalArgumentException e) {
      System.out.println(e.getClass().getSimpleName());
    }
  }

  static void parsing() {
    String[] texts = {
      "12", "-0", "+7", "", "-", " 1", "1_0", "0x1F", "010", "2147483648", "-2147483648", "1e3", "1.5f",
      "NaN", "inf", "-Infinity", ".5", "0x1.8p1", "18446744073709551615", "\u0663"
    };
    for (String s : texts) {
      attempt(() -> Integer.parseInt(s));
      attempt(() -> Integer.decode(s));
      attempt(() -> Long.parseLong(s, 16));
      attempt(() -> Long.parseUnsignedLong(s));
      attempt(() -> Double.parseDouble(s));
      attempt(() -> "" + Float.floatToIntBits(Float.parseFloat(s)));
      attempt(() -> Ints.tryParse(s));
    }
    System.out.println(Boolean.parseBoolean("TRUE") + " " + Byte.parseByte("-128"));
  }

  static void integers() {
    for (long wide : new long[] {0, 1, -1, 255, Integer.MIN_VALUE, Long.MIN_VALUE, 1L << 40}) {
      int n = (int) wide;
      System.out.println(Integer.toHexString(n) + " " + Long.toBinaryString(wide) + " " + Long.toString(wide, 36));
      System.out.println(Integer.toUnsignedLong(n) + " " + Long.toUnsignedString(wide) + " " + Long.hashCode(wide));
      System.out.println(Integer.bitCount(n) + " " + Long.numberOfLeadingZeros(wide) + " " + Integer.highestOneBit(n));
      System.out.println(Integer.numberOfTrailingZeros(n) + " " + Integer.rotateRight(n, 3) + " " + Long.reverseBytes(wide));
      System.out.println(Math.abs(n) + " " + Math.abs(wide) + " " + Math.floorMod(wide, 7) + " " + Math.floorDiv(n, -1));
      System.out.println(Long.compareUnsigned(wide, 5) + " " + Long.divideUnsigned(wide, 3) + " " + Long.signum(wide));
      System.out.println(Objects.hash(wide, n, "s", 0.5f, 'c', null) + " " + Long.valueOf(wide).intValue());
      System.out.println(UnsignedLong.fromLongBits(wide).times(UnsignedLong.valueOf(3)).mod(UnsignedLong.MAX_VALUE));
      attempt(() -> Math.addExact(n, n));
      attempt(() -> Math.multiplyExact(wide, wide));
      attempt(() -> Math.toIntExact(wide));
      attempt(() -> Ints.checkedCast(wide));
      attempt(() -> Math.floorMod(5, n));
    }
  }

  static void fractions() {
    double[] values = {0, -0.0, 0.5, -0.5, 2.5, -1, 4, 0.49999999999999994, 1e300, Double.NaN, Double.NEGATIVE_INFINITY};
    for (double x : values) {
      System.out.println(Math.round(x) + " " + Math.round((float) x) + " " + Math.rint(x) + " " + Math.ceil(x));
      System.out.println(Math.floor(x) + " " + Math.signum(x) + " " + Math.sqrt(x) + " " + Math.abs(x));
      System.out.println(Double.hashCode(x) + " " + Double.doubleToLongBits(x) + " " + Float.floatToIntBits((float) x));
      System.out.printf("%.9g %.9g%n", Math.log(x), Math.exp(x));
      Number number = x;
      System.out.println(number.intValue() + " " + number.longValue() + " " + Double.isNaN(x));
      for (double y : values) {
        System.out.printf("%s %s %d %.9g ", Math.max(x, y), Math.min(x, y), Double.compare(x, y), Math.pow(x, y));
      }
      System.out.println(Double.valueOf(x).equals(0.0));
    }
  }

  static void random() {
    Random random = new Random(-42);
    for (int i = 0; i < 20; i++) {
      System.out.println(random.nextInt() + " " + random.nextInt(64) + " " + random.nextInt(1_500_000_000));
      System.out.println(random.nextLong() + " " + random.nextBoolean() + " " + random.nextFloat());
      System.out.printf("%.15f %.12f%n", random.nextDouble(), random.nextGaussian());
    }
    byte[] bytes = new byte[7];
    random.nextBytes(bytes);
    List<Integer> items = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7));
    Collections.shuffle(items, random);
    System.out.println(Arrays.toString(bytes) + items);
  }

  public static void main(String[] args) {
    parsing();
    integers();
    fractions();
    random();
  }
}
