import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.google.protobuf.ByteString;
import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.ExtensionRegistryLite;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import com.google.protobuf.MessageLite;
import com.google.protobuf.UninitializedMessageException;
import differential.Repairs;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStreamReader;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Reads one sequence of steps a line, and answers with their outcomes and repairs. */
public final class Replay {
  private static final HexFormat HEX = HexFormat.of();
  private static final Map<List<Object>, Method> METHODS = new HashMap<>();
  private static Catalog catalog;

  private final Map<Integer, Object> results = new HashMap<>();
  private final Map<Object, Integer> builders = new IdentityHashMap<>();

  private static final class Skipped extends Exception {}

  public static void main(String[] arguments) throws Exception {
    catalog = new Catalog(arguments[0]);
    // Otherwise Java keeps an item's bytes unparsed, and unchecked, until it is read.
    ExtensionRegistryLite.setEagerlyParseMessageSets(true);
    Gson gson = new Gson();
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      Repairs.MET.clear();
      Replay replay = new Replay();
      List<String> outcomes = new ArrayList<>();
      for (JsonElement step : JsonParser.parseString(line).getAsJsonArray()) {
        outcomes.add(replay.run(step, outcomes.size()));
      }
      System.out.println(gson.toJson(List.of(outcomes, Repairs.MET)));
    }
  }

  private String run(JsonElement step, int index) {
    try {
      Object value = evaluate(step);
      String outcome = describe(value, index);
      if (value != null) {
        results.put(index, value);
      }
      return outcome;
    } catch (Skipped e) {
      return "skipped";
    } catch (InvocationTargetException e) {
      return describeError(e.getCause());
    } catch (Exception | StackOverflowError e) {
      return describeError(e);
    }
  }

  private Object evaluate(JsonElement step) throws Exception {
    if (step.isJsonNull()) {
      return null;
    }
    if (step.isJsonPrimitive()) {
      return step.getAsJsonPrimitive().isBoolean() ? step.getAsBoolean() : step.getAsString();
    }
    JsonArray parts = step.getAsJsonArray();
    JsonElement first = parts.size() > 1 ? parts.get(1) : null;
    switch (parts.get(0).getAsString()) {
      case "call":
        return call(evaluate(first), parts.get(2).getAsString(), evaluateFrom(parts, 3));
      case "result":
        if (!results.containsKey(first.getAsInt())) {
          throw new Skipped();
        }
        return results.get(first.getAsInt());
      case "int":
        return first.getAsInt();
      case "long":
        return first.getAsLong();
      case "float":
        return (float) Double.longBitsToDouble(first.getAsLong());
      case "double":
        return Double.longBitsToDouble(first.getAsLong());
      case "generated":
      case "extension":
        return catalog.find(first.getAsString());
      case "library":
        return Class.forName("com.google.protobuf." + first.getAsString());
      case "bytes":
        return HEX.parseHex(first.getAsString());
      case "stream":
        return new ByteArrayInputStream(HEX.parseHex(first.getAsString()));
      case "list":
        return evaluateFrom(parts, 1);
      case "map":
        Map<Object, Object> map = new LinkedHashMap<>();
        for (int i = 1; i < parts.size(); i += 2) {
          map.put(evaluate(parts.get(i)), evaluate(parts.get(i + 1)));
        }
        return map;
      case "registry":
        return catalog.registry;
      case "types":
        return catalog.types();
      case "content":
        Object value = evaluate(first);
        return value instanceof Message.Builder builder ? builder.buildPartial() : value;
      case "same twice":
        Object owner = evaluate(first);
        String getter = parts.get(2).getAsString();
        return call(owner, getter, List.of()) == call(owner, getter, List.of());
      case "copy":
        FileDescriptor file = (FileDescriptor) evaluate(first);
        return FileDescriptor.buildFrom(
            file.toProto(), file.getDependencies().toArray(new FileDescriptor[0]));
      case "deterministic":
        ByteArrayOutputStream sink = new ByteArrayOutputStream();
        CodedOutputStream output = CodedOutputStream.newInstance(sink);
        output.useDeterministicSerialization();
        ((Message) evaluate(first)).writeTo(output);
        output.flush();
        return sink.toByteArray();
      case "merged":
        List<Object> arguments = evaluateFrom(parts, 2);
        call(evaluate(first), "merge", arguments);
        return ((Message.Builder) arguments.get(arguments.size() - 1)).buildPartial();
      default:
        throw new AssertionError("Unknown step " + step);
    }
  }

  private List<Object> evaluateFrom(JsonArray parts, int start) throws Exception {
    List<Object> values = new ArrayList<>();
    for (int i = start; i < parts.size(); i++) {
      values.add(evaluate(parts.get(i)));
    }
    return values;
  }

  private static Object call(Object target, String name, List<Object> arguments)
      throws Exception {
    Class<?> owner = target instanceof Class<?> type ? type : target.getClass();
    List<Object> key = new ArrayList<>(List.of(owner, name));
    arguments.forEach(argument -> key.add(argument == null ? null : argument.getClass()));
    if (!METHODS.containsKey(key)) {
      METHODS.put(key, choose(owner, name, arguments));
    }
    return METHODS.get(key).invoke(target, arguments.toArray());
  }

  /** The most specific overload that takes the arguments. */
  private static Method choose(Class<?> owner, String name, List<Object> arguments)
      throws NoSuchMethodException {
    // The JDK's own classes are closed to reflection, but its interfaces are not.
    for (Class<?> open : List.of(Map.class, Iterable.class, Iterator.class)) {
      if (owner.getModule().isNamed() && open.isAssignableFrom(owner)) {
        return open.getMethod(name);
      }
    }
    Method best = null;
    for (Method method : owner.getMethods()) {
      Class<?>[] types = method.getParameterTypes();
      boolean fits = method.getName().equals(name) && types.length == arguments.size();
      for (int i = 0; fits && i < types.length; i++) {
        Class<?> boxed = MethodType.methodType(types[i]).wrap().returnType();
        Object argument = arguments.get(i);
        fits = argument == null ? !types[i].isPrimitive() : boxed.isInstance(argument);
      }
      for (int i = 0; fits && best != null && i < types.length; i++) {
        fits = best.getParameterTypes()[i].isAssignableFrom(types[i]);
      }
      best = fits ? method : best;
    }
    if (best == null) {
      throw new NoSuchMethodException(name);
    }
    best.setAccessible(true);
    return best;
  }

  private String describe(Object value, int index) throws Exception {
    if (value == null || value instanceof Boolean) {
      return String.valueOf(value);
    }
    if (value instanceof Float || value instanceof Double) {
      double real = ((Number) value).doubleValue();
      return real != real ? "NaN" : "real " + HEX.toHexDigits(Double.doubleToLongBits(real));
    }
    if (value instanceof Number) {
      return value.toString();
    }
    if (value instanceof String text) {
      return "text " + units(text);
    }
    if (value instanceof Message message) {
      String name = message.getDescriptorForType().getFullName();
      return name + " " + HEX.formatHex(message.toByteArray());
    }
    if (value instanceof Message.Builder) {
      return "builder r" + builders.computeIfAbsent(value, key -> index);
    }
    if (value instanceof byte[] data) {
      return "bytes " + HEX.formatHex(data);
    }
    if (value instanceof ByteString data) {
      return describe(data.toByteArray(), index);
    }
    if (value instanceof MessageLite unknownFields) {
      return describe(unknownFields.toByteArray(), index);
    }
    if (value instanceof FieldDescriptor field) {
      return field.getName() + "=" + field.getNumber();
    }
    if (value instanceof EnumValueDescriptor constant) {
      return constant.getName() + "=" + constant.getNumber();
    }
    if (value instanceof Map.Entry<?, ?> entry) {
      return describe(List.of(entry.getKey(), entry.getValue()), index);
    }
    if (value instanceof Map<?, ?> map) {
      return describe(map.entrySet(), index);
    }
    if (value instanceof Iterable<?> items) {
      StringJoiner joined = new StringJoiner(", ", "[", "]");
      for (Object item : items) {
        joined.add(describe(item, index));
      }
      return joined.toString();
    }
    return (String) call(value, "name", List.of());
  }

  /** Printable ASCII as it is, and the rest by UTF-16 unit. */
  private static String units(String text) {
    StringBuilder result = new StringBuilder();
    for (char unit : text.toCharArray()) {
      boolean plain = (unit >= 32 && unit < 127) || unit == '\n';
      result.append(plain ? String.valueOf(unit) : "\\u" + HEX.toHexDigits(unit));
    }
    return result.toString();
  }

  private static String describeError(Throwable error) {
    if (error instanceof IndexOutOfBoundsException) {
      return "raises IndexOutOfBoundsException";
    }
    String outcome = "raises " + error.getClass().getSimpleName();
    boolean worded =
        error instanceof InvalidProtocolBufferException
            || error instanceof UninitializedMessageException;
    return worded ? outcome + ": " + units(String.valueOf(error.getMessage())) : outcome;
  }
}
