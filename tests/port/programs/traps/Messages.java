package traps;

import com.google.protobuf.Any;
import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Duration;
import com.google.protobuf.FloatValue;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.ListValue;
import com.google.protobuf.Message;
import com.google.protobuf.Struct;
import com.google.protobuf.UInt32Value;
import com.google.protobuf.Value;
import com.google.protobuf.util.Durations;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

public class Messages {
  static String kind(Value value) {
    return switch (value.getKindCase()) {
      case BOOL_VALUE -> "" + value.getBoolValue();
      case NUMBER_VALUE -> "" + value.getNumberValue();
      case KIND_NOT_SET -> "unset";
      default -> value.getKindCase().name();
    };
  }

  static <M extends Message> M reparsed(M message) throws InvalidProtocolBufferException {
    @SuppressWarnings("unchecked")
    M copy = (M) message.getParserForType().parseFrom(message.toByteString());
    return copy;
  }

  public static void main(String[] args) throws IOException {
    Duration a = Duration.newBuilder().setSeconds(-7).build(), b = reparsed(a);
    System.out.println((a == b) + " " + a.equals(b) + " " + new HashSet<>(List.of(a, b)).size());
    System.out.println(a.getSeconds() / 2 + " " + Durations.toString(a) + " " + a);
    System.out.println(a.toBuilder().setNanos(Integer.MAX_VALUE + (int) -a.getSeconds()).getNanos());
    System.out.println(FloatValue.of(0.1f).getValue() + " " + (double) FloatValue.of(0.1f).getValue());
    int unsigned = UInt32Value.of(-1).getValue();
    System.out.println(unsigned + " " + Integer.toUnsignedLong(unsigned));
    Struct struct =
        Struct.newBuilder()
            .putFields("n", Value.newBuilder().setNumberValue(3).build())
            .putFields("b", Value.newBuilder().setBoolValue(true).build())
            .putFields("u", Value.getDefaultInstance())
            .build();
    for (Map.Entry<String, Value> entry : struct.getFieldsMap().entrySet()) {
      System.out.println(entry.getKey() + "=" + kind(entry.getValue()));
    }
    System.out.println(struct.getFieldsMap().get("absent") + " " + struct.getFieldsMap().keySet());
    List<Value> values = new ArrayList<>(struct.getFieldsMap().values());
    ListValue list = ListValue.newBuilder().addAllValues(values).build();
    System.out.println(list.getValuesList().equals(values) + " " + values.equals(list.getValuesList()));
    try {
      list.getValuesList().add(Value.getDefaultInstance());
    } catch (UnsupportedOperationException e) {
      System.out.println("read-only");
    }
    Any any = Any.pack(a);
    System.out.println(any.is(Duration.class) + " " + any.unpack(Duration.class).getSeconds());
    for (Map.Entry<FieldDescriptor, Object> field : a.getAllFields().entrySet()) {
      System.out.println(field.getKey().getJavaType() + " " + ((Long) field.getValue() + 1));
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    a.writeDelimitedTo(out);
    ByteArrayInputStream in = new ByteArrayInputStream(out.toByteArray());
    System.out.println(Duration.parseDelimitedFrom(in) + " " + Duration.parseDelimitedFrom(in));
    try {
      Duration.parseFrom(ByteString.copyFrom(new byte[] {8}));
    } catch (IOException e) {
      System.out.println(e.getClass().getSimpleName() + ": " + e.getMessage());
    }
  }
}
