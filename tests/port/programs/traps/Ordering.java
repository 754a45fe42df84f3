package traps;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;

public class Ordering {
  public static void main(String[] args) {
    List<String> words = new ArrayList<>(List.of("\uFFFD", "😀", "b", "B", "", "ab", "a", "é"));
    for (String word : words) {
      System.out.println(word.hashCode() + " " + word.compareTo("ab") + " " + word.compareTo("\uFFFD"));
    }
    System.out.println(new TreeSet<>(words) + " " + Collections.max(words));
    System.out.println(words.stream().sorted().toList());
    Collections.sort(words);
    System.out.println(words);
    words.sort(Comparator.comparing(String::length).reversed());
    System.out.println(words + " " + words.hashCode() + " " + "polygenelubricants".hashCode());
    List<Double> numbers = new ArrayList<>(List.of(Double.NaN, 0.0, -0.0, -1.0));
    numbers.sort(null);
    System.out.println(numbers);
  }
}
