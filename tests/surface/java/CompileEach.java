import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles each folder on its own, in place, and prints those that javac accepts. */
public final class CompileEach {
  public static void main(String[] folders) throws Exception {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager files =
        compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    for (String folder : folders) {
      try (Stream<Path> paths = Files.walk(Path.of(folder))) {
        Path[] sources = paths.filter(p -> p.toString().endsWith(".java")).toArray(Path[]::new);
        List<String> options = List.of("-proc:none", "-d", folder);
        if (compiler
            .getTask(
                new StringWriter(), files, null, options, null, files.getJavaFileObjects(sources))
            .call()) {
          System.out.println(folder);
        }
      }
    }
  }
}
