package language;

import static java.lang.Math.max;

import java.util.ArrayList;
import java.util.List;

public class Names {
  private final List<String> list = new ArrayList<>();
  private int size = 2;
  int lambda = 1;
  int __hidden = 3;
  int a$b = 4;

  int size() {
    return size;
  }

  static int len(String str) {
    return -str.length();
  }

  static String print(String in, String is, String not) {
    return in + is + not;
  }

  int pass(int self, int size) {
    this.size += size;
    return self + this.size + lambda;
  }

  public static void main(String[] args) {
    Names None = new Names();
    int range = 2, max = 5, str = 1, int32 = Integer.MAX_VALUE, len = len("abc");
    for (int from = 0; from < range; from++) {
      None.list.add("" + max(from, max) + str + (int32 + from));
    }
    List<String> list = new ArrayList<>(None.list);
    System.out.println(list + " " + list.size() + len + print("a", "b", "c"));
    System.out.println(None.pass(1, 2) + " " + None.size() + None.__hidden + None.a$b);
    {
      String scoped = "text";
      System.out.println(scoped);
    }
    int scoped = 1;
    int size = None.size();
    System.out.println(scoped + size);
  }
}
