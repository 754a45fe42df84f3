package differential;

import java.lang.StackWalker.StackFrame;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What the patched generated code calls where docs/differences.md departs from Java's builders. */
public final class Repairs {
  /** The differences that the current sequence has met. */
  public static final Set<String> MET = new TreeSet<>();

  public static void droppedStaleBuilder() {
    MET.add("stale oneof builder");
  }

  /** Whether a failed check of required fields comes from a build() that Java calls on the way. */
  public static boolean forgivesMissingFields() {
    List<StackFrame> frames = StackWalker.getInstance().walk(all -> all.skip(1).toList());
    boolean building = false;
    for (StackFrame frame : frames) {
      String owner = frame.getClassName();
      boolean makesEntries =
          owner.endsWith("Converter")
              || owner.endsWith(".MapFieldBuilder")
              || frame.getMethodName().matches("serialize\\w*MapTo");
      if (building && makesEntries) {
        MET.add("incomplete message in a map");
        return true;
      }
      if (building && owner.endsWith(".FieldSet$Builder")) {
        MET.add("merge of incomplete messages in an extension");
        return true;
      }
      if (frame.getMethodName().equals("build")) {
        building = true;
      } else if (building || !frame.getMethodName().equals("isInitialized")) {
        break;
      }
    }
    return false;
  }
}
