package suites;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.extensions.proto.ProtoTruth.assertThat;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assume.assumeTrue;

import com.google.protobuf.Duration;
import com.google.protobuf.InvalidProtocolBufferException;
import java.util.ArrayList;
import java.util.List;
import org.junit.After;
import org.junit.AfterClass;
import org.junit.Before;
import org.junit.BeforeClass;
import org.junit.Ignore;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.JUnit4;

@RunWith(JUnit4.class)
public class FourTest extends Fixture {
  private static int starts;
  private static int open;
  private final Duration minute = Duration.newBuilder().setSeconds(60).build();
  private final List<String> seen = new ArrayList<>();

  @BeforeClass
  public static void start() {
    starts++;
  }

  @AfterClass
  public static void stop() {
    System.out.println("event: four stops with " + open);
  }

  @Before
  public void prepare() {
    steps.add("own");
    open++;
  }

  @After
  public void tidy() {
    open--;
  }

  @Test
  public void preparesInOrder() {
    assertThat(steps).containsExactly("inherited", "own").inOrder();
    assertEquals(List.of(1, 1), List.of(starts, open));
  }

  @Test
  public void getsAFreshObject() {
    seen.add("once");
    assertThat(seen).hasSize(1);
  }

  @Test
  public void testGetsAFreshObjectToo() {
    getsAFreshObject();
  }

  @Test
  public void comparesMessages() {
    Duration longer = minute.toBuilder().setNanos(1).build();
    assertThat(longer).comparingExpectedFieldsOnly().isEqualTo(minute);
    assertThrows(InvalidProtocolBufferException.class, () -> Duration.parseFrom(new byte[] {8}));
  }

  @Test
  public void failsOnMessages() {
    assertThat(minute).isEqualTo(Duration.getDefaultInstance());
  }

  @Test(expected = IndexOutOfBoundsException.class)
  public void expects() {
    seen.get(0);
  }

  @Test(expected = IllegalStateException.class)
  public void expectsInVain() {}

  @Ignore("not today")
  @Test
  public void isIgnored() {
    throw new IllegalStateException();
  }

  @Test
  public void assumes() {
    assumeTrue(starts == 0);
    throw new IllegalStateException();
  }

  public void testIsNoTest() {
    throw new IllegalStateException();
  }
}
