package language;

import java.io.IOException;

public class Exceptions {
  static class Refused extends Exception {
    final int code;

    Refused(int code) {
      super("code " + code);
      this.code = code;
    }

    Refused(String message, Throwable cause) {
      super(message, cause);
      code = -1;
    }
  }

  static class Door implements AutoCloseable {
    final String name;

    Door(String name) {
      this.name = name;
      System.out.println("open " + name);
    }

    @Override
    public void close() throws IOException {
      System.out.println("close " + name);
      if (name.equals("stuck")) {
        throw new IOException("stuck");
      }
    }
  }

  @SuppressWarnings("finally")
  static int overridden() {
    try {
      throw new IllegalStateException();
    } finally {
      return 2;
    }
  }

  static int kept() {
    int value = 1;
    try {
      return value;
    } finally {
      value = 2;
    }
  }

  public static void main(String[] args) {
    try (Door a = new Door("a");
        Door none = null;
        Door b = new Door("stuck")) {
      throw new Refused(7);
    } catch (Refused e) {
      System.out.println(e.code + " " + e + " " + e.getSuppressed()[0].getMessage());
    } catch (IOException e) {
      System.out.println("never");
    } finally {
      System.out.println("finally");
    }
    Door early = new Door("stuck");
    Exception saved = null;
    try (early) {
      System.out.println("inside");
    } catch (IOException | IllegalStateException e) {
      saved = e;
    }
    System.out.println(saved);
    try {
      try {
        throw new IllegalArgumentException("inner");
      } catch (RuntimeException e) {
        throw new Refused("outer", e);
      }
    } catch (Exception e) {
      System.out.println(e.getMessage() + " " + e.getCause() + " " + e.getCause().getCause());
    }
    try {
      try {
        throw new AssertionError("an error");
      } catch (Exception e) {
        System.out.println("never");
      }
    } catch (Throwable t) {
      System.out.println(t);
    }
    System.out.println(overridden() + " " + kept() + " " + new RuntimeException(saved).getMessage());
  }
}
