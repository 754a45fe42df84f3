package suites;

import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import io.grpc.Server;
import io.grpc.inprocess.InProcessServerBuilder;
import io.grpc.testing.GrpcCleanupRule;
import java.io.File;
import java.io.IOException;
import org.junit.After;
import org.junit.AfterClass;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class RulesTest {
  private static Server server;
  private static File file;

  @Rule public final GrpcCleanupRule cleanup = new GrpcCleanupRule();
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Before
  public void start() throws IOException {
    String name = InProcessServerBuilder.generateName();
    server = cleanup.register(InProcessServerBuilder.forName(name).build().start());
    file = folder.newFile("notes");
  }

  @After
  public void beforeTheRules() {
    System.out.println("event: during " + server.isShutdown() + file.exists());
  }

  @AfterClass
  public static void afterTheRules() {
    System.out.println("event: after " + server.isTerminated() + file.exists());
  }

  @Test
  public void usesBoth() throws IOException {
    assertFalse(server.isShutdown());
    assertTrue(folder.newFolder("a", "b").isDirectory());
    assertThrows(IOException.class, () -> folder.newFile("notes"));
  }
}
