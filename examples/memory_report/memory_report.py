"""Reports where an allocator's memory went. Usage: python memory_report.py DUMP.pbtxt"""

import sys
from pathlib import Path

from com.google.protobuf import TextFormat
from jproto import Collectors, Comparator, JavaList
from org.tensorflow.proto.BfcMemoryMap import BinSummary, MemChunk, MemoryDump


def printUsers(used: JavaList[MemChunk]) -> None:
    bytesByOp = used.stream().collect(
        Collectors.groupingBy(
            MemChunk.getOpName, Collectors.summingLong(MemChunk.getSize)
        )
    )
    print("Bytes by operation:")
    for op, size in sorted(bytesByOp.items()):
        print(f"  {op:20} {size:9}")


def padding(chunk: MemChunk) -> int:
    return chunk.getSize() - chunk.getRequestedSize()


def printPadding(used: JavaList[MemChunk]) -> None:
    worst = (
        used.stream()
        .sorted(Comparator.comparingLong(padding).reversed())
        .limit(3)
        .toList()
    )
    print("Most padding:")
    for chunk in worst:
        address = f"{chunk.getAddress() % 2**64:x}"
        print(f"  0x{address} {padding(chunk):9} {chunk.getOpName()}")


def summarize(dump: MemoryDump) -> MemoryDump:
    summary = dump.toBuilder().clearChunk().clearBinSummary()
    bins: dict[int, BinSummary.Builder] = {}
    for chunk in dump.getChunkList():
        if chunk.getBin() not in bins:
            bins[chunk.getBin()] = summary.addBinSummaryBuilder().setBin(chunk.getBin())
        row = bins[chunk.getBin()]
        row.setTotalBytesInBin(row.getTotalBytesInBin() + chunk.getSize())
        if chunk.getInUse():
            row.setTotalBytesInUse(row.getTotalBytesInUse() + chunk.getSize())
    rows = summary.getBinSummaryList()
    total = rows.stream().mapToLong(BinSummary.getTotalBytesInBin).sum()
    inUse = rows.stream().mapToLong(BinSummary.getTotalBytesInUse).sum()
    idle = 1 - inUse / max(total, 1)
    summary.getStatsBuilder().setBytesInUse(inUse).setFragmentationMetric(idle)
    return summary.build()


def main(args: list[str]) -> None:
    try:
        dump = TextFormat.parse(Path(args[0]).read_text("utf-8"), MemoryDump)
    except TextFormat.ParseException as e:
        print(f"Not a memory dump: see line {e.getLine()}")
        sys.exit(1)
    used = dump.getChunkList().stream().filter(MemChunk.getInUse).toList()
    print("Allocator " + dump.getAllocatorName())
    print(f"Chunks in use: {used.size()} of {dump.getChunkCount()}")
    printUsers(used)
    printPadding(used)
    summary = summarize(dump)
    print(f"Summary, in {summary.getSerializedSize()} bytes:")
    print(summary, end="")


if __name__ == "__main__":
    main(sys.argv[1:])
