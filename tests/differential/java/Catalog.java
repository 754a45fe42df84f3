import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.Descriptors.GenericDescriptor;
import com.google.protobuf.Extension;
import com.google.protobuf.ExtensionRegistry;
import com.google.protobuf.Message;
import com.google.protobuf.TypeRegistry;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The generated classes and extensions in a folder of class files, by their full names. */
final class Catalog {
  final ExtensionRegistry registry = ExtensionRegistry.newInstance();
  private final Map<String, Object> byName = new HashMap<>();

  Catalog(String folder) throws Exception {
    try (Stream<Path> files = Files.walk(Path.of(folder))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = Path.of(folder).relativize(file).toString();
        add(Class.forName(name.replaceAll("\\.class$", "").replace('/', '.')));
      }
    }
  }

  private void add(Class<?> type) throws Exception {
    for (Field field : type.getFields()) {
      if (Extension.class.isAssignableFrom(field.getType())) {
        Extension<?, ?> extension = (Extension<?, ?>) field.get(null);
        registry.add(extension);
        byName.put(extension.getDescriptor().getFullName(), extension);
      }
    }
    for (Method method : type.getDeclaredMethods()) {
      if (method.getName().equals("getDescriptor")
          && method.getReturnType() != FileDescriptor.class
          && !Message.Builder.class.isAssignableFrom(type)) {
        byName.put(((GenericDescriptor) method.invoke(null)).getFullName(), type);
      }
    }
  }

  Object find(String name) throws ClassNotFoundException {
    return name.startsWith("google.protobuf.") ? Class.forName("com." + name) : byName.get(name);
  }

  TypeRegistry types() throws Exception {
    Class<?> all = (Class<?>) find("trap.three.All");
    Descriptor descriptor = (Descriptor) all.getMethod("getDescriptor").invoke(null);
    return TypeRegistry.newBuilder().add(descriptor).build();
  }
}
