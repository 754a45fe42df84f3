package language;

import language.cycle.Child;
import language.cycle.Parent;

public class Cycles {
  public static void main(String[] args) {
    System.out.println(Child.FAVOURITE.parent().name());
    System.out.println(Parent.child().name() + Parent.DEPTH + new Sibling().name());
  }
}

class Sibling extends Child {
  @Override
  public String name() {
    return "sibling of " + super.name();
  }
}
