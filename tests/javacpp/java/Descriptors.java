import com.google.protobuf.DescriptorProtos.FileDescriptorSet;
import com.google.protobuf.Descriptors.FileDescriptor;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;

/** `Descriptors OUT CLASS...` writes the schemas of the outer classes given, and names them. */
public class Descriptors {
  public static void main(String[] arguments) throws Exception {
    Set<FileDescriptor> files = new LinkedHashSet<>();
    for (String name : Arrays.copyOfRange(arguments, 1, arguments.length)) {
      Class<?> type = Class.forName(name, false, Descriptors.class.getClassLoader());
      for (Method method : type.getDeclaredMethods()) {
        if (method.getName().equals("getDescriptor")
            && method.getReturnType() == FileDescriptor.class) {
          collect((FileDescriptor) method.invoke(null), files);
        }
      }
    }
    FileDescriptorSet.Builder set = FileDescriptorSet.newBuilder();
    for (FileDescriptor file : files) {
      set.addFile(file.toProto());
      System.out.println(file.getName());
    }
    Files.write(Path.of(arguments[0]), set.build().toByteArray());
  }

  private static void collect(FileDescriptor file, Set<FileDescriptor> files) {
    file.getDependencies().forEach(dependency -> collect(dependency, files));
    files.add(file);
  }
}
