package library;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.ByteString;
import com.google.protobuf.StringValue;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;

public class InputOutput {
  static void buffers() throws IOException {
    ByteBuffer buffer = ByteBuffer.allocate(24).putInt(-2).put((byte) -3).putDouble(1.5);
    buffer.order(ByteOrder.LITTLE_ENDIAN).putShort((short) 258).put(new byte[] {1, 2, 3}, 1, 2).putShort(0, (short) 7);
    buffer.flip();
    System.out.println(Arrays.toString(buffer.array()) + buffer.remaining() + " " + buffer.getInt() + buffer.get());
    ByteBuffer slice = buffer.slice();
    byte[] rest = new byte[3];
    System.out.println(slice.getDouble() + " " + slice.get(rest).position() + Arrays.toString(rest) + slice.get(0));
    try {
      slice.getLong();
    } catch (BufferUnderflowException e) {
      System.out.println("underflow at " + slice.position() + " " + buffer.compact().position());
    }
    ByteBuffer wire = ByteBuffer.wrap(StringValue.of("hi").toByteArray());
    System.out.println(StringValue.parseFrom(wire).getValue() + wire.remaining());
    ByteString copy = ByteString.copyFrom(wire);
    System.out.println(copy.asReadOnlyByteBuffer().getShort() + " " + wire.hasRemaining());
  }

  static void streams() throws IOException {
    ByteArrayOutputStream sink = new ByteArrayOutputStream();
    try (OutputStream output = sink) {
      output.write(-1);
      output.write("-a\r\nb\rc".getBytes(UTF_8), 1, 6);
    }
    InputStream input = new ByteArrayInputStream(sink.toByteArray());
    byte[] target = new byte[9];
    System.out.println(input.read() + " " + input.read(target, 1, 8) + input.read(target) + input.read() + Arrays.toString(target));
    BufferedReader reader = new BufferedReader(new InputStreamReader(new ByteArrayInputStream(sink.toByteArray()), UTF_8));
    for (String line = reader.readLine(); line != null; line = reader.readLine()) {
      System.out.println("[" + line + "]");
    }
    StringWriter text = new StringWriter();
    try (PrintWriter writer = new PrintWriter(text)) {
      writer.printf("%.1f%n", 0.25);
      writer.print(true);
    }
    System.out.println(text);
  }

  static void files() throws IOException {
    Path folder = Files.createTempDirectory("port");
    Path first = Files.writeString(folder.resolve("a.txt"), "é\r\nx\n");
    Path second = first.resolveSibling("b.txt");
    System.out.println(Files.readAllLines(first) + " " + Files.size(first) + Files.readString(first).length());
    Files.write(second, List.of("line"));
    try {
      Files.copy(first, second);
    } catch (FileAlreadyExistsException e) {
      System.out.println("kept " + Files.readAllBytes(second).length);
    }
    Files.move(first, second, StandardCopyOption.REPLACE_EXISTING);
    try (OutputStream output = new FileOutputStream(second.toFile(), true)) {
      StringValue.of("v").writeTo(output);
    }
    try (InputStream input = Files.newInputStream(second)) {
      System.out.println(input.readAllBytes().length + " " + Files.exists(first) + second.getFileName());
    }
    try (PrintWriter writer = new PrintWriter(new FileWriter(second.toFile()))) {
      writer.println("é");
    }
    try (FileWriter writer = new FileWriter(second.toString(), true)) {
      writer.write("more");
    }
    try (BufferedReader reader = new BufferedReader(new FileReader(second.toFile()))) {
      System.out.println(reader.lines().toList());
    }
    try {
      Files.readString(first);
    } catch (NoSuchFileException e) {
      System.out.println(e.getMessage().equals(first.toString()));
    }
    try {
      new FileInputStream(first.toFile()).close();
    } catch (FileNotFoundException e) {
      System.out.println("not found");
    }
    System.out.println(Files.deleteIfExists(second) + " " + Files.deleteIfExists(second));
    Files.delete(folder);
    System.out.println(Path.of("a", "/b") + " " + Path.of("a").getParent() + Path.of("/a").getParent());
  }

  static void arraysThatProtobufFills() throws IOException {
    byte[] data = StringValue.of("abc").toByteArray();
    com.google.protobuf.ByteString.copyFromUtf8("x").copyTo(data, 2);
    byte[] other = StringValue.of("abc").toByteArray();
    com.google.protobuf.CodedOutputStream.newInstance(other, 3, 1).writeRawByte((byte) 'y');
    System.out.println(StringValue.parseFrom(data).getValue() + StringValue.parseFrom(other).getValue());
  }

  public static void main(String[] args) throws IOException {
    arraysThatProtobufFills();
    Files.delete(java.io.File.createTempFile("port", null).toPath());
    PrintWriter console = new PrintWriter(System.out);
    console.println(1.5f);
    console.flush();
    buffers();
    streams();
    files();
    Logger logger = Logger.getLogger(InputOutput.class.getName());
    logger.fine(() -> { throw new AssertionError(); });
    System.out.println(logger.getName() + logger.isLoggable(Level.INFO) + logger.isLoggable(Level.FINE));
    logger.setLevel(Level.SEVERE);
    System.out.println(logger.isLoggable(Level.WARNING) + " " + Level.FINE);
  }
}
