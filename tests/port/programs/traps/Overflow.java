package traps;

public class Overflow {
  static int hash(String text) {
    int hash = 17;
    for (int i = 0; i < text.length(); i++) {
      hash = hash * 31 + text.charAt(i);
    }
    return hash;
  }

  static void show(int a, int b, long wide) {
    System.out.println((a + b) + " " + (a - b) + " " + a * b + " " + -a + " " + ~a);
    System.out.println((a + b) / 2 + " " + (a + b >>> 1) + " " + (a + 1 > a) + " " + Math.abs(a));
    System.out.println(a * b + wide + " " + (long) a * b + " " + wide * a + " " + -wide);
    System.out.println((double) (a * b) + " " + (a * b & 0xFF) + " " + (a * b == 1));
    a++;
    b -= Integer.MAX_VALUE;
    wide += wide;
    System.out.println(a + " " + b + " " + wide);
  }

  public static void main(String[] args) {
    show(Integer.MAX_VALUE, Integer.MAX_VALUE, Long.MAX_VALUE);
    show(Integer.MIN_VALUE, -2, Long.MIN_VALUE);
    System.out.println(hash("a rather long piece of text") + " " + 24 * 60 * 60 * 1000 * 1000);
    short narrow = Short.MAX_VALUE;
    narrow++;
    int mixed = 1;
    mixed += 5_000_000_000L;
    mixed *= 1.5;
    System.out.println(narrow + " " + mixed);
  }
}
