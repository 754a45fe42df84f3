// Reports where an allocator's memory went. Usage: java MemoryReport DUMP.pbtxt

import com.google.protobuf.TextFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.tensorflow.proto.BfcMemoryMap.BinSummary;
import org.tensorflow.proto.BfcMemoryMap.MemChunk;
import org.tensorflow.proto.BfcMemoryMap.MemoryDump;

public class MemoryReport {
  static void printUsers(List<MemChunk> used) {
    Map<String, Long> bytesByOp =
        used.stream()
            .collect(
                Collectors.groupingBy(
                    MemChunk::getOpName, Collectors.summingLong(MemChunk::getSize)));
    System.out.println("Bytes by operation:");
    for (Map.Entry<String, Long> entry : new TreeMap<>(bytesByOp).entrySet()) {
      System.out.printf("  %-20s %9d%n", entry.getKey(), entry.getValue());
    }
  }

  static long padding(MemChunk chunk) {
    return chunk.getSize() - chunk.getRequestedSize();
  }

  static void printPadding(List<MemChunk> used) {
    List<MemChunk> worst =
        used.stream()
            .sorted(Comparator.comparingLong(MemoryReport::padding).reversed())
            .limit(3)
            .toList();
    System.out.println("Most padding:");
    for (MemChunk chunk : worst) {
      String address = Long.toHexString(chunk.getAddress());
      System.out.printf("  0x%s %9d %s%n", address, padding(chunk), chunk.getOpName());
    }
  }

  static MemoryDump summarize(MemoryDump dump) {
    MemoryDump.Builder summary = dump.toBuilder().clearChunk().clearBinSummary();
    Map<Integer, BinSummary.Builder> bins = new HashMap<>();
    for (MemChunk chunk : dump.getChunkList()) {
      if (!bins.containsKey(chunk.getBin())) {
        bins.put(chunk.getBin(), summary.addBinSummaryBuilder().setBin(chunk.getBin()));
      }
      BinSummary.Builder row = bins.get(chunk.getBin());
      row.setTotalBytesInBin(row.getTotalBytesInBin() + chunk.getSize());
      if (chunk.getInUse()) {
        row.setTotalBytesInUse(row.getTotalBytesInUse() + chunk.getSize());
      }
    }
    List<BinSummary> rows = summary.getBinSummaryList();
    long total = rows.stream().mapToLong(BinSummary::getTotalBytesInBin).sum();
    long inUse = rows.stream().mapToLong(BinSummary::getTotalBytesInUse).sum();
    float idle = (float) (1 - (double) inUse / Math.max(total, 1));
    summary.getStatsBuilder().setBytesInUse(inUse).setFragmentationMetric(idle);
    return summary.build();
  }

  public static void main(String[] args) throws IOException {
    MemoryDump dump;
    try {
      dump = TextFormat.parse(Files.readString(Path.of(args[0])), MemoryDump.class);
    } catch (TextFormat.ParseException e) {
      System.out.printf("Not a memory dump: see line %d%n", e.getLine());
      System.exit(1);
      return;
    }
    List<MemChunk> used = dump.getChunkList().stream().filter(MemChunk::getInUse).toList();
    System.out.println("Allocator " + dump.getAllocatorName());
    System.out.printf("Chunks in use: %d of %d%n", used.size(), dump.getChunkCount());
    printUsers(used);
    printPadding(used);
    MemoryDump summary = summarize(dump);
    System.out.printf("Summary, in %d bytes:%n", summary.getSerializedSize());
    System.out.print(summary);
  }
}
