package traps;

public class Division {
  public static void main(String[] args) {
    for (int a : new int[] {7, -7, 0, Integer.MIN_VALUE}) {
      for (int b : new int[] {2, -2, -1}) {
        System.out.println(a / b + " " + a % b + " " + a / (double) b + " " + a % (double) b);
      }
      System.out.println(a / 2 + " " + a % 2 + " " + (a % 2 == 1) + " " + (a % 2 == 0));
      System.out.println(a / 0.0 + " " + a % 0.0 + " " + Math.floorMod(a, 3) + " " + 1.0 * (a / 2));
    }
    long least = Long.MIN_VALUE, minusOne = -1, large = 9007199254740993L;
    System.out.println(least / minusOne + " " + least % minusOne + " " + large / 1);
    System.out.println((large == 9007199254740992.0) + " " + large / 3.0);
    int halved = -9;
    halved /= 2;
    halved %= 3;
    System.out.println(halved);
  }
}
