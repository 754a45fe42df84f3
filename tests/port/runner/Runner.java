import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Runs the `main` of many classes in one JVM. Usage: Runner FOLDER CLASS... */
public class Runner {
  public static void main(String[] args) throws Exception {
    for (int i = 1; i < args.length; i++) {
      try (PrintStream out =
          new PrintStream(Path.of(args[0], args[i]).toFile(), StandardCharsets.UTF_8)) {
        System.setOut(out);
        Class.forName(args[i]).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
      }
    }
  }
}
