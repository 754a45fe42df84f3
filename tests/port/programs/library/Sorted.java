package library;

import static com.google.common.collect.ImmutableBiMap.toImmutableBiMap;
import static com.google.common.collect.ImmutableSortedMap.toImmutableSortedMap;
import static com.google.common.collect.ImmutableSortedSet.toImmutableSortedSet;

import com.google.common.collect.BiMap;
import com.google.common.collect.ImmutableBiMap;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Ordering;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Random;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;

public class Sorted {
  static final Random RANDOM = new Random(7);
  static final Comparator<String> BY_LENGTH = Comparator.comparing(String::length);
  static final List<String> WORDS = List.of("pear", "fig", "plum", "banana", "kiwi");

  static void show(Supplier<Object> value) {
    try {
      System.out.println(value.get());
    } catch (IllegalArgumentException e) {
      System.out.println(e);
    } catch (RuntimeException e) {
      System.out.println(e.getClass().getSimpleName());
    }
  }

  static int key() {
    return RANDOM.nextInt(14);
  }

  static NavigableSet<Integer> viewOf(NavigableSet<Integer> set) {
    for (int depth = RANDOM.nextInt(4); depth > 0; depth--) {
      set = switch (RANDOM.nextInt(4)) {
        case 0 -> set.headSet(key(), RANDOM.nextBoolean());
        case 1 -> set.tailSet(key(), RANDOM.nextBoolean());
        case 2 -> set.subSet(key(), RANDOM.nextBoolean(), key(), RANDOM.nextBoolean());
        default -> set.descendingSet();
      };
    }
    return set;
  }

  static NavigableMap<Integer, String> viewOf(NavigableMap<Integer, String> map) {
    for (int depth = RANDOM.nextInt(4); depth > 0; depth--) {
      map = switch (RANDOM.nextInt(4)) {
        case 0 -> map.headMap(key(), RANDOM.nextBoolean());
        case 1 -> map.tailMap(key(), RANDOM.nextBoolean());
        case 2 -> map.subMap(key(), RANDOM.nextBoolean(), key(), RANDOM.nextBoolean());
        default -> map.descendingMap();
      };
    }
    return map;
  }

  static Object use(NavigableSet<Integer> set) {
    System.out.print(set + " " + set.size() + " ");
    return switch (RANDOM.nextInt(11)) {
      case 0 -> set.lower(key()) + " " + set.floor(key());
      case 1 -> set.ceiling(key()) + " " + set.higher(key());
      case 2 -> set.first() + " " + set.last();
      case 3 -> set.pollFirst() + " " + set.pollLast();
      case 4 -> set.contains(key()) + " " + set.remove(key());
      case 5 -> set.subSet(key(), key());
      case 6 -> set.descendingIterator().next();
      case 7 -> ImmutableSortedSet.copyOfSorted(set) + " " + new TreeSet<>(set);
      default -> set.add(key());
    };
  }

  static Object use(NavigableMap<Integer, String> map) {
    System.out.print(map + " " + map.values() + " ");
    return switch (RANDOM.nextInt(13)) {
      case 0 -> map.lowerEntry(key()) + " " + map.floorKey(key());
      case 1 -> map.ceilingEntry(key()) + " " + map.higherKey(key());
      case 2 -> map.firstKey() + " " + map.lastEntry();
      case 3 -> map.pollFirstEntry() + " " + map.pollLastEntry();
      case 4 -> map.get(key()) + " " + map.remove(key());
      case 5 -> map.subMap(key(), key());
      case 6 -> use(map.navigableKeySet());
      case 7 -> use(map.descendingKeySet());
      case 8 -> ImmutableSortedMap.copyOfSorted(map) + " " + new TreeMap<>(map);
      default -> map.put(key(), "v" + key());
    };
  }

  static void randomUses() {
    for (int round = 0; round < 40; round++) {
      Comparator<Integer> order = round % 2 == 0 ? null : Comparator.reverseOrder();
      TreeSet<Integer> set = new TreeSet<>(order);
      TreeMap<Integer, String> map = new TreeMap<>(order);
      for (int i = 0; i < 9; i++) {
        set.add(key());
        map.put(key(), "v" + i);
      }
      ImmutableSortedSet<Integer> fixedSet = ImmutableSortedSet.copyOfSorted(set);
      ImmutableSortedMap<Integer, String> fixedMap = ImmutableSortedMap.copyOfSorted(map);
      for (int i = 0; i < 20; i++) {
        show(() -> use(viewOf(set)));
        show(() -> use(viewOf(map)));
        show(() -> use(viewOf(fixedSet)));
        show(() -> use(viewOf(fixedMap)));
      }
      show(() -> { viewOf(set).clear(); return set; });
      show(() -> { viewOf(map).clear(); return map; });
    }
  }

  static void sortedSets() {
    ImmutableSortedSet<String> set = ImmutableSortedSet.copyOf(WORDS);
    SortedSet<String> plain = set;
    System.out.println(set.asList() + " " + set.hashCode() + plain.headSet("kiwi"));
    System.out.println(set.equals(ImmutableSet.copyOf(WORDS)) + " " + ImmutableSet.copyOf(WORDS).equals(set));
    System.out.println(set.contains(null) + " " + set.contains(1) + set.comparator().compare("a", "c"));
    Object unknown = set;
    System.out.println((unknown instanceof SortedSet) + " " + (unknown instanceof ImmutableSet) + (unknown instanceof TreeSet));
    show(() -> ImmutableSortedSet.of(2.0, -0.0, Double.NaN, 0.0, 2.0));
    show(() -> ImmutableSortedSet.copyOf(BY_LENGTH, WORDS).contains("abc"));
    show(() -> ImmutableSortedSet.copyOf(BY_LENGTH, WORDS.iterator()));
    show(() -> ImmutableSortedSet.copyOf(new String[] {"b", "a"}));
    show(() -> ImmutableSortedSet.<String>naturalOrder().add("b", "a").addAll(WORDS).build().first());
    show(() -> ImmutableSortedSet.<String>reverseOrder().addAll(WORDS).build());
    show(() -> ImmutableSortedSet.orderedBy(BY_LENGTH).addAll(WORDS).build());
    show(() -> new ImmutableSortedSet.Builder<>(BY_LENGTH).add("b").add("a").build());
    show(() -> WORDS.stream().collect(toImmutableSortedSet(BY_LENGTH.reversed())));
    show(() -> ImmutableSortedSet.copyOf(Arrays.asList("a", null)));
    show(() -> set.headSet(null));
    show(() -> new TreeSet<>(WORDS).headSet(null));
    TreeSet<String> tree = new TreeSet<>(WORDS);
    for (Iterator<String> words = tree.descendingIterator(); words.hasNext(); ) {
      if (words.next().startsWith("p")) words.remove();
    }
    System.out.println(tree);
  }

  static void sortedMaps() {
    ImmutableSortedMap<String, Integer> map = ImmutableSortedMap.of("b", 1, "c", 2, "a", 3);
    SortedMap<String, Integer> plain = map;
    System.out.println(map.keySet().last() + map.values().asList() + map.entrySet() + plain.tailMap("b"));
    System.out.println(map.get(null) + " " + map.containsKey(1) + map.getOrDefault("x", 0) + map.hashCode());
    System.out.println(map.equals(Map.of("a", 3, "b", 1, "c", 2)) + " " + ImmutableMap.copyOf(map));
    show(() -> ImmutableSortedMap.of("b", 1, "a", 2, "b", 3));
    show(() -> ImmutableSortedMap.copyOf(map, Comparator.reverseOrder()));
    show(() -> ImmutableSortedMap.copyOf(map, BY_LENGTH));
    show(() -> ImmutableSortedMap.copyOf(map.descendingMap().entrySet()));
    show(() -> ImmutableSortedMap.<String, Integer>naturalOrder().put("z", 0).putAll(map).buildOrThrow().lastKey());
    show(() -> ImmutableSortedMap.<String, Integer>reverseOrder().putAll(map).build());
    show(() -> ImmutableSortedMap.<String, Integer>orderedBy(BY_LENGTH).put("b", 1).put("a", 2).build());
    show(() -> new ImmutableSortedMap.Builder<String, Integer>(BY_LENGTH).put("b", null));
    ImmutableSortedMap.Builder<String, Integer> partial = ImmutableSortedMap.naturalOrder();
    Map<String, Integer> withNull = new TreeMap<>(map);
    withNull.put("b", null);
    show(() -> partial.putAll(withNull));
    show(() -> partial.build());
    show(() -> partial.buildKeepingLast());
    show(() -> WORDS.stream().collect(toImmutableSortedMap(Ordering.natural(), w -> w, String::length)));
    show(() -> WORDS.stream().collect(toImmutableSortedMap(BY_LENGTH, w -> w, w -> 1)));
    show(() -> WORDS.stream().collect(toImmutableSortedMap(BY_LENGTH, w -> w, w -> 1, Integer::sum)));
  }

  static void twoWayMaps() {
    BiMap<String, Integer> map = ImmutableBiMap.of("b", 1, "a", 2);
    System.out.println(map + " " + map.inverse() + map.inverse().get(2) + (map.inverse().inverse() == map));
    System.out.println(map.values().equals(ImmutableSet.of(2, 1)) + " " + map.containsValue(3) + map.hashCode());
    show(() -> ImmutableBiMap.<String, Integer>builder().putAll(map).put("c", 3).buildOrThrow().inverse());
    show(() -> ImmutableBiMap.<String, Integer>builderWithExpectedSize(1).put("c", 3).build());
    show(() -> new ImmutableBiMap.Builder<Double, Double>().put(0.0, -0.0).put(-0.0, 0.0).build().inverse());
    show(() -> ImmutableBiMap.copyOf(ImmutableMap.of("a", 1, "b", 1)));
    show(() -> WORDS.stream().collect(toImmutableBiMap(w -> w, String::toUpperCase)).inverse());
    show(() -> map.put("c", 3));
    show(() -> ImmutableBiMap.builder().put(1, 2).buildKeepingLast());
    for (int i = 0; i < 40; i++) {
      show(() -> ImmutableBiMap.of(key(), key(), key(), key(), key(), key(), key(), key()));
    }
  }

  static void orderings() {
    Ordering<String> natural = Ordering.natural();
    System.out.println(natural.reverse().immutableSortedCopy(WORDS) + " " + natural.compare("a", "d"));
    System.out.println(Ordering.from(BY_LENGTH).thenComparing(natural).compare("pear", "kiwi"));
    System.out.println(Ordering.<Integer>natural().onResultOf(String::length).immutableSortedCopy(WORDS));
    System.out.println(natural.nullsFirst().compare(null, "a") + " " + natural.nullsLast().compare(null, "a"));
  }

  public static void main(String[] args) {
    sortedSets();
    sortedMaps();
    twoWayMaps();
    orderings();
    randomUses();
  }
}
