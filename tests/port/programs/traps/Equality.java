package traps;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

public class Equality {
  static class Key {
    final String name;

    Key(String name) {
      this.name = name;
    }

    @Override
    public boolean equals(Object other) {
      if (this == other) {
        return true;
      }
      return other != null && getClass() == other.getClass() && name.equals(((Key) other).name);
    }

    @Override
    public int hashCode() {
      return Objects.hash(name, 1L << 40, true);
    }
  }

  static class Plain {}

  public static void main(String[] args) {
    Key a = new Key("k"), b = new Key("k");
    System.out.println((a == b) + " " + (a != b) + " " + a.equals(b) + " " + a.equals(null) + a.hashCode());
    Map<Key, Integer> map = new HashMap<>();
    map.put(a, 1);
    map.merge(b, 1, Integer::sum);
    System.out.println(map.size() + " " + map.get(new Key("k")) + List.of(a).contains(b));
    Plain plain = new Plain();
    System.out.println(plain.equals(plain) + " " + plain.equals(new Plain()));
    List<Integer> list = new ArrayList<>(List.of(1)), same = new ArrayList<>(list);
    System.out.println((list == same) + " " + list.equals(same) + " " + list.equals(List.of(1)));
    Integer boxed = 1000;
    int primitive = 1000;
    Object one = 1, yes = true, real = 1.0;
    System.out.println((boxed == primitive) + " " + one.equals(yes) + " " + one.equals(real));
    System.out.println(Objects.equals(null, a) + " " + "k".equals(a) + " " + "k".equals(a.name));
  }
}
