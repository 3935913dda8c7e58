package org.gramian.data.internal.read;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gramian.Graph;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.ColumnType;
import org.gramian.data.Format;
import org.gramian.data.Role;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Heading;
import org.gramian.data.internal.table.TableBuilder;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Reads each graph of a GraphML file, or of a folder of them, as a row. Its attributes are further
 * columns.
 */
final class GraphMlReader implements RecordReader {
  private static final Pattern FILE = Pattern.compile("(?i)([^.].*)\\.graphml(\\.(gz|bz2|xz))?");
  private static final Pattern DIGITS = Pattern.compile("\\d{1,18}");

  private final OpenFile whole;
  private final Deque<Path> waiting = new ArrayDeque<>();
  private final GraphMlKeys keys = new GraphMlKeys();
  private final Optional<GraphMlKeys.Key> nodeLabel;
  private final Optional<GraphMlKeys.Key> edgeLabel;
  private final List<GraphMlKeys.Key> reals;
  private final Header header;
  private @Nullable OpenFile member;
  private GraphMlFile current;

  static boolean marks(OpenFile file) throws IOException {
    return !members(file).isEmpty();
  }

  static boolean resembles(OpenFile file) throws IOException {
    TextStart start = file.start();
    return start.firstData().strip().startsWith("<") && start.text().contains("<graphml");
  }

  /** Returns a folder's GraphML files as people count them, with g2 before g10. */
  private static List<Path> members(OpenFile file) throws IOException {
    if (file.folder().isEmpty()) {
      return List.of();
    }
    try (Stream<Path> all = Files.list(file.folder().get())) {
      return all.filter(path -> FILE.matcher(String.valueOf(path.getFileName())).matches())
          .map(
              path ->
                  Map.entry(
                      DIGITS
                          .matcher(stem(path.toString()))
                          .replaceAll(
                              digits -> "0".repeat(18 - digits.group().length()) + digits.group()),
                      path))
          .sorted(
              Map.Entry.<String, Path>comparingByKey().thenComparing(Map.Entry.comparingByValue()))
          .map(Map.Entry::getValue)
          .toList();
    }
  }

  private static String stem(String path) {
    return FILE.matcher(String.valueOf(Path.of(path).getFileName())).replaceFirst("$1");
  }

  GraphMlReader(OpenFile file) throws IOException {
    this.whole = file;
    waiting.addAll(members(file));
    // Each file declares just the attributes that it has, and in its own order.
    for (Path path : waiting) {
      try (OpenFile own = file.beside(path)) {
        new GraphMlFile(own).keys().forEach(keys::add);
      }
    }
    this.current = waiting.isEmpty() ? new GraphMlFile(file) : nextMember();
    current.keys().forEach(keys::add);
    Source source = file.source();
    List<GraphMlKeys.Key> named =
        keys.reals(Optional.empty(), source.nodeNumbers().or(() -> Optional.of(List.of())));
    this.nodeLabel = keys.label("node", source.nodeAttribute(), named, file.name(), file.remarks());
    // A model's attribute is not declared by a file without edges.
    this.edgeLabel =
        source
            .edgeAttribute()
            .filter(name -> isForModel() && keys.find("edge", name).isEmpty())
            .map(name -> GraphMlKeys.Key.undeclared(name, "edge"))
            .or(
                () ->
                    keys.label(
                        "edge", source.edgeAttribute(), List.of(), file.name(), file.remarks()));
    this.reals = keys.reals(nodeLabel, source.nodeNumbers());
    this.header =
        Header.of(file.name(), Format.GRAPHML, Header.Shape.RECORDS, headings())
            .withChoices(choices());
    if (!isForModel()) {
      requireDeclared(source.nodeNumbers().orElse(List.of()));
      tellOfNumbers();
    }
  }

  private void requireDeclared(List<String> named) {
    for (String name : named) {
      if (keys.find("node", name).isEmpty()) {
        throw new InputException(
            Message.of(
                whole.name() + " has no node attribute " + Text.quoted(name) + ". Give ",
                Remedies.NODE_NUMBERS,
                " some of " + Text.listed(names(keys.of("node"))) + "."));
      }
    }
  }

  private void tellOfNumbers() {
    List<String> unread =
        names(
            keys.of("node").stream()
                .filter(
                    key ->
                        key.kind() != GraphMlKeys.Kind.TEXT
                            && !reals.contains(key)
                            && !nodeLabel.equals(Optional.of(key)))
                .toList());
    if (!reals.isEmpty() || !unread.isEmpty()) {
      whole
          .remarks()
          .note(
              "The nodes of "
                  + whole.name()
                  + (reals.isEmpty()
                      ? " have no real attributes"
                      : " have the real attributes " + Text.listed(names(reals)))
                  + (unread.isEmpty()
                      ? ""
                      : ", and the numbers " + Text.listed(unread) + " are not read")
                  + " (",
              Remedies.NODE_NUMBERS,
              ").");
    }
  }

  private boolean isForModel() {
    return !whole.earlierChoices().isEmpty();
  }

  private static List<String> names(List<GraphMlKeys.Key> keys) {
    return keys.stream().map(GraphMlKeys.Key::name).toList();
  }

  private List<Heading> headings() {
    List<String> unread = edgeLabel.isPresent() ? List.of() : names(keys.of("edge"));
    List<Heading> headings =
        new ArrayList<>(
            List.of(
                Heading.of("id").as(Role.ID),
                Heading.of("graph").holding(ColumnType.GRAPH).leaving(unread)));
    for (String name : names(keys.of("graph"))) {
      boolean taken = headings.stream().anyMatch(heading -> heading.name().equals(name));
      headings.add(Heading.of(taken ? name + " attribute" : name));
    }
    return headings;
  }

  private Map<String, String> choices() {
    Map<String, String> chosen = new TreeMap<>();
    nodeLabel.ifPresent(key -> chosen.put(Remedies.NODE_ATTRIBUTE.name(), key.name()));
    edgeLabel.ifPresent(key -> chosen.put(Remedies.EDGE_ATTRIBUTE.name(), key.name()));
    if (!reals.isEmpty()) {
      chosen.put(
          Remedies.NODE_NUMBERS.name(),
          reals.stream().map(GraphMlKeys.Key::listed).collect(Collectors.joining(",")));
    }
    return chosen;
  }

  private GraphMlFile nextMember() throws IOException {
    close();
    OpenFile next = whole.beside(waiting.remove());
    member = next;
    return new GraphMlFile(next);
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public boolean readInto(TableBuilder table) throws IOException {
    while (!current.hasGraph()) {
      if (waiting.isEmpty()) {
        return false;
      }
      current = nextMember();
    }
    GraphMlFile.Parts parts = current.nextGraph();
    boolean ownFile = member != null && parts.place().record() == 1 && !current.hasGraph();
    String id =
        ownFile
            ? stem(parts.place().source())
            : parts.id().orElse(String.valueOf(parts.place().record()));
    List<Object> values = new ArrayList<>(List.of(id, graph(parts)));
    keys.of("graph").forEach(key -> values.add(key.in(parts.data())));
    table.add(parts.place(), values);
    return true;
  }

  private Graph graph(GraphMlFile.Parts parts) {
    if (!parts.faults().isEmpty()) {
      throw parts.faults().get(0);
    }
    if (!parts.edges().isEmpty()
        && edgeLabel.isPresent()
        && !keys.of("edge").contains(edgeLabel.get())) {
      throw parts
          .place()
          .error(
              "the edges lack the attribute "
                  + Text.quoted(edgeLabel.get().name())
                  + ", which labelled them in training. Add it, or name another with ",
              Remedies.EDGE_ATTRIBUTE,
              ".");
    }
    MergedEdges graph = new MergedEdges();
    Map<String, Integer> nodes = new HashMap<>();
    for (GraphMlFile.Element node : parts.nodes()) {
      String id = node.ids().get(0);
      if (id.isEmpty() || nodes.putIfAbsent(id, nodes.size()) != null) {
        throw node.place()
            .bad(
                "the node id "
                    + Text.quoted(id)
                    + " is empty or repeated. Give each node its own.");
      }
      graph.addNode(label(nodeLabel, node));
    }
    for (GraphMlFile.Element edge : parts.edges()) {
      int from = end(edge, 0, nodes);
      int to = end(edge, 1, nodes);
      if (from == to) {
        MergedEdges.countLoop(whole.name(), whole.remarks());
      } else if (!graph.addEdge(from, to, label(edgeLabel, edge)) && !parts.directed()) {
        whole.remarks().count("Passed over ", "repeated edge", " in " + whole.name() + ".");
      }
    }
    if (parts.directed()) {
      whole
          .remarks()
          .count("Directions were passed over in ", "directed graph", " of " + whole.name() + ".");
    }
    return graph
        .build()
        .withAttributes(
            k -> {
              GraphMlFile.Element node = parts.nodes().get(k);
              return reals.stream()
                  .mapToDouble(key -> TuColumn.real(key.in(node.data()), node.place()))
                  .toArray();
            });
  }

  private static String label(Optional<GraphMlKeys.Key> key, GraphMlFile.Element element) {
    return key.map(own -> own.in(element.data())).orElse("");
  }

  private static int end(GraphMlFile.Element edge, int which, Map<String, Integer> nodes) {
    Integer node = nodes.get(edge.ids().get(which));
    if (node == null) {
      throw edge.place()
          .bad(
              "the edge names the node "
                  + Text.quoted(edge.ids().get(which))
                  + ", which its graph lacks. Add the node, or correct the edge.");
    }
    return node;
  }

  @Override
  public void close() throws IOException {
    if (member != null) {
      member.close();
    }
  }
}
