package language.cycle;

public class Child extends Parent {
  public static final int DEPTH = 2;
  public static final Child FAVOURITE = new Child();

  public Parent parent() {
    return new Parent();
  }

  public static void main(String[] args) {
    System.out.println(FAVOURITE.name() + (Parent.child() instanceof Child));
  }
}
