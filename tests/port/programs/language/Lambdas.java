package language;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

public class Lambdas {
  interface Step {
    int take(int from);

    default Step twice() {
      return from -> take(take(from));
    }
  }

  static class Speaker {
    String speak() {
      return "base";
    }
  }

  static class Parrot extends Speaker {
    int calls;

    @Override
    String speak() {
      return "parrot";
    }

    Supplier<String> inherited() {
      return () -> super.speak() + ++calls;
    }

    Supplier<String> referred() {
      return super::speak;
    }
  }

  static final Function<Integer, Integer> DOUBLE = n -> n * 2;
  private final Predicate<String> isLong = s -> s.length() > limit();

  int limit() {
    return 2;
  }

  public static void main(String[] args) {
    List<IntSupplier> captured = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      int square = i * i;
      captured.add(() -> square);
      captured.add(
          () -> {
            int local = square;
            local++;
            return local;
          });
    }
    System.out.println(captured.stream().map(IntSupplier::getAsInt).collect(Collectors.toList()));
    Step next = n -> n + 1;
    System.out.println(next.twice().twice().take(0));
    Function<Integer, Function<Integer, Integer>> add = a -> b -> a + b;
    System.out.println(add.apply(1).andThen(DOUBLE).apply(2));
    Function<Speaker, String> unbound = Speaker::speak;
    Speaker speaker = new Parrot();
    Supplier<String> bound = speaker::speak;
    speaker = new Speaker();
    System.out.println(unbound.apply(new Parrot()) + bound.get() + speaker.speak());
    System.out.println(new Parrot().inherited().get() + new Parrot().referred().get());
    Supplier<List<String>> fresh = ArrayList::new;
    IntFunction<int[]> array = int[]::new;
    BiFunction<String, Integer, Character> at = String::charAt;
    System.out.println(fresh.get() + " " + array.apply(2).length + at.apply("xyz", 1));
    int[] total = {0};
    List.of(1, 2, 3).forEach(n -> total[0] += n);
    List.of("a", "bcd").stream().filter(new Lambdas().isLong).forEach(System.out::println);
    System.out.println(total[0]);
    Function<Integer, Double> widened = Math::sqrt;
    System.out.println(widened.apply(4));
  }
}
