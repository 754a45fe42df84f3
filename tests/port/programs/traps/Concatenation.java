package traps;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

public class Concatenation {
  static class Counting {
    int calls;

    @Override
    public String toString() {
      return "call " + ++calls;
    }
  }

  static String orNull(boolean present) {
    return present ? "here" : null;
  }

  public static String shown(String text, Integer number) {
    return text + "/" + number;
  }

  public static void main(String[] args) {
    boolean yes = args.length == 0;
    int one = 1;
    String none = null;
    Object boxed = yes;
    System.out.println("" + yes + !yes + none + boxed + orNull(false) + shown(null, null));
    System.out.println(one + 2 + "" + one + 2 + (one + 2) + 'c' + 1.0 * one + 2f * one + 3L);
    none += none;
    none += yes;
    none += 1 + one;
    System.out.println(none);
    System.out.println(yes);
    System.out.println(orNull(false));
    Map<String, List<Object>> map = new LinkedHashMap<>();
    map.put("k", new ArrayList<>(Arrays.asList("s", true, null, 1.0, 'c')));
    System.out.println(map + " " + map.entrySet() + map.keySet() + map.values() + map.get("absent"));
    System.out.println(Optional.of(yes) + " " + Optional.empty() + String.valueOf(boxed));
    Counting counting = new Counting();
    System.out.println(counting + ", " + List.of(counting));
    String[] unset = new String[1];
    System.out.println("item " + unset[0]);
  }
}
