package library;

import com.google.common.base.MoreObjects;
import com.google.common.base.Throwables;
import com.google.common.math.IntMath;
import com.google.common.math.LongMath;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

public class Helpers {
  public static void main(String[] args) throws IOException {
    System.out.println(
        MoreObjects.toStringHelper(new Helpers()).add("f", 0.1f).add("none", null).addValue(true));
    System.out.println(
        MoreObjects.toStringHelper("Named").add("none", null).add("l", List.of(1.0)).omitNullValues());
    for (Throwable t : List.of(new IOException("i"), new Exception("e"), new IllegalStateException("s"))) {
      try {
        Throwables.throwIfUnchecked(t);
        System.out.println("checked");
        Throwables.throwIfInstanceOf(t, IOException.class);
      } catch (IOException | RuntimeException e) {
        System.out.println("thrown " + e.getMessage());
      }
    }
    try {
      System.out.println(LongMath.checkedMultiply(Integer.MAX_VALUE, 2));
      System.out.println(IntMath.checkedAdd(Integer.MAX_VALUE, 1));
    } catch (ArithmeticException e) {
      System.out.println("overflow");
    }
    Path scratch = Files.createTempDirectory("helpers");
    File deep = scratch.resolve("a/b").toFile();
    System.out.println(deep.mkdir() + " " + deep.mkdirs() + " " + deep.mkdirs());
    for (Path folder : List.of(deep.toPath(), scratch.resolve("a"), scratch)) {
      Files.delete(folder);
    }
  }
}
