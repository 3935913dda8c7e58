package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.gramian.Graph;
import org.gramian.InputException;
import org.gramian.data.ColumnType;
import org.gramian.data.Format;
import org.gramian.data.Role;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Heading;
import org.gramian.data.internal.table.Place;
import org.gramian.data.internal.table.TableBuilder;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Text;

/** Reads each graph of a GraphML file as a row, with the graph's attributes as further columns. */
final class GraphMlReader implements RecordReader {

  private final String name;
  private final XmlElements xml;
  private final Remarks remarks;
  private final GraphMlKeys keys = new GraphMlKeys();
  private final Optional<GraphMlKeys.Key> nodeLabel;
  private final Optional<GraphMlKeys.Key> edgeLabel;
  private final Header header;
  private boolean atGraph;
  private long records;

  private record Edge(String from, String to, String label, Place place) {}

  static boolean resembles(OpenFile file) throws IOException {
    TextStart start = file.start();
    return start.firstData().strip().startsWith("<") && start.text().contains("<graphml");
  }

  GraphMlReader(OpenFile file) throws IOException {
    Source source = file.source();
    this.name = file.name();
    this.xml = new XmlElements(name, new LineReader(file.lines()));
    this.remarks = file.remarks();
    if (!xml.nextChild() || !xml.name().equals("graphml")) {
      throw new InputException(name + " is not GraphML. Its outermost element must be <graphml>.");
    }
    this.atGraph = findGraph();
    this.nodeLabel = keys.label("node", source.nodeAttribute(), name, remarks);
    this.edgeLabel = keys.label("edge", source.edgeAttribute(), name, remarks);
    Map<String, String> chosen = new TreeMap<>();
    nodeLabel.ifPresent(key -> chosen.put(Remedies.NODE_ATTRIBUTE.name(), key.name()));
    edgeLabel.ifPresent(key -> chosen.put(Remedies.EDGE_ATTRIBUTE.name(), key.name()));
    List<Heading> headings =
        new ArrayList<>(
            List.of(Heading.of("id").as(Role.ID), Heading.of("graph").holding(ColumnType.GRAPH)));
    for (GraphMlKeys.Key key : keys.of("graph")) {
      boolean taken = headings.stream().anyMatch(heading -> heading.name().equals(key.name()));
      headings.add(Heading.of(taken ? key.name() + " attribute" : key.name()));
    }
    this.header =
        Header.of(name, Format.GRAPHML, Header.Shape.RECORDS, headings).withChoices(chosen);
  }

  private boolean findGraph() throws IOException {
    while (xml.nextChild()) {
      if (xml.name().equals("graph")) {
        return true;
      }
      if (xml.name().equals("key") && records == 0) {
        keys.add(key());
      } else {
        xml.text();
      }
    }
    xml.finish();
    return false;
  }

  private GraphMlKeys.Key key() throws IOException {
    String id = xml.attribute("id").orElse("");
    String title = xml.attribute("attr.name").orElse(id);
    // Editors keep their drawings in keys of their own.
    String domain =
        xml.attribute("yfiles.type").isPresent() ? "drawing" : xml.attribute("for").orElse("all");
    boolean discrete = !Set.of("float", "double").contains(xml.attribute("attr.type").orElse(""));
    return new GraphMlKeys.Key(
        List.of(id), title, domain, discrete, childTexts().getOrDefault("<default", ""));
  }

  /**
   * Returns the text of each child: of data by its key, and of others by their names after a
   * bracket.
   */
  private Map<String, String> childTexts() throws IOException {
    Map<String, String> texts = new HashMap<>();
    while (xml.nextChild()) {
      texts.put(xml.name().equals("data") ? dataKey() : "<" + xml.name(), xml.text());
    }
    return texts;
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public boolean readInto(TableBuilder table) throws IOException {
    if (!atGraph) {
      return false;
    }
    records++;
    Place place = here();
    String id = xml.attribute("id").orElse(String.valueOf(records));
    if (xml.attribute("edgedefault").filter("directed"::equals).isPresent()) {
      remarks.count("Directions were passed over in ", "directed graph", " of " + name + ".");
    }
    Parts parts = new Parts();
    while (xml.nextChild()) {
      parts.read();
    }
    atGraph = findGraph();
    List<Object> values = new ArrayList<>(List.of(id, parts.graph(place)));
    keys.of("graph").forEach(key -> values.add(key.in(parts.data)));
    table.add(place, values);
    return true;
  }

  private String dataKey() {
    String id = xml.attribute("key").orElse("");
    if (!keys.declares(id)) {
      remarks.count(
          "Passed over ",
          "value",
          " in " + name + " with the undeclared key " + Text.quoted(id) + ".");
    }
    return id;
  }

  private Place here() {
    return new Place(name, records, xml.line());
  }

  /** One graph's elements. Faults wait until all are read, so that the next graph can follow. */
  private final class Parts {
    final Graph.Builder builder = Graph.builder();
    final Map<String, Integer> nodes = new HashMap<>();
    final List<Edge> edges = new ArrayList<>();
    final Map<String, String> data = new HashMap<>();
    final List<BadRecord> faults = new ArrayList<>();

    void read() throws IOException {
      Place place = here();
      switch (xml.name()) {
        case "node" -> {
          String id = xml.attribute("id").orElse("");
          if (id.isEmpty() || nodes.putIfAbsent(id, nodes.size()) != null) {
            faults.add(
                place.bad(
                    "the node id "
                        + Text.quoted(id)
                        + " is empty or repeated. Give each node its own."));
          }
          builder.nodes(label(nodeLabel, place));
        }
        case "edge" ->
            edges.add(
                new Edge(
                    xml.attribute("source").orElse(""),
                    xml.attribute("target").orElse(""),
                    label(edgeLabel, place),
                    place));
        case "data" -> data.put(dataKey(), xml.text());
        case "hyperedge" -> {
          faults.add(place.bad("hyperedges cannot be read. Replace it by edges."));
          xml.text();
        }
        default -> xml.text();
      }
    }

    private String label(Optional<GraphMlKeys.Key> key, Place place) throws IOException {
      Map<String, String> texts = childTexts();
      if (texts.containsKey("<graph")) {
        faults.add(place.bad("a graph inside a graph cannot be read. Flatten it."));
      }
      return key.map(found -> found.in(texts)).orElse("");
    }

    Graph graph(Place place) {
      if (!faults.isEmpty()) {
        throw faults.get(0);
      }
      for (Edge edge : edges) {
        int from = node(edge.from, edge);
        int to = node(edge.to, edge);
        if (from == to) {
          TuReader.countLoop(name, remarks);
        } else {
          builder.edge(from, to, edge.label);
        }
      }
      try {
        return builder.build();
      } catch (InputException e) {
        throw place.bad(e.message());
      }
    }

    private int node(String id, Edge edge) {
      Integer node = nodes.get(id);
      if (node == null) {
        throw edge.place.bad(
            "the edge names the node "
                + Text.quoted(id)
                + ", which its graph lacks. Add the node, or correct the edge.");
      }
      return node;
    }
  }
}
