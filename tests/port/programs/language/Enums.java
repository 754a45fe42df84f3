package language;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;

public class Enums {
  enum Colour {
    RED,
    GREEN,
    None
  }

  interface Symbolic {
    char symbol();
  }

  enum Operation implements Symbolic {
    PLUS('+') {
      @Override
      int apply(int a, int b) {
        return a + b;
      }
    },
    TIMES('*', 2) {
      @Override
      int apply(int a, int b) {
        return a * b;
      }

      @Override
      public String toString() {
        return "times";
      }
    };

    private static final Map<Character, Operation> BY_SYMBOL = new HashMap<>();

    static {
      for (Operation operation : values()) {
        BY_SYMBOL.put(operation.symbol, operation);
      }
    }

    private final char symbol;
    final int precedence;

    Operation(char symbol) {
      this(symbol, 1);
    }

    Operation(char symbol, int precedence) {
      this.symbol = symbol;
      this.precedence = precedence;
    }

    abstract int apply(int a, int b);

    @Override
    public char symbol() {
      return symbol;
    }

    static Operation of(char symbol) {
      return BY_SYMBOL.get(symbol);
    }
  }

  enum Unit {
    METRE("m", 1),
    KILOMETRE("km", 1000);

    final String name;
    final int value;

    Unit(String name, int value) {
      this.name = name;
      this.value = value;
    }
  }

  public static void main(String[] args) {
    System.out.println(Arrays.toString(Colour.values()) + Colour.valueOf("None").ordinal());
    System.out.println(Colour.RED.compareTo(Colour.None) + " " + (Colour.RED == Colour.GREEN));
    try {
      Colour.valueOf("BLUE");
    } catch (IllegalArgumentException e) {
      System.out.println(e.getMessage());
    }
    for (Operation operation : Operation.values()) {
      System.out.println(
          operation + " " + operation.name() + operation.precedence + " " + operation.apply(3, 4));
    }
    System.out.println(Operation.of('*') + " " + Operation.of('?') + Operation.PLUS.symbol());
    Map<Colour, Integer> counts = new EnumMap<>(Colour.class);
    counts.put(Colour.None, 1);
    counts.put(Colour.RED, 2);
    System.out.println(counts + " " + EnumSet.of(Colour.GREEN, Colour.RED));
    System.out.println(Unit.KILOMETRE.name + Unit.KILOMETRE.name() + Unit.KILOMETRE.value);
  }
}
