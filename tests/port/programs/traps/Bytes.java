package traps;

import com.google.protobuf.ByteString;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

public class Bytes {
  public static void main(String[] args) {
    byte[] data = {1, -1, (byte) 0x80, 127};
    int sum = 0;
    for (byte b : data) {
      sum += b;
      System.out.println(b + " " + (b & 0xFF) + " " + (b >> 4) + " " + String.format("%02x", b));
    }
    System.out.println(sum + " " + (data[1] < 0) + " " + (data[2] == 0x80) + " " + (data[1] << 8 | data[0]));
    byte b = 127;
    b++;
    b *= 3;
    System.out.println(b);
    byte[] encoded = "é".getBytes(StandardCharsets.UTF_8);
    encoded[1] ^= 1;
    System.out.println(Arrays.toString(encoded) + new String(encoded, StandardCharsets.UTF_8));
    ByteString string = ByteString.copyFrom(data);
    data[0] = 9;
    byte[] copy = string.toByteArray();
    copy[3] = -3;
    System.out.println(string.byteAt(0) + " " + string.byteAt(2) + Arrays.toString(copy));
    byte[] target = new byte[4];
    string.copyTo(target, 0);
    System.out.println(Arrays.toString(target) + Arrays.hashCode(target));
  }
}
