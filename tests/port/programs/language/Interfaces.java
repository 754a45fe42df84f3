package language;

public class Interfaces {
  interface Named {
    String PREFIX = "Mx ";

    String name();

    default String greet() {
      return decorate(PREFIX + name());
    }

    private String decorate(String text) {
      return "[" + text + "]";
    }

    static Named of(String name) {
      return () -> name;
    }
  }

  interface Loud {
    default String greet() {
      return "HEY";
    }
  }

  interface Polite extends Named {
    @Override
    default String greet() {
      return "Dear " + Named.super.greet();
    }
  }

  static class Both implements Named, Loud {
    @Override
    public String name() {
      return "both";
    }

    @Override
    public String greet() {
      return Loud.super.greet() + Named.super.greet();
    }
  }

  static class Redundant implements Named, Polite {
    @Override
    public String name() {
      return "redundant";
    }
  }

  static class Plain {
    public String name() {
      return "inherited";
    }
  }

  static class Adopted extends Plain implements Named {}

  sealed interface Result permits Good, Bad {}

  static final class Good implements Result {}

  static final class Bad implements Result {}

  public static void main(String[] args) {
    for (Named named : new Named[] {Named.of("a"), new Both(), new Redundant(), new Adopted()}) {
      System.out.println(named.greet() + " " + (named instanceof Loud));
    }
    Result result = new Bad();
    System.out.println((result instanceof Good) + " " + (result instanceof Bad) + Both.PREFIX);
  }
}
