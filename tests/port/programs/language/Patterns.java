package language;

import java.util.List;

public class Patterns {
  static String describe(Object value) {
    if (value instanceof String text && !text.isEmpty()) {
      return "text " + text.length();
    } else if (value instanceof Boolean flag) {
      return "flag " + !flag;
    } else if (value instanceof Integer number) {
      return "number " + number / 2;
    } else if (value instanceof Double) {
      return "double " + (Double) value / 2;
    }
    if (!(value instanceof List<?> list)) {
      return "other " + value;
    }
    return "list " + list.size();
  }

  public static void main(String[] args) {
    for (Object value : new Object[] {"abc", "", true, -7, 7.0, List.of(1), null}) {
      System.out.println(describe(value));
    }
    Object flag = false;
    System.out.println((flag instanceof Integer) + " " + (flag instanceof Number));
  }
}
