import com.google.protobuf.DescriptorProtos.FileDescriptorSet;
import com.google.protobuf.Descriptors.FileDescriptor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import org.tensorflow.framework.ConfigProtos;

/** Writes the descriptors of TensorFlow's config.proto and its imports, and names them. */
public class ConfigDescriptors {
  public static void main(String[] arguments) throws Exception {
    FileDescriptorSet.Builder set = FileDescriptorSet.newBuilder();
    for (FileDescriptor file : collect(ConfigProtos.getDescriptor(), new LinkedHashSet<>())) {
      set.addFile(file.toProto());
      System.out.println(file.getName());
    }
    Files.write(Path.of(arguments[0]), set.build().toByteArray());
  }

  private static Set<FileDescriptor> collect(FileDescriptor file, Set<FileDescriptor> files) {
    file.getDependencies().forEach(dependency -> collect(dependency, files));
    files.add(file);
    return files;
  }
}
