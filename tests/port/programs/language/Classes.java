package language;

public class Classes {
  abstract static class Shape {
    static int made;
    protected final String name;
    private int secret = 1;

    Shape(String name) {
      this.name = name;
      made++;
    }

    abstract double area();

    private String own() {
      return "shape " + secret;
    }

    String describe() {
      return name + " " + area() + " " + own();
    }

    static String kind() {
      return "any";
    }

    @Override
    public String toString() {
      return "<" + describe() + ">";
    }
  }

  static class Square extends Shape {
    private int secret = 2;
    final int side;

    Square(int side) {
      super("square");
      this.side = side;
    }

    @Override
    double area() {
      return side * side;
    }

    private String own() {
      return "square " + secret;
    }

    @Override
    String describe() {
      return super.describe() + ", " + own();
    }

    static String kind() {
      return "four sides";
    }
  }

  static class Defaults {
    int i;
    long l;
    double d;
    boolean b;
    char c;
    String s;
    int[] array;
  }

  static class Base {
    String label = "base";

    Base() {
      report();
    }

    void report() {}
  }

  static class Derived extends Base {
    String label = "derived";
    int number = 7;

    {
      System.out.println("instance block " + number);
    }

    Derived() {
      System.out.println("constructor " + number);
    }

    @Override
    void report() {
      System.out.println("too early " + number + " " + label);
    }
  }

  public static void main(String[] args) {
    Shape shape = new Square(3);
    System.out.println(shape);
    System.out.println(Shape.made + " " + Square.made + " " + Shape.kind() + " " + Square.kind());
    Square.made = 10;
    System.out.println(Shape.made);
    Defaults d = new Defaults();
    System.out.println(d.i + " " + d.l + " " + d.d + " " + d.b + " " + (int) d.c + " " + d.s);
    System.out.println(d.array == null);
    Derived derived = new Derived();
    System.out.println(derived.label + " " + ((Base) derived).label);
    System.out.println(shape.getClass().getSimpleName() + " " + shape.getClass().getName());
  }
}
