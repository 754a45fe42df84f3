package language;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

public class Loops {
  public static void main(String[] args) {
    rows:
    for (int row = 0; row < 5; row++) {
      for (int column = 0; column < 5; column++) {
        if (column > row) {
          continue rows;
        }
        if (row == 3) {
          break rows;
        }
        System.out.print(row + "" + column + " ");
      }
      System.out.print("never");
    }
    block:
    {
      if (args.length == 0) {
        break block;
      }
      System.out.print("never");
    }
    int n = 0;
    do {
      if (++n % 2 == 0) {
        continue;
      }
      System.out.print(n);
    } while (n < 6);
    for (int i = 0, j = 10; i < j; i += 2, j--) {
      if (i == 2) {
        continue;
      }
      System.out.print(" " + i + ":" + j);
    }
    for (int i = 0; i < 6; i++) {
      if (i == 1) {
        i += 2;
      }
      System.out.print(i);
    }
    System.out.println();
    List<Integer> growing = new ArrayList<>(List.of(3));
    for (int i = 0; i < growing.size(); i++) {
      if (growing.get(i) > 0) {
        growing.add(growing.get(i) - 1);
      }
    }
    for (Iterator<Integer> each = growing.iterator(); each.hasNext(); ) {
      if (each.next() == 2) {
        each.remove();
      }
    }
    System.out.println(growing);
    int last;
    for (last = 10; last >= 0; last -= 3) {}
    System.out.println(last);
    outer:
    while (true) {
      switch (n--) {
        case 3:
          break outer;
        case 5:
          continue outer;
        default:
          try {
            continue;
          } finally {
            System.out.print("f" + n);
          }
      }
    }
    for (char c = 'a'; c <= 'c'; c++) {
      System.out.print(c);
    }
    for (double x = 0; x < 1; x += 0.5) {
      System.out.print(" " + x);
    }
    for (int i = Integer.MAX_VALUE - 1; i > 0; i++) {
      System.out.print(" " + i);
    }
    for (long wide : new int[] {1, 2}) {
      System.out.print(" " + (wide << 40));
    }
    System.out.println();
  }
}
