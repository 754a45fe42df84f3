package traps;

import com.google.protobuf.FloatValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A float keeps its few digits where its static type is lost. */
public class BoxedFloats {
  static void show(Object value) {
    System.out.println(value);
  }

  public static void main(String[] args) {
    show(0.1f + 0.2f);
    show(FloatValue.of(0.1f).getValue());
    List<Float> weights = new ArrayList<>();
    weights.add(0.1f);
    weights.add(1f / 3);
    show(weights + " " + weights.hashCode() + " " + weights.contains(0.1f));
    show(weights.stream().map(weight -> weight * 2).toList());
    show(FloatValue.of(weights.get(1)));
    Map<String, Float> sums = new TreeMap<>(Map.of("a", 2.2f));
    sums.merge("a", 1.1f, Float::sum);
    show(sums + " " + Optional.of(0.7f) + Arrays.toString(new Object[] {0.3f, 0.3}));
    Set<Double> zeros = new LinkedHashSet<>(List.of(-0.0, 0.0, -0.0));
    for (double zero : zeros) {
      show(zero + " " + (zero == 0) + " " + Math.signum(zero) + " " + 1 / zero);
    }
    show(zeros + " " + Stream.of(-0.0, 0.0, -0.0).distinct().toList());
    Float none = null;
    show(none);
    System.out.printf("%s %.2f %5s %5s%n", 0.1f, 0.125f, weights.get(0), none);
  }
}
