package language.cycle;

public class Parent {
  public static final int DEPTH = Child.DEPTH - 1;

  public static Parent child() {
    return new Child();
  }

  public String name() {
    return this instanceof Child ? "a child" : "parent";
  }

  public static void main(String[] args) {
    System.out.println(new Parent().name() + child().name() + (child() instanceof Parent));
  }
}
