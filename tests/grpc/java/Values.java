import interop.relay.*;
import io.grpc.*;
import io.grpc.protobuf.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.Function;
import java.util.stream.*;

/** The twin of values.py: scenarios for the classes that need no connection. */
class Values {
  static void see(RelayClient.Step step) {
    RelayClient.see(step);
  }

  static <T> String joined(T[] values, Function<T, String> show) {
    return Stream.of(values).map(show).collect(Collectors.joining(","));
  }

  static void run(String scenario) {
    switch (scenario) {
      case "status" -> {
        see(() -> joined(Status.Code.values(), c -> c + "=" + c.value()));
        see(() -> Status.OK);
        see(() -> Status.fromCodeValue(17));
        see(() -> Status.fromCodeValue(-1));
        see(() -> Status.fromCode(Status.Code.ABORTED) == Status.ABORTED);
        see(() -> Status.ABORTED.augmentDescription("a").augmentDescription("b"));
        see(() -> Status.ABORTED.withDescription("a").equals(Status.ABORTED));
        see(() -> Status.ABORTED.withDescription("").asException());
        var inner = Status.ABORTED.withDescription("a").asException(new Metadata());
        see(() -> Status.fromThrowable(new RuntimeException(inner)));
        see(() -> Status.trailersFromThrowable(new RuntimeException(inner)));
        var plain = new IllegalStateException("plain");
        see(() -> Status.fromThrowable(plain).getCode());
        see(() -> Status.fromThrowable(plain).asRuntimeException().getCause());
        see(() -> Status.trailersFromThrowable(plain));
      }
      case "metadata" -> {
        var key = RelayServer.TEXT;
        Metadata metadata = new Metadata();
        see(() -> metadata.getAll(key));
        for (String value : List.of("a", "\u00e9", "b", "a")) {
          metadata.put(key, value);
        }
        metadata.put(RelayServer.DATA, new byte[] {1, -1});
        see(() -> metadata);
        see(() -> metadata.remove(key, "a"));
        see(() -> metadata.remove(key, "c"));
        see(() -> metadata.get(key));
        see(() -> metadata.keys().size());
        see(() -> String.join(",", metadata.removeAll(key)));
        see(() -> metadata.containsKey(key));
        for (String name : List.of("X-Text", "", "a b", "a-bin")) {
          see(() -> Metadata.Key.of(name, Metadata.ASCII_STRING_MARSHALLER));
        }
        for (String name : List.of("a", "-bin")) {
          see(() -> Metadata.Key.of(name, Metadata.BINARY_BYTE_MARSHALLER));
        }
        see(() -> Metadata.Key.of("X-Text", Metadata.ASCII_STRING_MARSHALLER).equals(key));
      }
      case "time" -> {
        see(() -> joined(TimeUnit.values(), u -> u + "=" + u.toNanos(1)));
        see(() -> TimeUnit.MILLISECONDS.toSeconds(-1999));
        see(() -> TimeUnit.HOURS.convert(119, TimeUnit.MINUTES));
        see(() -> TimeUnit.DAYS.toNanos(Long.MAX_VALUE));
        see(() -> TimeUnit.DAYS.toMicros(Long.MIN_VALUE));
        Deadline soon = Deadline.after(90, TimeUnit.MINUTES);
        see(() -> soon.offset(-3, TimeUnit.HOURS).timeRemaining(TimeUnit.HOURS));
        see(() -> soon.offset(-3, TimeUnit.HOURS).isExpired());
        see(() -> soon.minimum(soon.offset(1, TimeUnit.NANOSECONDS)) == soon);
        see(() -> Deadline.after(Long.MAX_VALUE, TimeUnit.DAYS).timeRemaining(TimeUnit.DAYS));
      }
      case "context" -> {
        Context.Key<String> key = Context.key("key");
        var parent = Context.ROOT.withValue(key, "outer").withCancellation();
        var child = parent.withValue(key, "inner").withCancellation();
        child.addListener(c -> see(() -> key.get(c)), Runnable::run);
        see(() -> parent.call(key::get));
        see(key::get);
        see(() -> Contexts.statusFromCancelled(child));
        see(() -> parent.cancel(new IllegalStateException("why")));
        see(() -> parent.cancel(null));
        see(child::cancellationCause);
        see(() -> Contexts.statusFromCancelled(child).asException());
        see(() -> child.fork().isCancelled());
        var late = Context.ROOT.withDeadlineAfter(-1, TimeUnit.SECONDS, Executors.newScheduledThreadPool(0));
        see(() -> Contexts.statusFromCancelled(late).asException());
      }
      case "descriptors" -> {
        ServiceDescriptor service = RelayGrpc.getServiceDescriptor();
        see(() -> RelayGrpc.SERVICE_NAME);
        for (var m : service.getMethods()) {
          see(m::getFullMethodName);
          see(m::getType);
          see(m::isSafe);
          see(m::isIdempotent);
        }
        var ask = RelayGrpc.getAskMethod();
        see(() -> ((ProtoMethodDescriptorSupplier) ask.getSchemaDescriptor()).getMethodDescriptor().getFullName());
        see(() -> ((ProtoFileDescriptorSupplier) service.getSchemaDescriptor()).getFileDescriptor().getName());
        see(() -> MethodDescriptor.extractFullServiceName("bare"));
        see(() -> new ServiceDescriptor("other", ask));
        see(() -> new ServiceDescriptor(service.getName(), List.of(ask, ask)));
      }
      default -> throw new IllegalArgumentException(scenario);
    }
  }
}
