package traps;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class Failures {
  int field;

  static void attempt(String name, Runnable work) {
    try {
      work.run();
      System.out.println(name + ": nothing");
    } catch (ArithmeticException e) {
      System.out.println(name + ": " + e.getMessage());
    } catch (NullPointerException e) {
      System.out.println(name + ": null");
    } catch (IndexOutOfBoundsException e) {
      System.out.println(name + ": index");
    } catch (RuntimeException e) {
      System.out.println(name + ": " + e.getClass().getSimpleName());
    }
  }

  static int endless(int depth) {
    return endless(depth + 1) + 1;
  }

  public static void main(String[] args) {
    int zero = args.length, minusOne = zero - 1;
    int[] array = {1};
    List<String> list = new ArrayList<>(List.of("a"));
    Map<String, Integer> map = new HashMap<>();
    String text = null;
    Failures nobody = null;
    Boolean unknown = null;
    List<String> noList = null;
    Object number = 1;
    attempt("divide", () -> System.out.println(1 / zero));
    attempt("remainder", () -> System.out.println(1L % zero));
    attempt("past the array", () -> System.out.println(array[1]));
    attempt("before the array", () -> System.out.println(array[minusOne]));
    attempt("store before", () -> array[minusOne] = 1);
    attempt("past the list", () -> list.get(1));
    attempt("before the list", () -> list.get(minusOne));
    attempt("charAt", () -> "a".charAt(minusOne));
    attempt("substring", () -> "a".substring(0, 2));
    attempt("size", () -> System.out.println(new int[minusOne].length));
    attempt("length", () -> text.length());
    attempt("isEmpty", () -> text.isEmpty());
    attempt("equals", () -> text.equals("a"));
    attempt("field", () -> System.out.println(nobody.field));
    attempt("store", () -> nobody.field = 1);
    attempt("condition", () -> System.out.println(unknown ? 1 : 2));
    attempt("cast", () -> System.out.println((String) number));
    attempt("parse", () -> Integer.parseInt("1_0"));
    attempt("immutable", () -> List.of(1).add(2));
    attempt("exhausted", () -> List.of().iterator().next());
    attempt(
        "unboxing",
        () -> {
          int value = map.get("absent");
        });
    attempt(
        "loop",
        () -> {
          for (String each : noList) {}
        });
    try {
      System.out.println(array[2]);
    } catch (ArrayIndexOutOfBoundsException e) {
      System.out.println("caught in place");
    }
    try {
      endless(0);
    } catch (StackOverflowError e) {
      System.out.println("too deep");
    }
  }
}
