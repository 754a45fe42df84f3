package language;

import java.util.Map;

public class Qualifiers {
  static final class Fluent {
    static final Fluent ONE = new Fluent();
    static String text = "";

    static Fluent with(String part) {
      text += part;
      return ONE;
    }
  }

  record Pair(String getKey, Integer getValue) implements Map.Entry<String, Integer> {
    @Override
    public Integer setValue(Integer value) {
      throw new UnsupportedOperationException();
    }
  }

  public static void main(String[] args) {
    Fluent.with("a").with("b").with("c");
    System.out.println(Fluent.text);
    for (Object each : new Object[] {new Pair("k", 1), Map.entry("j", 2), "other"}) {
      System.out.println(each instanceof Map.Entry<?, ?> entry ? entry.getKey() : "none");
    }
  }
}
