package language;

public class Switches {
  enum Size {
    SMALL,
    MEDIUM,
    LARGE
  }

  static final int THREE = 3;

  static String fallThrough(int n) {
    String trail = "";
    switch (n) {
      case 0:
        trail += "0";
      case 1:
      case 2:
        trail += "2";
        if (n == 1) {
          break;
        }
        trail += "+";
      default:
        trail += "d";
      case THREE:
        trail += "3";
        break;
      case -4:
        return "early";
    }
    return trail;
  }

  static int weight(Size size) {
    return switch (size) {
      case SMALL, MEDIUM -> 1;
      case LARGE -> {
        int total = 0;
        for (int i = 0; ; i++) {
          total += i;
          if (total > 5) {
            yield total;
          }
        }
      }
    };
  }

  static String word(String text) {
    switch (text) {
      case "a", "b" -> text += "!";
      case "" -> throw new IllegalArgumentException("empty");
      default -> {}
    }
    return text;
  }

  public static void main(String[] args) {
    for (int n = -4; n < 5; n++) {
      System.out.println(n + " " + fallThrough(n));
    }
    for (Size size : Size.values()) {
      System.out.println(weight(size) + " " + switch (size) {
        case SMALL:
        case MEDIUM:
          yield "modest";
        default:
          yield "big";
      });
    }
    System.out.println(word("a") + word("c"));
    for (char c : "a1 b.c".toCharArray()) {
      switch (c) {
        case ' ':
          continue;
        case '1':
          int shared = 1;
          System.out.print(shared);
          break;
        case '.':
          shared = 2;
          for (int i = 0; i < 5; i++) {
            if (i == shared) {
              break;
            }
            System.out.print('.');
          }
          break;
        default:
          if (c == 'b') {
            continue;
          }
          if (c == 'c') {
            break;
          }
          System.out.print(c);
      }
      System.out.print('|');
    }
    System.out.println();
    try {
      word(null);
    } catch (NullPointerException e) {
      System.out.println("null string");
    }
    try {
      weight(null);
    } catch (NullPointerException e) {
      System.out.println("null enum");
    }
  }
}
