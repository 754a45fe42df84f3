package language;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

public class SideEffects {
  static int calls;
  int field;

  static int next() {
    return ++calls;
  }

  SideEffects self() {
    calls += 100;
    return this;
  }

  static String poll(Iterator<String> items) {
    return items.hasNext() ? items.next() : null;
  }

  public static void main(String[] args) {
    int i = 0;
    i = i++ + ++i;
    int a, b;
    a = b = i--;
    System.out.println(i + " " + a + " " + b + " " + (a += b *= 3) + " " + a);
    int[] array = new int[4];
    i = 0;
    array[i++] = i++;
    array[i] = i = 3;
    array[next()] += next();
    array[next()]++;
    System.out.println(Arrays.toString(array) + i + calls);
    SideEffects object = new SideEffects();
    object.self().field += 2;
    System.out.println(object.self().field++ + " " + --object.field + " " + calls);
    System.out.println((object.field = 7) + object.field);
    boolean skipped = i > 5 && i++ > 0 || --i > 0;
    System.out.println(skipped + " " + (skipped ? i++ : i--) + i);
    Iterator<String> items = List.of("x", "y").iterator();
    String item;
    while ((item = poll(items)) != null) {
      System.out.println(item);
    }
    calls = 1;
    calls += next();
    System.out.println(calls + " " + (calls + next()) + " " + (next() > 0 | next() > 0) + calls);
    while (i-- > 0) {
      System.out.print(i);
    }
    System.out.println(i);
    Integer boxed = 1;
    boxed++;
    System.out.println(boxed++ + boxed);
  }
}
