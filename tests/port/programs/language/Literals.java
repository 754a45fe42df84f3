package language;

public class Literals {
  static final String BLOCK =
      """
      First "line"
        indented \
      joined\tand\s
      a \\ and \""" and {braces}
      """;

  public static void main(String[] args) {
    System.out.print(BLOCK);
    System.out.println("""
        ends with a quote\"""" + args.length);
    System.out.println(0x7F + " " + 0xFFFFFFFF + " " + 017 + " " + 0b101 + " " + 1_000_000L);
    System.out.println(0x8000000000000000L + " " + -2147483648 + " " + 0xFFFFFFFFL);
    System.out.println(1e3 + " " + 1.f + " " + .1f + " " + 0x1p-2 + " " + 1d + " " + 4.9e-324);
    System.out.println("\101\u00e9\ud83d\ude00 é😀 \b\f\0".length() + " \\N{DASH} \\x41 '\"'");
    System.out.println('\'' + "" + '"' + '\\' + "{" + args.length + "}{}%s" + '\u0041');
    System.out.println("a" + (args.length == 0 ? "\"\n" : "'") + "b" + "x".replace("x", "\\"));
  }
}
