"""Prepares a graph for inference. Usage: python graph_rewrite.py GRAPH.pbtxt OUTPUT_NODE"""

import sys
from collections.abc import Mapping
from pathlib import Path

from com.google.protobuf import TextFormat
from com.google.protobuf.util import JsonFormat
from jproto import Collectors
from org.tensorflow.framework import AttrValue, DataType, GraphDef, NodeDef


def nodeName(reference: str) -> str:
    return reference.replace("^", "").split(":")[0]


def bypassIdentities(graph: GraphDef.Builder) -> None:
    sources = {}
    for original in graph.getNodeList():
        if original.getOp() == "Identity" and original.getInputCount() == 1:
            sources[original.getName()] = original.getInput(0)
    for node in graph.getNodeBuilderList():
        for i in range(node.getInputCount()):
            while node.getInput(i) in sources:
                node.setInput(i, sources[node.getInput(i)])


def markNeeded(name: str, nodes: Mapping[str, NodeDef], needed: set[str]) -> None:
    if name not in needed:
        needed.add(name)
        for reference in nodes[name].getInputList():
            markNeeded(nodeName(reference), nodes, needed)


def prune(graph: GraphDef.Builder, output: str) -> None:
    nodes = (
        graph.getNodeList()
        .stream()
        .collect(Collectors.toMap(NodeDef.getName, lambda n: n))
    )
    needed: set[str] = set()
    markNeeded(output, nodes, needed)
    for i in reversed(range(graph.getNodeCount())):
        if graph.getNode(i).getName() not in needed:
            print("Removed " + graph.getNode(i).getName())
            graph.removeNode(i)


def narrowed(attr: AttrValue) -> AttrValue:
    builder = attr.toBuilder()
    match attr.getValueCase():
        case AttrValue.ValueCase.TYPE:
            if attr.getType() == DataType.DT_DOUBLE:
                builder.setType(DataType.DT_FLOAT)
        case AttrValue.ValueCase.TENSOR:
            if attr.getTensor().getDtype() == DataType.DT_DOUBLE:
                builder.getTensorBuilder().setDtype(DataType.DT_FLOAT).clearDoubleVal()
                for value in attr.getTensor().getDoubleValList():
                    builder.getTensorBuilder().addFloatVal(value)
        case _:
            return attr
    return builder.build()


def useFloats(graph: GraphDef.Builder) -> None:
    for node in graph.getNodeBuilderList():
        for entry in node.build().getAttrMap().entrySet():
            attr = narrowed(entry.getValue())
            if not attr.equals(entry.getValue()):
                print("Narrowed " + node.getName() + "." + entry.getKey())
                node.putAttr(entry.getKey(), attr)


def main(args: list[str]) -> None:
    graph = GraphDef.newBuilder()
    TextFormat.merge(Path(args[0]).read_text("utf-8"), graph)
    bypassIdentities(graph)
    prune(graph, args[1])
    useFloats(graph)
    graph.getVersionsBuilder().setMinConsumer(12)
    wire = graph.build().toByteArray()
    printer = JsonFormat.printer().omittingInsignificantWhitespace()
    for node in GraphDef.parseFrom(wire).getNodeList():
        print(printer.print(node))
    print(wire.hex())


if __name__ == "__main__":
    main(sys.argv[1:])
