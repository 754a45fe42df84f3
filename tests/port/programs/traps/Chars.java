package traps;

public class Chars {
  public static void main(String[] args) {
    char c = 'a';
    System.out.println(c + 1);
    System.out.println((char) (c + 1));
    System.out.println(c + c + "" + c + c);
    c += 2;
    c++;
    int code = c;
    System.out.println(c + " " + code + " " + (c > 99) + " " + (c == 100) + " " + ('7' - '0'));
    char wrapped = 0;
    wrapped--;
    int[] counts = new int[128];
    counts[c]++;
    System.out.println((int) wrapped + " " + counts[100] + " " + Math.max(c, 'z') + " " + -c);
    String text = "a😀b";
    System.out.println(text.length() + " " + (int) text.charAt(1) + " " + text.indexOf('b'));
    System.out.println(text.substring(1, 3) + text.toCharArray().length);
    System.out.println(new StringBuilder().append(c).append(c + 1).append((char) 65));
  }
}
