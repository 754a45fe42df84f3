package language;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

public class Generics {
  static class Box<T> {
    private final T content;

    Box(T content) {
      this.content = content;
    }

    T get() {
      return content;
    }

    <R> Box<R> map(Function<? super T, ? extends R> function) {
      return new Box<>(function.apply(content));
    }
  }

  interface Visitor<R, A> {
    R visit(A argument);
  }

  static class Length implements Visitor<Integer, String> {
    @Override
    public Integer visit(String argument) {
      return argument.length();
    }

    public Integer visit(int number) {
      return -number;
    }
  }

  abstract static class Chain<S extends Chain<S>> {
    final List<String> steps = new ArrayList<>();

    @SuppressWarnings("unchecked")
    S step(String name) {
      steps.add(name);
      return (S) this;
    }
  }

  static class Recipe extends Chain<Recipe> {
    String done() {
      return String.join(">", steps);
    }
  }

  static <T extends Comparable<T>> T largest(List<? extends T> items) {
    T best = items.get(0);
    for (T item : items) {
      if (item.compareTo(best) > 0) {
        best = item;
      }
    }
    return best;
  }

  static double sum(List<? extends Number> numbers) {
    double sum = 0;
    for (Number number : numbers) {
      sum += number.doubleValue();
    }
    return sum;
  }

  static class Outer<A> {
    interface Sink<S> {}

    class Inner<B> implements Sink<A> {}
  }

  public static void main(String[] args) {
    System.out.println(new Outer<String>().new Inner<Integer>() instanceof Outer.Sink);
    System.out.println(new Box<>("four").map(String::length).map(n -> n / 3).get());
    Visitor<Integer, String> visitor = new Length();
    System.out.println(visitor.visit("abc") + " " + new Length().visit(3));
    System.out.println(new Recipe().step("mix").step("bake").done());
    System.out.println(largest(List.of(3, 9, 2)) + " " + Generics.<String>largest(List.of("b", "a")));
    System.out.println(sum(List.of(1, 2.5, 3L)));
    var inferred = new Box<>(true);
    System.out.println("" + inferred.get());
  }
}
