package language;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

public class Records {
  record Point(int x, int y) implements Comparable<Point> {
    static final Point ORIGIN = new Point(0, 0);

    Point(int both) {
      this(both, both);
    }

    Point plus(Point other) {
      return new Point(x + other.x, y + other.y());
    }

    @Override
    public int compareTo(Point other) {
      return Integer.compare(x, other.x);
    }
  }

  record Range(long low, long high) {
    Range {
      if (low > high) {
        throw new IllegalArgumentException(low + " > " + high);
      }
      high = Math.min(high, 100);
    }
  }

  record Pair<A, B>(A first, B second) {}

  record Mixed(String name, double d, float f, boolean b, char c, List<String> tags) {
    @Override
    public String name() {
      return name == null ? "none" : name;
    }
  }

  record Empty() {}

  public static void main(String[] args) {
    Point point = Point.ORIGIN.plus(new Point(2));
    System.out.println(point + " " + point.equals(new Point(2, 2)) + (point == new Point(2, 2)));
    Set<Point> points = new HashSet<>(List.of(point, new Point(2), new Point(1)));
    System.out.println(points.size() + " " + new TreeSet<>(points));
    System.out.println(new Range(1, 500));
    try {
      new Range(2, 1);
    } catch (IllegalArgumentException e) {
      System.out.println(e.getMessage());
    }
    System.out.println(new Pair<>("a", new Pair<>(true, null)));
    Mixed mixed = new Mixed(null, Double.NaN, 0.1f, true, 'c', List.of("t"));
    System.out.println(mixed + mixed.name());
    System.out.println(mixed.equals(new Mixed(null, Double.NaN, 0.1f, true, 'c', List.of("t"))));
    record Local(String text) {}
    System.out.println(new Local("l") + " " + new Empty() + new Empty().equals(new Empty()));
  }
}
