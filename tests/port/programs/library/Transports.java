package library;

import io.grpc.InsecureChannelCredentials;
import io.grpc.InsecureServerCredentials;
import io.grpc.ManagedChannel;
import io.grpc.Server;
import io.grpc.netty.shaded.io.grpc.netty.NettyChannelBuilder;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import java.util.concurrent.TimeUnit;

/** Netty's builders become the plain ones. Nothing here listens or connects. */
public class Transports {
  public static void main(String[] args) {
    ManagedChannel[] channels = {
      NettyChannelBuilder.forAddress("127.0.0.1", 1).usePlaintext().build(),
      NettyChannelBuilder.forAddress("127.0.0.1", 2, InsecureChannelCredentials.create())
          .keepAliveTime(1, TimeUnit.MINUTES)
          .disableServiceConfigLookUp()
          .build(),
      NettyChannelBuilder.forTarget("127.0.0.1:3", InsecureChannelCredentials.create()).build()
    };
    for (ManagedChannel channel : channels) {
      System.out.println(channel.authority() + " " + channel.shutdown().isShutdown());
    }
    Server server =
        NettyServerBuilder.forPort(0, InsecureServerCredentials.create())
            .permitKeepAliveTime(1, TimeUnit.MINUTES)
            .maxInboundMessageSize(100)
            .build();
    System.out.println(server.getServices() + " " + server.shutdown().isShutdown());
  }
}
