package library;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkElementIndex;
import static com.google.common.base.Preconditions.checkNotNull;
import static com.google.common.base.Preconditions.checkState;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.base.Ascii;
import com.google.common.base.CaseFormat;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import com.google.common.base.Verify;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Sets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

public class Guava {
  static void attempt(Runnable action) {
    try {
      action.run();
      System.out.println("done");
    } catch (RuntimeException e) {
      System.out.println(e);
    }
  }

  static void checks() {
    attempt(() -> checkArgument(false));
    attempt(() -> checkArgument(false, "%s and %s", true, 0.1f));
    attempt(() -> checkArgument(false, "%s", 1, null, List.of(2)));
    attempt(() -> checkState(false, "%s %s %d", 'c'));
    attempt(() -> checkState(true, "never"));
    attempt(() -> checkNotNull(null, 7));
    attempt(() -> checkElementIndex(3, 3));
    attempt(() -> Verify.verify(false, "a %s", "b"));
    attempt(() -> Verify.verifyNotNull(null));
    attempt(() -> Iterables.getOnlyElement(List.of(1, 2)));
    attempt(() -> ImmutableMap.builder().put("k", 1).put("k", 2).buildOrThrow());
    attempt(() -> { throw new IllegalStateException(new java.io.IOException("inner")); });
  }

  static void immutables() {
    ImmutableList<String> list = ImmutableList.<String>builder().add("bb").add("a", "cc").addAll(List.of("a")).build();
    System.out.println(list + " " + list.reverse() + list.subList(1, 2).get(0) + list.hashCode());
    System.out.println(ImmutableList.sortedCopyOf(Comparator.reverseOrder(), list) + " " + list.indexOf("cc"));
    ImmutableSet<String> set = list.stream().collect(toImmutableSet());
    System.out.println(set + " " + set.asList().get(2) + set.equals(ImmutableSet.of("a", "cc", "bb")));
    ImmutableMap<String, Integer> map = set.stream().collect(toImmutableMap(s -> s, String::length));
    System.out.println(map + " " + map.keySet().asList() + map.values().stream().collect(toImmutableList()));
    System.out.println(ImmutableMap.copyOf(map).get("x") + " " + Maps.transformValues(map, n -> n * 1.5));
    System.out.println(ImmutableSet.of(list).contains(ImmutableList.copyOf(list.toArray(new String[0]))));
    System.out.println(Maps.uniqueIndex(set, s -> s.charAt(0)) + " " + Multimaps.index(list, String::length));
    try {
      list.add("x");
    } catch (UnsupportedOperationException e) {
      System.out.println("read-only");
    }
  }

  static void views() {
    Set<Integer> left = new LinkedHashSet<>(List.of(3, 1, 2));
    Set<Integer> right = ImmutableSet.of(2, 5);
    Sets.SetView<Integer> difference = Sets.difference(left, right);
    Set<Integer> copy = difference.immutableCopy();
    left.add(4);
    System.out.println(difference + " " + copy + Sets.union(left, right) + Sets.intersection(left, right));
    List<Integer> list = Lists.newArrayList(1, 2, 3, 4, 5);
    System.out.println(Lists.reverse(list) + " " + Lists.partition(list, 2) + Lists.transform(list, n -> -n));
    System.out.println(Iterables.getLast(left) + " " + Iterables.concat(Iterables.skip(list, 4), right));
    System.out.println(Iterables.filter(list, n -> n > 3) + " " + Iterables.getFirst(List.of(), "none"));
    ListMultimap<String, Integer> multimap = ArrayListMultimap.create();
    List<Integer> live = multimap.get("a");
    System.out.println(multimap.containsKey("a") + " " + multimap.put("a", 1) + multimap.putAll("a", list));
    multimap.remove("a", 2);
    System.out.println(live + " " + multimap + multimap.size() + multimap.removeAll("a") + multimap.isEmpty());
    System.out.println(ImmutableSetMultimap.builder().put("b", 1).put("a", 2).put("b", 1).build().entries());
  }

  static void texts() {
    System.out.println(Joiner.on(", ").skipNulls().join(Arrays.asList(1.0, null, true)));
    System.out.println(Joiner.on('/').useForNull("?").join("a", null, 3));
    System.out.println(Joiner.on("&").withKeyValueSeparator("=").join(ImmutableMap.of("a", 1, "b", 2)));
    for (String s : List.of("", " a,, b ,c,", ",, x , y")) {
      Splitter splitter = Splitter.on(',');
      System.out.println(splitter.splitToList(s) + " " + splitter.trimResults().omitEmptyStrings().split(s));
      System.out.println(splitter.limit(2).splitToList(s) + " " + splitter.omitEmptyStrings().trimResults().limit(2).split(s));
    }
    System.out.println(Strings.padStart("7", 3, '0') + Strings.nullToEmpty(null) + Ascii.toUpperCase("aß"));
    CaseFormat[] formats = {
      CaseFormat.LOWER_HYPHEN, CaseFormat.LOWER_UNDERSCORE, CaseFormat.UPPER_UNDERSCORE, CaseFormat.LOWER_CAMEL,
      CaseFormat.UPPER_CAMEL
    };
    for (CaseFormat from : formats) {
      for (CaseFormat to : formats) {
        for (String name : List.of("", "foo_bar2", "FOO_BAR", "fooURL", "FooBar", "foo-Bar", "_a__b")) {
          System.out.print(from.to(to, name) + " ");
        }
        System.out.println();
      }
    }
  }

  public static void main(String[] args) {
    checks();
    immutables();
    views();
    texts();
    Supplier<String> once = Suppliers.memoize(() -> { System.out.println("computed"); return "v"; });
    System.out.println(once.get() + once.get());
  }
}
