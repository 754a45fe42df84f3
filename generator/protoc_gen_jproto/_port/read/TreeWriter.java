import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.lang.reflect.Method;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.concurrent.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.lang.model.util.*;
import javax.tools.*;

/**
 * Writes javac's attributed trees as JSON, so that Python needs one call and not one for each fact.
 * Trees, types and symbols are three flat tables that refer to each other by index.
 */
public final class TreeWriter {
  private static final long STACK_BYTES = 256L << 20;
  /** Past this many levels of a tree, the work grows too fast. */
  private static final int DEEPEST = 2000;
  /** Types and symbols say what these would. */
  private static final Set<String> SKIPPED =
      Set.of(
          "getModifiers", "getReturnType", "getTypeArguments", "getTypeParameters", "getThrows",
          "getExtendsClause", "getImplementsClause", "getPermitsClause", "getReceiverParameter",
          "getNameExpression", "getAnnotations", "getDimAnnotations", "getSimpleName", "getKind");

  private final Trees trees;
  private final Elements elements;
  private final Types types;
  private final Set<String> ported;
  private final List<Object> nodeTable = new ArrayList<>();
  private final List<Object> typeTable = new ArrayList<>();
  private final List<Map<String, Object>> symbolTable = new ArrayList<>();
  private final Map<TypeMirror, Integer> typeIds = new IdentityHashMap<>();
  private final Map<Object, Integer> equalTypeIds = new HashMap<>();
  private final Map<Element, Integer> symbolIds = new HashMap<>();
  private final Deque<Runnable> later = new ArrayDeque<>();
  private final Set<Element> detailed = new HashSet<>();
  private final Map<Tree.Kind, List<Method>> getters = new HashMap<>();

  private TreeWriter(JavacTask task, Set<String> ported) {
    trees = Trees.instance(task);
    elements = task.getElements();
    types = task.getTypes();
    this.ported = ported;
  }

  /**
   * `ported` has the simple names of further classes whose members are wanted. Without `bodies`,
   * only declarations are read, and errors are ignored.
   */
  public static String read(
      String[] uris, String[] texts, String[] options, String[] ported, boolean bodies)
      throws Exception {
    FutureTask<String> work =
        new FutureTask<>(() -> compile(uris, texts, options, Set.of(ported), bodies));
    Thread thread = new Thread(null, work, "javac", STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
    return work.get();
  }

  private static String compile(
      String[] uris, String[] texts, String[] options, Set<String> ported, boolean bodies)
      throws Exception {
    List<JavaFileObject> files = new ArrayList<>();
    for (int i = 0; i < uris.length; i++) {
      String text = texts[i];
      files.add(
          new SimpleJavaFileObject(URI.create(uris[i]), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) {
              return text;
            }
          });
    }
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    Map<String, Object> result = new HashMap<>();
    try (JavaFileManager manager =
        compiler.getStandardFileManager(found, Locale.ROOT, StandardCharsets.UTF_8)) {
      JavacTask task =
          (JavacTask) compiler.getTask(null, manager, found, List.of(options), null, files);
      Iterable<? extends CompilationUnitTree> units = task.parse();
      for (CompilationUnitTree unit : units) {
        if (isTooDeep(unit)) {
          return "{\"too deep\":\"" + unit.getSourceFile().toUri().toASCIIString() + "\"}";
        }
      }
      if (bodies && errors(found).isEmpty()) {
        task.analyze();
      }
      List<Object> errors = errors(found);
      result.put("errors", errors);
      if (errors.isEmpty()) {
        TreeWriter writer = new TreeWriter(task, ported);
        // Asking for any class makes javac enter the declarations.
        task.getElements().getTypeElement("java.lang.Object");
        List<Object> written = new ArrayList<>();
        for (CompilationUnitTree unit : units) {
          written.add(bodies ? writer.unit(unit) : writer.autoValues(unit));
        }
        while (!writer.later.isEmpty()) {
          writer.later.remove().run();
        }
        result.put("units", written);
        result.put("nodes", writer.nodeTable);
        result.put("types", writer.typeTable);
        result.put("symbols", writer.symbolTable);
      }
    }
    StringBuilder json = new StringBuilder();
    write(result, json);
    return json.toString();
  }

  private static boolean isTooDeep(Tree root) {
    var scanner =
        new TreeScanner<Void, Integer>() {
          boolean found;

          @Override
          public Void scan(Tree tree, Integer depth) {
            found |= depth > DEEPEST;
            return found ? null : super.scan(tree, depth + 1);
          }
        };
    scanner.scan(root, 0);
    return scanner.found;
  }

  private static List<Object> errors(DiagnosticCollector<JavaFileObject> found) {
    List<Object> errors = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> each : found.getDiagnostics()) {
      if (each.getKind() == Diagnostic.Kind.ERROR) {
        String uri = each.getSource() == null ? "" : each.getSource().toUri().toString();
        errors.add(List.of(uri, each.getLineNumber(), each.getMessage(Locale.ROOT)));
      }
    }
    return errors;
  }

  private Object unit(CompilationUnitTree unit) throws Exception {
    List<Object> classes = new ArrayList<>();
    for (Tree declaration : unit.getTypeDecls()) {
      if (declaration instanceof ClassTree) {
        classes.add(node(new TreePath(new TreePath(unit), declaration), true));
      }
    }
    return Map.of("classes", classes);
  }

  // Trees

  private int node(TreePath path, boolean deep) throws Exception {
    Tree tree = path.getLeaf();
    Map<String, Object> node = new HashMap<>();
    Map<String, Object> children = new HashMap<>();
    node.put("kind", tree.getKind());
    node.put("start", trees.getSourcePositions().getStartPosition(path.getCompilationUnit(), tree));
    node.put("end", trees.getSourcePositions().getEndPosition(path.getCompilationUnit(), tree));
    node.put("children", children);
    TypeMirror type = trees.getTypeMirror(path);
    if (type != null) {
      node.put("type", type(type));
    }
    if (deep) {
      Element element = trees.getElement(path);
      if (element != null && !(tree instanceof ParenthesizedTree)) {
        node.put("symbol", symbol(element));
      }
      if (tree instanceof ClassTree) {
        detail((TypeElement) element);
      }
      for (Method getter : getters.computeIfAbsent(tree.getKind(), TreeWriter::gettersOf)) {
        property(path, getter, node, children);
      }
      if (tree instanceof LambdaExpressionTree || tree instanceof MemberReferenceTree) {
        function(type, node);
      } else if (tree instanceof MethodInvocationTree call) {
        node.put("spreads", spreads(path, element, call.getArguments()));
      } else if (tree instanceof NewClassTree call) {
        node.put("spreads", spreads(path, element, call.getArguments()));
      }
    }
    nodeTable.add(node);
    return nodeTable.size() - 1;
  }

  private static List<Method> gettersOf(Tree.Kind kind) {
    List<Method> found = new ArrayList<>();
    for (Method method : kind.asInterface().getMethods()) {
      if (method.getParameterCount() == 0
          && method.getName().startsWith("get")
          && !SKIPPED.contains(method.getName())
          && !method.isAnnotationPresent(Deprecated.class)) {
        found.add(method);
      }
    }
    return found;
  }

  private void property(
      TreePath path, Method getter, Map<String, Object> node, Map<String, Object> children)
      throws Exception {
    String name = Character.toLowerCase(getter.getName().charAt(3)) + getter.getName().substring(4);
    Object value = getter.invoke(path.getLeaf());
    boolean deep = !name.equals("type") && !name.equals("labels");
    if (value instanceof Tree child) {
      children.put(name.equals("type") ? "typeTree" : name, node(new TreePath(path, child), deep));
    } else if (value instanceof List<?> list) {
      List<Object> ids = new ArrayList<>();
      for (Object child : list) {
        ids.add(node(new TreePath(path, (Tree) child), deep));
      }
      children.put(name, ids);
    } else if (value != null) {
      node.put(path.getLeaf() instanceof LiteralTree ? "literal" : name, value);
    }
  }

  /** Whether the call's last arguments are gathered into an array. */
  private boolean spreads(TreePath path, Element callee, List<? extends Tree> arguments) {
    if (!(callee instanceof ExecutableElement method) || !method.isVarArgs()) {
      return false;
    }
    int last = method.getParameters().size() - 1;
    if (arguments.size() != last + 1) {
      return true;
    }
    TypeMirror given = trees.getTypeMirror(new TreePath(path, arguments.get(last)));
    return !types.isAssignable(given, types.erasure(method.getParameters().get(last).asType()));
  }

  /** Adds the method that a lambda implements, with its types as they are here. */
  private void function(TypeMirror target, Map<String, Object> node) {
    if (target.getKind() == TypeKind.INTERSECTION) {
      ((IntersectionType) target).getBounds().forEach(bound -> function(bound, node));
      return;
    }
    for (ExecutableElement method : abstractMethods((TypeElement) types.asElement(target))) {
      ExecutableType signature = (ExecutableType) types.asMemberOf((DeclaredType) target, method);
      node.put("type", type(target));
      node.put("implemented", symbol(method));
      node.put("takes", types(signature.getParameterTypes()));
      node.put("gives", type(signature.getReturnType()));
    }
  }

  /** Those that nothing implements, a supertype's first. */
  private List<ExecutableElement> abstractMethods(TypeElement owner) {
    Set<TypeElement> lineage = new LinkedHashSet<>();
    addLineage(owner, lineage);
    List<ExecutableElement> all = new ArrayList<>();
    lineage.forEach(each -> all.addAll(ElementFilter.methodsIn(each.getEnclosedElements())));
    List<ExecutableElement> found = new ArrayList<>();
    for (ExecutableElement method : all) {
      if (method.getModifiers().contains(Modifier.ABSTRACT)
          && !method.toString().matches("equals\\(java.lang.Object\\)|(hashCode|toString)\\(\\)")
          && all.stream().noneMatch(other -> overrides(other, method, owner))) {
        found.add(method);
      }
    }
    return found;
  }

  private boolean overrides(ExecutableElement method, ExecutableElement other, TypeElement owner) {
    return method.getSimpleName().equals(other.getSimpleName())
        && elements.overrides(method, other, owner);
  }

  private void addLineage(TypeElement owner, Set<TypeElement> lineage) {
    if (!lineage.contains(owner)) {
      for (TypeMirror parent : parents(owner)) {
        addLineage((TypeElement) types.asElement(parent), lineage);
      }
      lineage.add(owner);
    }
  }

  private static List<TypeMirror> parents(TypeElement owner) {
    List<TypeMirror> parents = new ArrayList<>(owner.getInterfaces());
    parents.add(0, owner.getSuperclass());
    parents.removeIf(parent -> parent.getKind() != TypeKind.DECLARED);
    return parents;
  }

  // Types

  private List<Integer> types(List<? extends TypeMirror> mirrors) {
    List<Integer> ids = new ArrayList<>();
    mirrors.forEach(mirror -> ids.add(type(mirror)));
    return ids;
  }

  private int type(TypeMirror mirror) {
    Integer known = typeIds.get(mirror);
    if (known == null) {
      if (mirror.getKind() == TypeKind.TYPEVAR) { // Its bound may mention it.
        typeIds.put(mirror, intern("OTHER", "", -1, List.of()));
      }
      typeIds.put(mirror, known = describe(mirror));
    }
    return known;
  }

  private int describe(TypeMirror mirror) {
    switch (mirror.getKind()) {
      case DECLARED:
        DeclaredType declared = (DeclaredType) mirror;
        List<Integer> arguments = types(declared.getTypeArguments());
        return intern("CLASS", "", symbol(declared.asElement()), arguments);
      case ARRAY:
        return intern("ARRAY", "", -1, List.of(type(((ArrayType) mirror).getComponentType())));
      case TYPEVAR:
        TypeVariable variable = (TypeVariable) mirror;
        String name = variable.asElement().getSimpleName().toString();
        int bound = type(variable.getUpperBound());
        return name.startsWith("<") ? bound : intern("VARIABLE", name, -1, List.of(bound));
      case WILDCARD:
        WildcardType wildcard = (WildcardType) mirror;
        TypeMirror limit =
            wildcard.getExtendsBound() != null
                ? wildcard.getExtendsBound()
                : wildcard.getSuperBound();
        return limit == null ? intern("OTHER", "", -1, List.of()) : type(limit);
      case INTERSECTION:
        return type(((IntersectionType) mirror).getBounds().get(0));
      case UNION:
        return intern("UNION", "", -1, types(((UnionType) mirror).getAlternatives()));
      default:
        TypeKind kind = mirror.getKind();
        boolean named = kind.isPrimitive() || kind == TypeKind.VOID || kind == TypeKind.NULL;
        return named
            ? intern("PRIMITIVE", kind.name().toLowerCase(Locale.ROOT), -1, List.of())
            : intern("OTHER", "", -1, List.of());
    }
  }

  private int intern(String kind, String name, int symbol, List<Integer> arguments) {
    List<Object> row = List.of(kind, name, symbol, arguments);
    if (equalTypeIds.putIfAbsent(row, typeTable.size()) == null) {
      typeTable.add(row);
    }
    return equalTypeIds.get(row);
  }

  // Symbols

  private List<Integer> symbols(Collection<? extends Element> all) {
    List<Integer> ids = new ArrayList<>();
    all.forEach(element -> ids.add(symbol(element)));
    return ids;
  }

  private int symbol(Element element) {
    Integer known = symbolIds.get(element);
    if (known != null) {
      return known;
    }
    int id = symbolTable.size();
    Map<String, Object> symbol = new HashMap<>();
    symbolIds.put(element, id);
    symbolTable.add(symbol);
    symbol.put("kind", element.getKind());
    symbol.put("name", element.getSimpleName());
    if (element instanceof PackageElement) {
      return id;
    }
    symbol.put("modifiers", element.getModifiers());
    symbol.put("annotations", annotations(element));
    // Not now, when a type variable that it mentions may be half described.
    later.add(() -> symbol.put("type", type(typeOf(element))));
    Element owner = element.getEnclosingElement();
    while (owner != null && !(owner instanceof TypeElement)) {
      owner = owner.getEnclosingElement();
    }
    if (owner != null) {
      symbol.put("owner", symbol(owner));
    }
    if (element instanceof TypeElement type) {
      symbol.put("qualified", type.getQualifiedName());
      symbol.put("package", elements.getPackageOf(type).getQualifiedName());
      symbol.put("nesting", type.getNestingKind());
      later.add(() -> symbol.put("parents", types(parents(type))));
      // javac gives `int.class` an owner that has no members.
      boolean isReal = type.asType().getKind() == TypeKind.DECLARED;
      symbol.put("generated", owner == null && isReal && isGenerated(type));
      if (ported.contains(elementAtTop(type).getSimpleName().toString())) {
        detail(type);
      }
    } else if (element instanceof ExecutableElement method) {
      symbol.put("parameters", symbols(method.getParameters()));
      symbol.put("varargs", method.isVarArgs());
      symbol.put("counts", counts(method));
    } else if (element instanceof VariableElement variable) {
      symbol.put("constant", variable.getConstantValue());
    }
    return id;
  }

  /** Whether it is named like the size of a repeated field, and that field exists. */
  private static boolean counts(ExecutableElement method) {
    String name = method.getSimpleName().toString();
    if (!name.matches("get.+Count")) {
      return false;
    }
    String field = name.substring(0, name.length() - "Count".length());
    Set<String> getters = Set.of(field + "List", field + "Map");
    return method.getEnclosingElement().getEnclosedElements().stream()
        .anyMatch(other -> getters.contains(other.getSimpleName().toString()));
  }

  private static TypeMirror typeOf(Element element) {
    return element instanceof ExecutableElement method ? method.getReturnType() : element.asType();
  }

  private static Element elementAtTop(Element element) {
    Element owner = element.getEnclosingElement();
    return owner == null || owner instanceof PackageElement ? element : elementAtTop(owner);
  }

  private Map<String, Object> annotations(Element element) {
    List<AnnotationMirror> all = new ArrayList<>(element.getAnnotationMirrors());
    all.addAll(typeOf(element).getAnnotationMirrors());
    Map<String, Object> found = new HashMap<>();
    for (AnnotationMirror annotation : all) {
      Map<String, Object> values = new HashMap<>();
      String name = annotation.getAnnotationType().toString();
      if (name.startsWith("org.junit.")) {
        annotation
            .getElementValues()
            .forEach((key, value) -> values.put(key.getSimpleName().toString(), plain(value)));
      }
      found.put(name, values);
    }
    return found;
  }

  private Object plain(AnnotationValue value) {
    if (value.getValue() instanceof List<?> items) {
      return items.stream().map(item -> plain((AnnotationValue) item)).toList();
    }
    return value.getValue() instanceof TypeMirror type
        ? Map.of("type", type(type))
        : value.getValue();
  }

  /** Whether protoc wrote this top-level class. Simple names also cover a shaded protobuf. */
  private boolean isGenerated(TypeElement type) {
    for (TypeMirror parent : parents(type)) {
      String name = types.asElement(parent).getSimpleName().toString();
      if (name.matches("GeneratedMessage(V3|Lite)?|ProtocolMessageEnum|Extendable(Message)?")
          || name.matches("(Extendable)?Message(Lite)?OrBuilder") && type.getKind().isInterface()) {
        return true;
      }
    }
    String mark = "registerAllExtensions";
    if (type.getSimpleName().toString().endsWith("Grpc")) {
      mark = "getServiceDescriptor";
    }
    for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
      if (method.getSimpleName().contentEquals(mark)
          && method.getModifiers().contains(Modifier.STATIC)) {
        return true;
      }
    }
    return false;
  }

  /** Adds the members of a class and of its supertypes, and what each method overrides. */
  private void detail(TypeElement type) {
    if (!detailed.add(type)) {
      return;
    }
    Set<TypeElement> lineage = new LinkedHashSet<>();
    addLineage(type, lineage);
    lineage.add(elements.getTypeElement("java.lang.Object"));
    lineage.remove(type);
    lineage.forEach(this::detail);
    List<Element> members = new ArrayList<>(type.getEnclosedElements());
    members.removeIf(member -> member.getKind() == ElementKind.STATIC_INIT);
    Map<String, Object> symbol = symbolTable.get(symbol(type));
    symbol.put("members", symbols(members));
    for (ExecutableElement method : ElementFilter.methodsIn(members)) {
      List<Element> overridden = new ArrayList<>();
      for (TypeElement parent : lineage) {
        for (ExecutableElement other : ElementFilter.methodsIn(parent.getEnclosedElements())) {
          if (overrides(method, other, type)) {
            overridden.add(other);
          }
        }
      }
      symbolTable.get(symbol(method)).put("overrides", symbols(overridden));
    }
  }

  // AutoValue's classes, as Java spells their declarations

  private Object autoValues(CompilationUnitTree unit) {
    List<Object> found = new ArrayList<>();
    for (Tree declaration : unit.getTypeDecls()) {
      if (trees.getElement(new TreePath(new TreePath(unit), declaration))
          instanceof TypeElement type) {
        addAutoValues(type, found);
      }
    }
    return found;
  }

  private void addAutoValues(TypeElement type, List<Object> found) {
    List<TypeElement> nested = ElementFilter.typesIn(type.getEnclosedElements());
    if (annotations(type).containsKey("com.google.auto.value.AutoValue")) {
      Map<String, Object> value = declaration(type);
      for (TypeElement each : nested) {
        if (annotations(each).containsKey("com.google.auto.value.AutoValue.Builder")) {
          value.put("builder", declaration(each));
        }
      }
      found.add(value);
    }
    nested.forEach(each -> addAutoValues(each, found));
  }

  private Map<String, Object> declaration(TypeElement type) {
    List<Object> methods = new ArrayList<>();
    for (ExecutableElement method : abstractMethods(type)) {
      ExecutableType signature =
          (ExecutableType) types.asMemberOf((DeclaredType) type.asType(), method);
      methods.add(
          Map.of(
              "name", method.getSimpleName(),
              "gives", signature.getReturnType(),
              "takes", signature.getParameterTypes(),
              "annotations", annotations(method).keySet()));
    }
    List<Object> variables = new ArrayList<>();
    for (TypeParameterElement variable : type.getTypeParameters()) {
      variables.add(List.of(variable.getSimpleName(), variable.getBounds()));
    }
    List<Object> written = new ArrayList<>();
    for (ExecutableElement method : ElementFilter.methodsIn(elements.getAllMembers(type))) {
      if (!method.getModifiers().contains(Modifier.ABSTRACT)
          && !method.getEnclosingElement().toString().equals("java.lang.Object")) {
        written.add(method.toString());
      }
    }
    return new HashMap<>(
        Map.of(
            "name", type.getQualifiedName(),
            "package", elements.getPackageOf(type).getQualifiedName(),
            "interface", type.getKind().isInterface(),
            "variables", variables,
            "methods", methods,
            "written", written));
  }

  // JSON, in ASCII, since a literal may hold half a surrogate pair

  private static void write(Object value, StringBuilder json) {
    if (value instanceof Map<?, ?> map) {
      String separator = "";
      json.append('{');
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        write(entry.getKey(), json.append(separator));
        write(entry.getValue(), json.append(':'));
        separator = ",";
      }
      json.append('}');
    } else if (value instanceof Collection<?> items) {
      String separator = "";
      json.append('[');
      for (Object item : items) {
        write(item, json.append(separator));
        separator = ",";
      }
      json.append(']');
    } else if (value instanceof Float number) {
      json.append(number.doubleValue());
    } else if (value == null || value instanceof Number || value instanceof Boolean) {
      json.append(value);
    } else {
      json.append('"');
      for (char unit : value.toString().toCharArray()) {
        if (unit < ' ' || unit > '~' || unit == '"' || unit == '\\') {
          json.append("\\u").append(Integer.toHexString(0x10000 | unit), 1, 5);
        } else {
          json.append(unit);
        }
      }
      json.append('"');
    }
  }
}
