package oracle;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** Streams over callbacks: JPype can implement interfaces, but cannot extend classes. */
public final class Streams {
  private Streams() {}

  public static InputStream input(IntFunction<byte[]> source) {
    return new InputStream() {
      @Override
      public int read() {
        byte[] data = source.apply(1);
        return data.length == 0 ? -1 : data[0] & 0xff;
      }

      @Override
      public int read(byte[] target, int offset, int length) {
        if (length == 0) {
          return 0;
        }
        byte[] data = source.apply(length);
        System.arraycopy(data, 0, target, offset, data.length);
        return data.length == 0 ? -1 : data.length;
      }
    };
  }

  public static OutputStream output(Consumer<byte[]> sink) {
    return new OutputStream() {
      @Override
      public void write(int value) {
        sink.accept(new byte[] {(byte) value});
      }

      @Override
      public void write(byte[] data, int offset, int length) {
        sink.accept(Arrays.copyOfRange(data, offset, offset + length));
      }
    };
  }
}
