import com.google.common.truth.Correspondence;
import com.google.common.util.concurrent.UncheckedExecutionException;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.DynamicMessage;
import com.google.protobuf.ExtensionRegistry;
import com.google.protobuf.Message;
import com.google.protobuf.TextFormat;
import com.google.protobuf.TypeRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.util.*;
import trap.more.More;
import trap.ring.left.*;
import trap.two.Two;

/** The words that cases use, and the program that prints their verdicts. */
public class Vocabulary {
  static final double NAN = Double.NaN;
  static final double INF = Double.POSITIVE_INFINITY;
  static final Mood CALM = Mood.CALM;
  static final Mood GLAD = Mood.GLAD;
  static final TypeRegistry TYPES =
      TypeRegistry.newBuilder().add(All.getDescriptor()).add(Two.Old.getDescriptor()).build();
  static final ExtensionRegistry EXTENSIONS = ExtensionRegistry.newInstance();
  static final Correspondence<String, String> STARTS =
      Correspondence.from((a, e) -> a.startsWith(e), "starts with");
  static final Correspondence<String, Integer> LENGTH =
      Correspondence.transforming(String::length, "has a length of");
  static final Correspondence<String, String> SAME_LENGTH =
      Correspondence.transforming(String::length, String::length, "is as long as");

  static {
    Two.registerAllExtensions(EXTENSIONS);
    More.registerAllExtensions(EXTENSIONS);
  }

  public static void main(String[] counts) throws ReflectiveOperationException {
    for (int i = 0; i < Integer.parseInt(counts[0]); i++) {
      String verdict = "passes";
      try {
        Class.forName("Cases" + i / Integer.parseInt(counts[1])).getMethod("case" + i).invoke(null);
      } catch (InvocationTargetException e) {
        Throwable cause = e.getCause();
        // Truth checks fields inside a cache of Guava's, which wraps the refusal.
        if (cause instanceof UncheckedExecutionException) {
          cause = cause.getCause();
        }
        verdict = cause instanceof AssertionError ? "fails" : cause.getClass().getSimpleName();
      }
      System.out.println(verdict);
    }
  }

  /** From the text format, or from bytes in hexadecimal after "0x". */
  static Message read(Message.Builder builder, String text) {
    try {
      if (text.startsWith("0x")) {
        builder.mergeFrom(bytesOf(text.substring(2)), EXTENSIONS);
      } else {
        TextFormat.Parser.newBuilder().setTypeRegistry(TYPES).build().merge(text, EXTENSIONS, builder);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return builder.buildPartial();
  }

  static Message all(String text) { return read(All.newBuilder(), text); }
  static Message leaf(String text) { return read(Leaf.newBuilder(), text); }
  static Message old(String text) { return read(Two.Old.newBuilder(), text); }
  static Message needs(String text) { return read(Two.Needs.newBuilder(), text); }
  static Message defaults(String text) { return read(Two.Defaults.newBuilder(), text); }
  static Message dynamic(Message message) { return DynamicMessage.newBuilder(message).build(); }

  static FieldDescriptor field(String name) {
    ExtensionRegistry.ExtensionInfo extension = EXTENSIONS.findImmutableExtensionByName(name);
    int dot = name.lastIndexOf('.');
    return extension != null
        ? extension.descriptor
        : TYPES.find(name.substring(0, dot)).findFieldByName(name.substring(dot + 1));
  }

  static float f(double value) { return (float) value; }
  static String noText() { return null; }
  static Message noMessage() { return null; }
  static byte[] bytesOf(String hex) { return HexFormat.of().parseHex(hex); }
  static int[] intsOf(int... items) { return items; }
  static RuntimeException error(String text) { return new IllegalStateException(text); }
  static RuntimeException error(String text, Throwable cause) { return new IllegalStateException(text, cause); }

  @SafeVarargs
  static <T> List<T> listOf(T... items) { return Arrays.asList(items); }

  @SafeVarargs
  static <T> Set<T> setOf(T... items) { return new LinkedHashSet<>(listOf(items)); }

  static Map<Object, Object> mapOf(Object... items) {
    Map<Object, Object> map = new LinkedHashMap<>();
    for (int i = 0; i < items.length; i += 2) {
      map.put(items[i], items[i + 1]);
    }
    return map;
  }

  @SuppressWarnings("unchecked")
  static Map<Object, Message> leavesOf(Object... items) { return (Map<Object, Message>) (Map<?, ?>) mapOf(items); }
}
