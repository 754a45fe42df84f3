package language;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

public class Overloads {
  static String of(int value) {
    return "int " + value;
  }

  static String of(long value) {
    return "long " + value;
  }

  static String of(double value) {
    return "double " + value;
  }

  static String of(char value) {
    return "char " + value;
  }

  static String of(Integer value) {
    return "Integer " + value;
  }

  static String of(String value) {
    return "String " + value;
  }

  static String of(Object value) {
    return "Object " + value;
  }

  static class Animal {
    final String made;

    Animal() {
      this("nameless");
    }

    Animal(String name) {
      this(name, 4);
    }

    Animal(int legs) {
      made = legs + " legs";
    }

    Animal(String name, int legs) {
      made = name + " on " + legs;
    }

    String meet(Animal other) {
      return "animal meets animal";
    }

    String meet(Dog other) {
      return "animal meets dog";
    }
  }

  static class Dog extends Animal {
    Dog() {
      super(3);
    }

    Dog(String name) {
      super(name);
    }

    @Override
    String meet(Dog other) {
      return "dog meets dog";
    }

    String meet(String other) {
      return "dog meets " + other;
    }
  }

  public static void main(String[] args) {
    byte small = 1;
    Object text = "text";
    System.out.println(of(small) + ", " + of(1L) + ", " + of(1f) + ", " + of('c') + ", " + of('c' + 1));
    System.out.println(of(Integer.valueOf(1)) + ", " + of(text) + ", " + of("s") + ", " + of(true));
    System.out.println(of((String) null));
    Animal dog = new Dog();
    System.out.println(new Animal().made + ", " + dog.made + ", " + new Dog("Rex").made);
    System.out.println(dog.meet(dog) + ", " + dog.meet(new Dog()) + ", " + new Dog().meet("cat"));
    Function<String, String> byString = Overloads::of;
    Function<Integer, Animal> byLegs = Animal::new;
    System.out.println(byString.apply("ref") + ", " + byLegs.apply(2).made);
    List<Integer> numbers = new ArrayList<>(List.of(5, 0, 1));
    numbers.remove(1);
    numbers.remove(Integer.valueOf(5));
    System.out.println(numbers);
  }
}
