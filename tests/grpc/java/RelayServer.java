import com.google.protobuf.ByteString;
import interop.relay.*;
import io.grpc.*;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.*;
import java.net.InetSocketAddress;
import java.util.*;
import java.util.concurrent.*;

/** The twin of relay_server.py. Prints its port, and serves until its input ends. */
public class RelayServer extends RelayGrpc.RelayImplBase {
  static final Metadata.Key<String> TEXT = Metadata.Key.of("x-text", Metadata.ASCII_STRING_MARSHALLER);
  static final Metadata.Key<byte[]> DATA = Metadata.Key.of("x-data-bin", Metadata.BINARY_BYTE_MARSHALLER);
  static final Context.Key<String> CALLER = Context.keyWithDefault("caller", "nobody");

  final BlockingQueue<String> events = new LinkedBlockingQueue<>();

  static Note note(String text) {
    return Note.newBuilder().setText(text).build();
  }

  void attempt(Runnable action) {
    try {
      action.run();
      events.add("no error");
    } catch (RuntimeException e) {
      events.add(e.getClass().getSimpleName() + ": " + e.getMessage());
    }
  }

  static void answer(StreamObserver<Note> out, Note note) {
    out.onNext(note);
    out.onCompleted();
  }

  @Override
  public void ask(Note request, StreamObserver<Note> out) {
    ServerCallStreamObserver<Note> call = (ServerCallStreamObserver<Note>) out;
    switch (request.getText()) {
      case "fail" -> {
        Metadata trailers = new Metadata();
        trailers.put(TEXT, "why");
        out.onError(Status.fromCodeValue(request.getCount()).withDescription("na\u00efve 100%\n")
            .withCause(new RuntimeException("secret")).asRuntimeException(trailers));
      }
      case "fail bare" -> out.onError(Status.NOT_FOUND.asException());
      case "fail plain" -> out.onError(new IllegalStateException("secret"));
      case "throw" -> throw new IllegalStateException("secret");
      case "throw status" -> throw Status.NOT_FOUND.withDescription("secret").asRuntimeException();
      case "nothing" -> out.onCompleted();
      case "twice" -> {
        out.onNext(request);
        answer(out, request);
      }
      case "answer then fail" -> {
        out.onNext(request);
        out.onError(Status.ABORTED.asException());
      }
      case "answer then misuse" -> {
        answer(out, request);
        attempt(() -> out.onNext(request));
        attempt(out::onCompleted);
      }
      case "fail then misuse" -> {
        out.onError(Status.ABORTED.asException());
        attempt(() -> out.onNext(request));
      }
      case "later" -> new Thread(() -> answer(out, request)).start();
      case "large" -> answer(out, Note.newBuilder().setPayload(ByteString.copyFrom(new byte[request.getCount()])).build());
      case "caller" -> answer(out, note(CALLER.get()));
      case "deadline" -> {
        Deadline deadline = Context.current().getDeadline();
        answer(out, note(deadline == null ? "none" : "" + deadline.timeRemaining(TimeUnit.HOURS)));
      }
      case "on close" -> {
        call.setOnCloseHandler(() -> events.add("closed"));
        answer(out, request);
      }
      case "hang" -> {}
      case "await cancel" -> {
        call.setOnCancelHandler(() -> {
          // Another thread cancels the context, before or after this handler starts.
          CompletableFuture<Boolean> context = new CompletableFuture<>();
          Context.current().addListener(c -> context.complete(c.isCancelled()), Runnable::run);
          events.add("cancelled " + call.isCancelled() + " " + context.join());
          attempt(() -> out.onNext(request));
          attempt(() -> call.setOnCancelHandler(() -> {}));
        });
        events.add("waiting");
      }
      default -> answer(out, request);
    }
  }

  @Override
  public void download(Note request, StreamObserver<Note> out) {
    for (int i = 0; i < request.getCount(); i++) {
      out.onNext(note("" + i));
    }
    ask(request, out);
  }

  @Override
  public StreamObserver<Note> upload(StreamObserver<Note> out) {
    List<String> texts = new ArrayList<>();
    return new StreamObserver<>() {
      public void onNext(Note note) {
        if (note.getText().equals("throw")) {
          throw new IllegalStateException("secret");
        }
        texts.add(note.getText());
      }

      public void onError(Throwable t) {}

      public void onCompleted() {
        answer(out, note(String.join("+", texts)));
      }
    };
  }

  @Override
  public StreamObserver<Note> chat(StreamObserver<Note> out) {
    return new StreamObserver<>() {
      boolean watched;

      public void onNext(Note note) {
        watched |= note.getText().equals("watch");
        if (note.getText().equals("stop")) {
          out.onError(Status.ABORTED.withDescription("stopped").asException());
        } else {
          out.onNext(note);
        }
      }

      public void onError(Throwable t) {
        if (watched) {
          events.add(t.getClass().getSimpleName() + ": " + t.getMessage());
          attempt(() -> out.onNext(note("late")));
        }
      }

      public void onCompleted() {
        if (watched) {
          events.add("completed");
        }
        out.onCompleted();
      }
    };
  }

  @Override
  public void nextEvent(Note request, StreamObserver<Note> out) {
    try {
      answer(out, note(events.poll(30, TimeUnit.SECONDS)));
    } catch (InterruptedException e) {
      out.onError(e);
    }
  }

  /** Sends the test's headers back as headers and trailers, and turns one caller away. */
  static class Mirror implements ServerInterceptor {
    public <Q, R> ServerCall.Listener<Q> interceptCall(ServerCall<Q, R> call, Metadata headers, ServerCallHandler<Q, R> next) {
      String caller = headers.get(TEXT);
      if (caller == null) {
        return next.startCall(call, headers);
      }
      if (caller.equals("stranger")) {
        call.close(Status.UNAUTHENTICATED.withDescription("who?"), new Metadata());
        return new ServerCall.Listener<>() {};
      }
      ServerCall<Q, R> mirrored = new ForwardingServerCall.SimpleForwardingServerCall<>(call) {
        public void sendHeaders(Metadata sent) {
          sent.merge(headers, Set.of(TEXT));
          super.sendHeaders(sent);
        }

        public void close(Status status, Metadata trailers) {
          trailers.merge(headers, Set.of(DATA));
          super.close(status, trailers);
        }
      };
      return Contexts.interceptCall(Context.current().withValue(CALLER, caller), mirrored, headers, next);
    }
  }

  public static void main(String[] args) throws Exception {
    Server server = NettyServerBuilder.forAddress(new InetSocketAddress("127.0.0.1", 0))
        .addService(ServerInterceptors.intercept(new RelayServer(), new Mirror()))
        .build().start();
    System.out.println(server.getPort());
    System.in.readAllBytes();
    server.shutdownNow().awaitTermination();
  }
}
