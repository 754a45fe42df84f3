package language;

import java.util.ArrayList;
import java.util.List;

public class Initialisers {
  static final int LIMIT = 2 * Later.WIDTH;
  static final List<String> LOG = new ArrayList<>();
  static final int[] SQUARES = new int[4];
  static int first = note("first", 1);

  static {
    for (int i = 0; i < SQUARES.length; i++) {
      SQUARES[i] = i * i;
    }
    note("block", 0);
  }

  static int second = note("second", first + 1);

  static int note(String what, int value) {
    LOG.add(what);
    return value;
  }

  static class Parent {
    static {
      note("parent", 0);
    }
  }

  static class Later extends Parent {
    static final int WIDTH = 21;
    static final Later INSTANCE = new Later();
    static int after = note("later", 5);
    final int seen = after;
  }

  static class Never {
    static int value = note("never", 1);
  }

  static class Assigned {
    static int value = note("assigned", 1);
  }

  public static void main(String[] args) {
    System.out.println(LOG + " " + LIMIT + " " + Later.WIDTH + " " + second + " " + SQUARES[3]);
    System.out.println(Later.INSTANCE.seen + " " + Later.after);
    Assigned.value = 9;
    System.out.println(Assigned.value + " " + LOG);
  }
}
