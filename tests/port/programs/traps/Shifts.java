package traps;

public class Shifts {
  public static void main(String[] args) {
    for (int distance : new int[] {0, 1, 31, 32, 33, 64, -1}) {
      for (int value : new int[] {1, -5}) {
        long wide = value;
        System.out.println((value << distance) + " " + (value >> distance) + " " + (value >>> distance));
        System.out.println((wide << distance) + " " + (wide >> distance) + " " + (wide >>> distance));
      }
    }
    byte narrow = -16;
    narrow >>>= 2;
    int bits = args.length - 1;
    System.out.println(narrow + " " + (bits >>> 28) + " " + (bits & 0xFFFFFFFFL) + " " + (bits << 33L));
    System.out.println((bits & 6 | 1 ^ 8) + " " + ((bits & 1) == 1) + " " + (bits < 0 ^ bits < 1));
    System.out.println(bits < 0 == bits < 1);
  }
}
