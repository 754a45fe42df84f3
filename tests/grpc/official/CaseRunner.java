// In this package, to reach the client without its `main`, which ends the JVM.
package io.grpc.testing.integration;

import com.google.common.base.Throwables;
import com.google.gson.Gson;
import io.grpc.*;
import io.grpc.netty.NettyServerBuilder;
import io.grpc.services.MetricRecorder;
import io.grpc.xds.orca.*;
import java.io.*;
import java.net.InetSocketAddress;
import java.util.*;
import java.util.concurrent.*;

/**
 * Prints the port of Java's test service and the names of all cases. Then runs the interop client
 * with each line's arguments, and prints how it failed, or null. All lines are JSON.
 */
public class CaseRunner {
  /** TestServiceServer's parts. That class itself cannot be kept to loopback. */
  static Server serve() throws IOException {
    var timer = Executors.newSingleThreadScheduledExecutor();
    var load = MetricRecorder.newInstance();
    var service = new TestServiceImpl(timer, load);
    return NettyServerBuilder.forAddress(new InetSocketAddress("127.0.0.1", 0))
        .maxInboundMessageSize(AbstractInteropTest.MAX_MESSAGE_SIZE)
        .addService(ServerInterceptors.intercept(service, TestServiceImpl.interceptors()))
        .addService(OrcaServiceImpl.createService(timer, load, 1, TimeUnit.SECONDS))
        .intercept(OrcaMetricReportingServerInterceptor.create(load))
        .build()
        .start();
  }

  static void call(TestServiceClient client, String name) throws Exception {
    var method = TestServiceClient.class.getDeclaredMethod(name);
    method.setAccessible(true);
    method.invoke(client);
  }

  static Void run(String[] arguments) throws Exception {
    var client = new TestServiceClient();
    client.parseArgs(arguments);
    client.setUp();
    try {
      call(client, "run");
    } finally {
      call(client, "tearDown");
    }
    return null;
  }

  public static void main(String[] unused) throws Exception {
    var json = new Gson();
    var results = System.out;
    System.setOut(System.err);
    LoadBalancerRegistry.getDefaultRegistry().register(new CustomBackendMetricsLoadBalancerProvider());
    results.println(json.toJson(List.of(serve().getPort(), TestCases.values())));
    var threads = Executors.newCachedThreadPool();
    for (var lines = new Scanner(System.in); lines.hasNextLine(); ) {
      var arguments = json.fromJson(lines.nextLine(), String[].class);
      var running = threads.submit(() -> run(arguments));
      String failure = null;
      try {
        running.get(60, TimeUnit.SECONDS);
      } catch (ExecutionException | TimeoutException e) {
        running.cancel(true);
        failure = Throwables.getStackTraceAsString(Throwables.getRootCause(e));
      }
      results.println(json.toJson(failure));
    }
    System.exit(0);
  }
}
