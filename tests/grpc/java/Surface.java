import java.lang.reflect.*;
import java.util.*;

/** Prints the public members of the named classes and of those nested in them, as JSON. */
public class Surface {
  static final Map<String, Map<String, Set<Integer>>> classes = new TreeMap<>();

  /** Each member has its numbers of parameters. A field or a class has none. */
  static void add(Class<?> type) {
    Map<String, Set<Integer>> members = new TreeMap<>();
    classes.put(type.getName(), members);
    for (Method method : type.getMethods()) {
      if (!method.getDeclaringClass().getName().startsWith("java.") && !method.isSynthetic()) {
        members.computeIfAbsent(method.getName(), name -> new TreeSet<>()).add(method.getParameterCount());
      }
    }
    for (Field field : type.getFields()) {
      members.put(field.getName(), Set.of());
    }
    for (Class<?> nested : type.getDeclaredClasses()) {
      if (Modifier.isPublic(nested.getModifiers())) {
        members.put(nested.getSimpleName(), Set.of());
        add(nested);
      }
    }
  }

  public static void main(String[] names) throws Exception {
    for (String name : names) {
      add(Class.forName(name));
    }
    System.out.println(new com.google.gson.Gson().toJson(classes));
  }
}
