package language;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;

public class Nesting {
  private static int total = 100;
  private int count = 1;

  static class Early extends Late {
    @Override
    int value() {
      return super.value() + total;
    }
  }

  static class Late {
    int value() {
      return 5;
    }
  }

  static class Special extends Nesting {
    @Override
    String name() {
      return "special";
    }
  }

  class Inner {
    int count = 10;

    class Innermost {
      String all() {
        Nesting.this.count++;
        return count + " " + Nesting.this.count + " " + name();
      }
    }
  }

  class SubInner extends Inner {
    int sum() {
      return count + Nesting.this.count;
    }
  }

  abstract static class Counter {
    final int start;

    Counter(int start) {
      this.start = start;
    }

    abstract int next();
  }

  String name() {
    return "outer";
  }

  Counter counter(int step) {
    return new Counter(step * 2) {
      int calls;

      @Override
      int next() {
        return start + step * calls++ + count;
      }
    };
  }

  static Iterable<Integer> upTo(int end) {
    return new Iterable<>() {
      @Override
      public Iterator<Integer> iterator() {
        return new Iterator<>() {
          private int at;

          @Override
          public boolean hasNext() {
            return at < end;
          }

          @Override
          public Integer next() {
            return at++;
          }
        };
      }
    };
  }

  public static void main(String[] args) {
    System.out.println(new Early().value() + " " + new Special().name());
    Nesting outer = new Nesting();
    System.out.println(outer.new Inner().new Innermost().all());
    System.out.println(outer.new SubInner().sum());
    Counter counter = outer.counter(3);
    System.out.println(counter.next() + " " + counter.next());
    String suffix = "!";
    class Local {
      String shout(String text) {
        return text + suffix;
      }
    }
    System.out.println(new Local().shout("local"));
    List<String> words = new ArrayList<>(List.of("ccc", "a", "bb"));
    words.sort(
        new Comparator<String>() {
          @Override
          public int compare(String a, String b) {
            return a.length() - b.length();
          }
        });
    System.out.println(words);
    for (int i : upTo(3)) {
      System.out.println(i);
    }
    List<Runnable> later = new ArrayList<>();
    for (String word : words) {
      later.add(
          new Runnable() {
            @Override
            public void run() {
              System.out.println(word);
            }
          });
    }
    later.forEach(Runnable::run);
  }
}
