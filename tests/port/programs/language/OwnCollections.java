package language;

import java.util.Iterator;

public class OwnCollections {
  record Link<T>(T value, Link<T> next) {}

  static class Stack<T> implements Iterable<T> {
    private Link<T> top;

    void push(T value) {
      top = new Link<>(value, top);
    }

    @Override
    public Iterator<T> iterator() {
      return new Iterator<>() {
        Link<T> at = top;

        @Override
        public boolean hasNext() {
          return at != null;
        }

        @Override
        public T next() {
          T value = at.value();
          at = at.next();
          return value;
        }
      };
    }
  }

  static int length(Link<?> link) {
    return link == null ? 0 : 1 + length(link.next());
  }

  public static void main(String[] args) {
    Stack<String> words = new Stack<>();
    words.push("a");
    words.push(null);
    for (String word : words) {
      System.out.println(word + "!");
    }
    words.forEach(System.out::println);

    // Deeper than Python's default limit on recursion.
    for (int i = 0; i < 3000; i++) {
      words.push("b");
    }
    System.out.println(length(words.top));
  }
}
