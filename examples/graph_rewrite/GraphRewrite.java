// Prepares a graph for inference. Usage: java GraphRewrite GRAPH.pbtxt OUTPUT_NODE

import com.google.protobuf.TextFormat;
import com.google.protobuf.util.JsonFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.tensorflow.framework.AttrValue;
import org.tensorflow.framework.DataType;
import org.tensorflow.framework.GraphDef;
import org.tensorflow.framework.NodeDef;

public class GraphRewrite {
  static String nodeName(String reference) {
    return reference.replace("^", "").split(":")[0];
  }

  static void bypassIdentities(GraphDef.Builder graph) {
    Map<String, String> sources = new HashMap<>();
    for (NodeDef original : graph.getNodeList()) {
      if (original.getOp().equals("Identity") && original.getInputCount() == 1) {
        sources.put(original.getName(), original.getInput(0));
      }
    }
    for (NodeDef.Builder node : graph.getNodeBuilderList()) {
      for (int i = 0; i < node.getInputCount(); i++) {
        while (sources.containsKey(node.getInput(i))) {
          node.setInput(i, sources.get(node.getInput(i)));
        }
      }
    }
  }

  static void markNeeded(String name, Map<String, NodeDef> nodes, Set<String> needed) {
    if (!needed.contains(name)) {
      needed.add(name);
      for (String reference : nodes.get(name).getInputList()) {
        markNeeded(nodeName(reference), nodes, needed);
      }
    }
  }

  static void prune(GraphDef.Builder graph, String output) {
    Map<String, NodeDef> nodes =
        graph.getNodeList().stream().collect(Collectors.toMap(NodeDef::getName, n -> n));
    Set<String> needed = new HashSet<>();
    markNeeded(output, nodes, needed);
    for (int i = graph.getNodeCount() - 1; i >= 0; i--) {
      if (!needed.contains(graph.getNode(i).getName())) {
        System.out.println("Removed " + graph.getNode(i).getName());
        graph.removeNode(i);
      }
    }
  }

  static AttrValue narrowed(AttrValue attr) {
    AttrValue.Builder builder = attr.toBuilder();
    switch (attr.getValueCase()) {
      case TYPE:
        if (attr.getType() == DataType.DT_DOUBLE) {
          builder.setType(DataType.DT_FLOAT);
        }
        break;
      case TENSOR:
        if (attr.getTensor().getDtype() == DataType.DT_DOUBLE) {
          builder.getTensorBuilder().setDtype(DataType.DT_FLOAT).clearDoubleVal();
          for (double value : attr.getTensor().getDoubleValList()) {
            builder.getTensorBuilder().addFloatVal((float) value);
          }
        }
        break;
      default:
        return attr;
    }
    return builder.build();
  }

  static void useFloats(GraphDef.Builder graph) {
    for (NodeDef.Builder node : graph.getNodeBuilderList()) {
      for (Map.Entry<String, AttrValue> entry : node.build().getAttrMap().entrySet()) {
        AttrValue attr = narrowed(entry.getValue());
        if (!attr.equals(entry.getValue())) {
          System.out.println("Narrowed " + node.getName() + "." + entry.getKey());
          node.putAttr(entry.getKey(), attr);
        }
      }
    }
  }

  public static void main(String[] args) throws IOException {
    GraphDef.Builder graph = GraphDef.newBuilder();
    TextFormat.merge(Files.readString(Path.of(args[0])), graph);
    bypassIdentities(graph);
    prune(graph, args[1]);
    useFloats(graph);
    graph.getVersionsBuilder().setMinConsumer(12);
    byte[] wire = graph.build().toByteArray();
    JsonFormat.Printer printer = JsonFormat.printer().omittingInsignificantWhitespace();
    for (NodeDef node : GraphDef.parseFrom(wire).getNodeList()) {
      System.out.println(printer.print(node));
    }
    System.out.println(HexFormat.of().formatHex(wire));
  }
}
