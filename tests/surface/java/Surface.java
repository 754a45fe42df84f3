import com.google.gson.Gson;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Prints, as JSON, the public members of the public classes that a file lists. */
public final class Surface {
  private static boolean initializes;

  public static void main(String[] arguments) throws Exception {
    initializes = Boolean.parseBoolean(arguments[1]);
    // Initializing JavaFeaturesProto before this class fails.
    com.google.protobuf.DescriptorProtos.getDescriptor();
    List<Object> classes = new ArrayList<>();
    for (String name : Files.readAllLines(Path.of(arguments[0]))) {
      Class<?> type = Class.forName(name, false, Surface.class.getClassLoader());
      if (Modifier.isPublic(type.getModifiers())) {
        classes.add(describe(type));
      }
    }
    System.out.print(new Gson().toJson(classes));
  }

  private static Map<String, Object> describe(Class<?> type) throws Exception {
    Set<String> methods = new TreeSet<>();
    Set<String> statics = new TreeSet<>();
    Map<String, Set<String>> types = new TreeMap<>();
    // Whether every overload is deprecated, since Python tells few apart by type.
    Map<String, Boolean> deprecated = new TreeMap<>(Map.of("", isDeprecated(type)));
    boolean hasInstances = type.getConstructors().length > 0;
    for (Method method : type.getMethods()) {
      (Modifier.isStatic(method.getModifiers()) ? statics : methods).add(signature(method));
      Set<String> named = types.computeIfAbsent(signature(method), key -> new TreeSet<>());
      named.add(method.getReturnType().getSimpleName());
      for (Class<?> parameter : method.getParameterTypes()) {
        named.add(parameter.getSimpleName());
      }
      if (!method.isBridge()) {
        deprecated.merge(signature(method), isDeprecated(method), Boolean::logicalAnd);
      }
      hasInstances |=
          !Modifier.isStatic(method.getModifiers()) && method.getDeclaringClass() != Object.class;
    }
    List<Integer> constructors = new ArrayList<>();
    if (!Modifier.isAbstract(type.getModifiers())) {
      for (Constructor<?> constructor : type.getConstructors()) {
        constructors.add(constructor.getParameterCount());
      }
    }
    Map<String, Object> constants = new TreeMap<>();
    for (Field field : type.getFields()) {
      if (Modifier.isStatic(field.getModifiers())) {
        field.setAccessible(true);
        constants.put(field.getName(), initializes ? constant(field.get(null)) : "");
        deprecated.put(field.getName(), isDeprecated(field));
      }
    }
    List<Object> nested = new ArrayList<>();
    for (Class<?> member : type.getDeclaredClasses()) {
      if (Modifier.isPublic(member.getModifiers())) {
        nested.add(describe(member));
      }
    }
    return Map.of(
        "package", type.getPackageName(),
        "name", type.getSimpleName(),
        "base", type.getSuperclass() == null ? "" : type.getSuperclass().getSimpleName(),
        "types", types,
        "constructors", constructors,
        "methods", hasInstances ? methods : Set.of(),
        "statics", statics,
        "constants", constants,
        "deprecated", deprecated,
        "nested", nested);
  }

  private static boolean isDeprecated(AnnotatedElement element) {
    return element.isAnnotationPresent(Deprecated.class);
  }

  private static String signature(Method method) {
    return method.getName() + "/" + method.getParameterCount();
  }

  /** What tells a constant from the others of its class; empty if nothing does. */
  private static Object constant(Object value) {
    if (value instanceof Integer || value instanceof Long) {
      return value;
    }
    if (value instanceof Enum) {
      return "enum " + ((Enum<?>) value).name();
    }
    if (value instanceof com.google.protobuf.ExtensionLite) {
      return "extension " + ((com.google.protobuf.ExtensionLite<?, ?>) value).getNumber();
    }
    return "";
  }
}
