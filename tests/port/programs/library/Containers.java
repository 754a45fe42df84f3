package library;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

public class Containers {
  enum Size { SMALL, MEDIUM, LARGE }

  static void attempt(Runnable action) {
    try {
      action.run();
      System.out.println("done");
    } catch (IndexOutOfBoundsException e) {
      System.out.println("out of range");
    } catch (RuntimeException e) {
      System.out.println(e.getClass().getName());
    }
  }

  static void list(List<Integer> items) {
    System.out.println(items.add(5) + " " + items.addAll(List.of(1, 7, 1, 9)));
    items.add(1, 8);
    items.set(0, 4);
    System.out.println(items.remove(1) + " " + items.remove(Integer.valueOf(7)) + " " + items.set(1, 2));
    System.out.println(items + " " + items.indexOf(1) + items.lastIndexOf(3) + " " + items.hashCode());
    items.subList(1, 3).add(6);
    items.subList(0, 1).clear();
    items.sort(Comparator.reverseOrder());
    items.replaceAll(n -> n * 2);
    Collections.swap(items, 0, 1);
    Collections.reverse(items);
    System.out.println(items + " " + items.equals(List.of(2, 4, 18, 12)) + Collections.max(items));
    attempt(() -> items.get(-1));
    attempt(() -> items.add(9, 0));
    attempt(() -> items.remove(-1));
    attempt(() -> Collections.unmodifiableList(items).add(1));
  }

  static void collection(Collection<String> items) {
    items.clear();
    Collections.addAll(items, "b", "a", "d", "c", "e");
    System.out.println(items.add("a") + " " + items.remove("d") + items.remove("x") + items.size());
    for (Iterator<String> each = items.iterator(); each.hasNext(); ) {
      if (each.next().compareTo("b") <= 0) {
        each.remove();
      }
    }
    items.addAll(List.of("f", "g", "h"));
    System.out.println(items.removeIf("c"::equals) + " " + items.removeAll(Set.of("f")));
    System.out.println(items.retainAll(List.of("e", "g")) + " " + items.containsAll(List.of("e")));
    System.out.println(items.stream().sorted().toList() + " " + items.isEmpty() + items.contains("g"));
  }

  static void map(Map<String, Integer> map) {
    System.out.println(map.put("b", 1) + " " + map.put("b", 2) + map.putIfAbsent("a", 3) + map.get("x"));
    map.putAll(Map.of("c", 4));
    map.merge("a", 10, Integer::sum);
    map.computeIfAbsent("dd", String::length);
    map.compute("c", (key, value) -> null);
    map.put("e", 5);
    System.out.println(map.remove("x") + " " + map.remove("b", 9) + map.getOrDefault("x", -1) + map.size());
    map.keySet().remove("e");
    map.values().removeIf(value -> value > 12);
    for (Map.Entry<String, Integer> entry : map.entrySet()) {
      entry.setValue(entry.getValue() + entry.getKey().length());
    }
    System.out.println(new TreeMap<>(map) + " " + map.hashCode() + map.equals(Map.of("b", 3, "dd", 4)));
    attempt(() -> Collections.unmodifiableMap(map).put("k", 1));
    attempt(() -> System.out.println(map.get("x") + 1));
  }

  static void sorted() {
    TreeMap<String, Integer> map = new TreeMap<>();
    for (String key : List.of("\uffff", "m", "😀", "c", "x")) {
      map.put(key, map.size());
    }
    System.out.println(map + map.firstKey() + map.floorKey("d") + map.higherEntry("m") + map.lowerKey("c"));
    SortedMap<String, Integer> head = map.headMap("x");
    map.put("a", 9);
    head.remove("c");
    System.out.println(head + " " + head.lastKey() + map.subMap("b", "y") + map.pollFirstEntry() + map.size());
    attempt(() -> head.put("z", 0));
    TreeSet<String> set = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    set.addAll(List.of("b", "A", "a", "C"));
    System.out.println(set + " " + set.contains("c") + set.ceiling("B") + set.tailSet("b") + set.pollLast());
    attempt(() -> new TreeSet<Integer>().first());
    Map<Size, String> sizes = new EnumMap<>(Size.class);
    sizes.put(Size.LARGE, "l");
    sizes.put(Size.SMALL, "s");
    System.out.println(sizes + " " + EnumSet.of(Size.LARGE, Size.MEDIUM) + EnumSet.allOf(Size.class));
    Set<Double> zeros = new HashSet<>(List.of(0.0, -0.0, Double.NaN, 0.0 / 0));
    System.out.println(zeros.size() + " " + Arrays.asList(0.0).contains(-0.0));
  }

  static void deque(Deque<Integer> deque) {
    deque.push(1);
    deque.addLast(2);
    deque.offerFirst(3);
    deque.add(4);
    deque.offer(5);
    System.out.println(deque + " " + deque.pop() + deque.peekLast() + deque.removeLast() + deque.remove());
    System.out.println(deque.remove(4) + " " + deque.element() + deque.poll() + deque.poll() + deque.peek());
    attempt(deque::pop);
  }

  static void arrays() {
    int[] numbers = {3, -1, 2};
    int[] longer = Arrays.copyOf(numbers, 5);
    Arrays.sort(longer);
    System.arraycopy(longer, 0, longer, 1, 3);
    Arrays.fill(numbers, 1, 3, 7);
    System.out.println(Arrays.toString(longer) + Arrays.toString(numbers) + Arrays.binarySearch(longer, 1));
    byte[] bytes = {5, -3, 0};
    Arrays.sort(bytes);
    System.out.println(Arrays.toString(Arrays.copyOfRange(bytes, 0, 4)) + Arrays.hashCode(bytes));
    String[] words = {"b", "a"};
    Arrays.asList(words).set(0, "c");
    System.out.println(Arrays.toString(Arrays.copyOf(words, 3)) + Arrays.equals(words, new String[] {"c", "a"}));
    System.out.println(Arrays.toString(new float[] {0.1f}) + Arrays.hashCode(new long[] {-1}));
    System.out.println(Arrays.stream(numbers).sum() + " " + numbers.equals(numbers.clone()));
    attempt(() -> System.arraycopy(numbers, 2, longer, 0, 2));
  }

  static void streams() {
    Predicate<String> isShort = s -> s.length() < 2;
    Function<String, Integer> length = String::length;
    Comparator<String> byLength = (a, b) -> a.length() - b.length();
    System.out.println(Stream.of("bb", "a", "ab").filter(isShort.negate()).sorted(byLength.thenComparing(s -> s)).toList());
    TreeMap<String, Integer> doubled =
        Stream.of("bb", "a").collect(Collectors.toMap(Function.identity(), length.andThen(n -> n * 2), Integer::sum, TreeMap::new));
    System.out.println(doubled);
    System.out.println(IntStream.range(0, 5).boxed().collect(Collectors.toCollection(ArrayDeque::new)).peekLast());
    System.out.println(Stream.of(List.of(1, 2)).count() + " " + Stream.of("x").findFirst().map(length).orElse(0));
  }

  public static void main(String[] args) {
    list(new ArrayList<>());
    list(new LinkedList<>());
    list(Stream.<Integer>empty().collect(Collectors.toList()));
    collection(new ArrayList<>());
    collection(new LinkedList<>());
    collection(new HashSet<>());
    collection(new LinkedHashSet<>());
    collection(new TreeSet<>());
    collection(new ArrayDeque<>());
    collection(new PriorityQueue<>());
    map(new HashMap<>());
    map(new LinkedHashMap<>());
    map(new TreeMap<>(Comparator.reverseOrder()));
    map(new ConcurrentHashMap<>());
    sorted();
    deque(new ArrayDeque<>());
    deque(new LinkedList<>());
    Queue<String> queue = new PriorityQueue<>(Comparator.comparing(String::length));
    queue.addAll(List.of("ccc", "a", "bb"));
    System.out.println(queue.poll() + queue.peek() + queue.size());
    arrays();
    streams();
    attempt(() -> List.of(1).add(2));
    attempt(() -> Set.of(1, 1));
    attempt(() -> Map.of(1, 2).clear());
  }
}
