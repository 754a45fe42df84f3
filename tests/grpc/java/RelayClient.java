import com.google.protobuf.ByteString;
import interop.relay.*;
import io.grpc.*;
import io.grpc.stub.*;
import java.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.AtomicReference;

/** The twin of relay_client.py. Reads the name of a scenario, and prints what it saw. */
public class RelayClient {
  static Channel channel;
  static final List<String> seen = new ArrayList<>();

  interface Step {
    Object run() throws Exception;
  }

  static Note note(String text) {
    return note(text, 0);
  }

  static Note note(String text, int count) {
    return Note.newBuilder().setText(text).setCount(count).build();
  }

  static String show(Object value) {
    if (value instanceof Note note) {
      return note.getText();
    }
    if (value instanceof ExecutionException e) {
      return "ExecutionException of " + show(e.getCause());
    }
    if (value instanceof Throwable t) {
      return t.getClass().getSimpleName() + ": " + t.getMessage();
    }
    return String.valueOf(value);
  }

  static void see(Step step) {
    try {
      seen.add(show(step.run()));
    } catch (Exception e) {
      seen.add(show(e));
    }
  }

  static void attempt(Runnable action) {
    see(() -> {
      action.run();
      return "no error";
    });
  }

  static StatusRuntimeException failure(Runnable action) {
    try {
      action.run();
    } catch (StatusRuntimeException e) {
      return e;
    }
    throw new AssertionError("The call succeeded");
  }

  /** For failures that the transport words. */
  static void seeCode(Runnable action) {
    see(() -> failure(action).getStatus().getCode());
  }

  static RelayGrpc.RelayBlockingStub blocking() {
    return RelayGrpc.newBlockingStub(channel);
  }

  static void seeEvents(int count) {
    for (int i = 0; i < count; i++) {
      see(() -> blocking().nextEvent(note("")));
    }
  }

  static void seeAll(Iterator<Note> notes) {
    attempt(() -> notes.forEachRemaining(note -> seen.add(show(note))));
  }

  static class Inbox implements StreamObserver<Note> {
    final BlockingQueue<Object> items = new LinkedBlockingQueue<>();

    public void onNext(Note note) {
      items.add(note);
    }

    public void onError(Throwable t) {
      items.add(t);
    }

    public void onCompleted() {
      items.add("completed");
    }

    void see(int count) {
      for (int i = 0; i < count; i++) {
        RelayClient.see(() -> items.poll(30, TimeUnit.SECONDS));
      }
    }
  }

  static class Raw implements MethodDescriptor.Marshaller<byte[]> {
    public InputStream stream(byte[] value) {
      return new ByteArrayInputStream(value);
    }

    public byte[] parse(InputStream stream) {
      try {
        return stream.readAllBytes();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  static Metadata textHeader(String name) {
    Metadata headers = new Metadata();
    headers.put(RelayServer.TEXT, name);
    return headers;
  }

  static ClientInterceptor caller(String name) {
    return MetadataUtils.newAttachHeadersInterceptor(textHeader(name));
  }

  interface Credentials {
    void apply(CallCredentials.RequestInfo info, Executor executor, CallCredentials.MetadataApplier applier);
  }

  static CallCredentials credentials(Credentials action) {
    return new CallCredentials() {
      public void applyRequestMetadata(RequestInfo info, Executor executor, MetadataApplier applier) {
        action.apply(info, executor, applier);
      }
    };
  }

  static void run(String scenario) throws Exception {
    RelayGrpc.RelayStub async = RelayGrpc.newStub(channel);
    RelayGrpc.RelayFutureStub futures = RelayGrpc.newFutureStub(channel);
    RelayGrpc.RelayBlockingV2Stub v2 = RelayGrpc.newBlockingV2Stub(channel);
    Inbox inbox = new Inbox();
    switch (scenario) {
      case "unary" -> {
        see(() -> blocking().ask(note("a")));
        see(() -> v2.ask(note("b")));
        see(() -> futures.ask(note("c")).get());
        async.ask(note("d"), inbox);
        inbox.see(2);
        see(() -> blocking().ask(note("later")));
        see(() -> blocking().withCompression("gzip").ask(note("gzip")));
        see(() -> blocking().withCompression("lz").ask(note("lz")));
      }
      case "server_streaming" -> {
        Iterator<Note> notes = blocking().download(note("end", 2));
        seeAll(notes);
        see(notes::next);
        async.download(note("nothing", 1), inbox);
        inbox.see(2);
        BlockingClientCall<?, Note> call = v2.download(note("end"));
        see(call::hasNext);
        see(call::read);
        see(call::hasNext);
        see(call::read);
      }
      case "client_streaming" -> {
        StreamObserver<Note> out = async.upload(inbox);
        out.onNext(note("a"));
        out.onNext(note("b"));
        out.onCompleted();
        inbox.see(2);
        attempt(() -> out.onNext(note("c")));
        attempt(out::onCompleted);
        BlockingClientCall<Note, Note> call = v2.upload();
        see(() -> call.write(note("c")));
        call.halfClose();
        see(call::read);
        see(call::read);
        see(() -> call.write(note("d")));
        attempt(call::halfClose);
      }
      case "bidi_streaming" -> {
        StreamObserver<Note> out = async.chat(inbox);
        for (String text : List.of("a", "watch")) {
          out.onNext(note(text));
          inbox.see(1);
        }
        out.onCompleted();
        inbox.see(1);
        seeEvents(1);
        BlockingClientCall<Note, Note> call = v2.chat();
        see(() -> call.read(10, TimeUnit.MILLISECONDS));
        call.write(note("b"));
        see(call::read);
        call.write(note("stop"));
        see(call::read);
        see(() -> call.write(note("c")));
      }
      case "statuses" -> {
        for (int code = 1; code <= 16; code++) {
          Note request = note("fail", code);
          seeCode(() -> blocking().ask(request));
        }
      }
      case "errors" -> {
        see(() -> blocking().ask(note("fail", 3)));
        see(() -> failure(() -> blocking().ask(note("fail", 3))).getTrailers().get(RelayServer.TEXT));
        see(() -> failure(() -> blocking().ask(note("fail", 3))).getCause());
        see(() -> v2.ask(note("fail bare")));
        see(() -> futures.ask(note("fail bare")).get());
        see(() -> blocking().ask(note("fail plain")));
        see(() -> blocking().ask(note("answer then fail")));
        seeAll(blocking().download(note("fail bare", 3)));
      }
      case "answer_before_error" -> {
        async.ask(note("answer then fail"), inbox);
        inbox.see(1);
      }
      case "handler_throws" -> {
        see(() -> blocking().ask(note("throw")));
        see(() -> blocking().ask(note("throw status")));
        seeAll(blocking().download(note("throw", 1)));
        async.upload(inbox).onNext(note("throw"));
        inbox.see(1);
      }
      case "unimplemented" -> {
        see(() -> blocking().missing(note("")));
        async.missingChat(inbox);
        inbox.see(1);
      }
      case "unknown_method" -> {
        var unknown = RelayGrpc.getAskMethod().toBuilder().setFullMethodName("no.Such/Method").build();
        see(() -> ClientCalls.blockingUnaryCall(channel, unknown, CallOptions.DEFAULT, note("")));
      }
      case "wrong_number_of_answers" -> {
        seeCode(() -> blocking().ask(note("nothing")));
        seeCode(() -> blocking().ask(note("twice")));
        var asUnary = RelayGrpc.getDownloadMethod().toBuilder().setType(MethodDescriptor.MethodType.UNARY).build();
        see(() -> ClientCalls.blockingUnaryCall(channel, asUnary, CallOptions.DEFAULT, note("nothing")));
        see(() -> ClientCalls.futureUnaryCall(channel.newCall(asUnary, CallOptions.DEFAULT), note("nothing")).get());
      }
      case "handler_misuse" -> {
        see(() -> blocking().ask(note("answer then misuse")));
        seeEvents(2);
        seeCode(() -> blocking().ask(note("fail then misuse")));
        seeEvents(1);
      }
      case "close_handler" -> {
        see(() -> blocking().ask(note("on close")));
        seeEvents(1);
      }
      case "malformed_request" -> {
        var raw = RelayGrpc.getAskMethod().toBuilder(new Raw(), new Raw()).build();
        see(() -> ClientCalls.blockingUnaryCall(channel, raw, CallOptions.DEFAULT, new byte[] {10, 5}));
      }
      case "malformed_response" -> {
        var failing = RelayGrpc.getAskMethod().toBuilder(RelayGrpc.getAskMethod().getRequestMarshaller(), new Raw() {
          public byte[] parse(InputStream stream) {
            throw new IllegalStateException("unreadable");
          }
        }).build();
        var e = failure(() -> ClientCalls.blockingUnaryCall(channel, failing, CallOptions.DEFAULT, note("a")));
        see(() -> e);
        see(e::getCause);
      }
      case "headers" -> {
        Metadata sent = new Metadata();
        sent.put(RelayServer.TEXT, "first");
        sent.put(RelayServer.TEXT, "not\nlegal");
        sent.put(RelayServer.TEXT, "second");
        sent.put(RelayServer.DATA, new byte[] {0, -1, 10});
        AtomicReference<Metadata> headers = new AtomicReference<>();
        AtomicReference<Metadata> trailers = new AtomicReference<>();
        var stub = blocking().withInterceptors(
            MetadataUtils.newAttachHeadersInterceptor(sent),
            MetadataUtils.newCaptureMetadataInterceptor(headers, trailers));
        for (Step step : List.<Step>of(() -> stub.ask(note("caller")), () -> {
          seeAll(stub.download(note("caller")));
          return "streamed";
        })) {
          see(step);
          see(() -> String.join(",", headers.get().getAll(RelayServer.TEXT)));
          see(() -> HexFormat.of().formatHex(trailers.get().get(RelayServer.DATA)));
        }
        see(() -> blocking().ask(note("caller")));
        see(() -> blocking().withInterceptors(caller("stranger")).ask(note("a")));
        see(() -> blocking().withInterceptors(caller("inner"), caller("outer")).ask(note("caller")));
      }
      case "call_credentials" -> {
        for (Credentials action : List.<Credentials>of(
            (info, executor, applier) ->
                executor.execute(() -> applier.apply(textHeader(info.getMethodDescriptor().getBareMethodName()))),
            (info, executor, applier) -> applier.fail(Status.PERMISSION_DENIED.withDescription("no token")),
            (info, executor, applier) -> {
              throw new IllegalStateException("mine");
            })) {
          see(() -> blocking().withCallCredentials(credentials(action)).ask(note("caller")));
        }
        var silent = blocking().withCallCredentials(credentials((info, executor, applier) -> {}));
        seeCode(() -> silent.withDeadlineAfter(50, TimeUnit.MILLISECONDS).ask(note("")));
      }
      case "deadlines" -> {
        see(() -> blocking().ask(note("deadline")));
        see(() -> blocking().withDeadlineAfter(150, TimeUnit.MINUTES).ask(note("deadline")));
        seeCode(() -> blocking().withDeadlineAfter(50, TimeUnit.MILLISECONDS).ask(note("hang")));
        seeCode(() -> blocking().withDeadlineAfter(50, TimeUnit.MILLISECONDS).download(note("hang")).next());
        seeCode(() -> blocking().withDeadlineAfter(-1, TimeUnit.SECONDS).ask(note("a")));
      }
      case "cancel_future" -> {
        var future = futures.ask(note("await cancel"));
        seeEvents(1);
        see(() -> future.cancel(true));
        see(future::isCancelled);
        see(future::get);
        seeEvents(3);
      }
      case "cancel_stream" -> {
        var out = (ClientCallStreamObserver<Note>) async.chat(inbox);
        out.onNext(note("watch"));
        inbox.see(1);
        out.cancel("enough", null);
        inbox.see(1);
        seeEvents(2);
        attempt(() -> out.onNext(note("a")));
      }
      case "cancel_by_error" -> {
        StreamObserver<Note> out = async.chat(inbox);
        out.onNext(note("watch"));
        inbox.see(1);
        out.onError(new IllegalStateException("mine"));
        inbox.see(1);
        seeEvents(2);
        attempt(() -> out.onNext(note("a")));
      }
      case "cancel_context" -> {
        Context.CancellableContext context = Context.current().withCancellation();
        Iterator<Note> notes = context.call(() -> blocking().download(note("await cancel")));
        seeEvents(1);
        context.cancel(null);
        seeAll(notes);
        seeEvents(3);
        see(() -> context.call(() -> blocking().ask(note("a"))));
      }
      case "observer_throws" -> {
        Inbox throwing = new Inbox() {
          public void onNext(Note note) {
            throw new IllegalStateException("mine");
          }
        };
        async.download(note("hang", 1), throwing);
        throwing.see(1);
      }
      case "size_limits" -> {
        see(() -> blocking().ask(note("large", 4_000_000)).getPayload().size());
        seeCode(() -> blocking().ask(note("large", 4_200_000)));
        seeCode(() -> blocking().ask(Note.newBuilder().setPayload(ByteString.copyFrom(new byte[4_200_000])).build()));
        see(() -> blocking().withMaxInboundMessageSize(10).ask(note("large", 100)));
        see(() -> blocking().withMaxOutboundMessageSize(3).ask(note("abc")));
      }
      case "raised_size_limit" ->
          see(() -> blocking().withMaxInboundMessageSize(5_000_000).ask(note("large", 4_200_000)).getPayload().size());
      default -> Values.run(scenario);
    }
  }

  public static void main(String[] args) throws Exception {
    ManagedChannel managed = ManagedChannelBuilder.forAddress("127.0.0.1", Integer.parseInt(args[0])).usePlaintext().build();
    channel = managed;
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    PrintStream out = new PrintStream(System.out, true, "UTF-8");
    for (String scenario; (scenario = in.readLine()) != null; seen.clear()) {
      run(scenario);
      out.println(new com.google.gson.Gson().toJson(seen));
    }
    managed.shutdownNow();
  }
}
