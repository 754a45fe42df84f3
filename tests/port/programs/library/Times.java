package library;

import com.google.protobuf.Timestamp;
import com.google.protobuf.util.Timestamps;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;

public class Times {
  public static void main(String[] args) {
    long[] seconds = {0, 1, -1, 60, -60, -61, 3600, 90061, -90061, 253402300800L, -62198755200L};
    for (long second : seconds) {
      for (int nanos : new int[] {0, 1, 500_000_000, -120_000}) {
        Duration d = Duration.ofSeconds(second, nanos);
        System.out.println(d + " " + d.getSeconds() + " " + d.getNano() + " " + d.hashCode());
        System.out.println(d.toMillis() + " " + d.toMinutes() + " " + d.toHours() + " " + d.toDays());
        System.out.println(d.negated().dividedBy(7) + " " + d.abs().multipliedBy(3).minusMillis(1));
        Instant at = Instant.EPOCH.plus(d);
        System.out.println(at + " " + at.toEpochMilli() + " " + at.compareTo(Instant.EPOCH));
        System.out.println(Duration.between(at.plusSeconds(2), at) + " " + at.isAfter(Instant.EPOCH));
      }
    }
    Timestamp stamp = Timestamps.fromMillis(1_700_000_000_123L);
    Instant at = Instant.ofEpochSecond(stamp.getSeconds(), stamp.getNanos());
    System.out.println(at.equals(Instant.ofEpochMilli(1_700_000_000_123L)) + " " + at.isBefore(Instant.now()));
    System.out.println(TimeUnit.MINUTES.convert(Duration.ofHours(2)) + " " + Duration.ofDays(0).isZero());
    try {
      Duration.ofDays(1_000_000).toNanos();
    } catch (ArithmeticException e) {
      System.out.println("overflow");
    }
  }
}
