package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.table.Place;
import org.gramian.internal.text.Text;

/** The elements of one GraphML file, a graph at a time. */
final class GraphMlFile {
  private final String name;
  private final XmlElements xml;
  private final Remarks remarks;
  private final Map<String, GraphMlKeys.Key> keys = new LinkedHashMap<>();
  private boolean atGraph;
  private long records;

  /** A node or an edge, with its data by the names of their attributes. */
  record Element(List<String> ids, Map<String, String> data, Place place) {}

  /** One graph. Faults wait until all of it is read, so that the next graph can follow. */
  record Parts(
      Optional<String> id,
      boolean directed,
      Place place,
      List<Element> nodes,
      List<Element> edges,
      Map<String, String> data,
      List<BadRecord> faults) {}

  GraphMlFile(OpenFile file) throws IOException {
    this.name = file.name();
    this.xml = new XmlElements(name, new LineReader(file.lines()));
    this.remarks = file.remarks();
    if (!xml.nextChild() || !xml.name().equals("graphml")) {
      throw new InputException(name + " is not GraphML. Its outermost element must be <graphml>.");
    }
    this.atGraph = findGraph();
  }

  Collection<GraphMlKeys.Key> keys() {
    return keys.values();
  }

  boolean hasGraph() {
    return atGraph;
  }

  private boolean findGraph() throws IOException {
    while (xml.nextChild()) {
      if (xml.name().equals("graph")) {
        return true;
      }
      if (xml.name().equals("key") && records == 0) {
        readKey();
      } else {
        xml.text();
      }
    }
    xml.finish();
    return false;
  }

  private void readKey() throws IOException {
    String id = xml.attribute("id").orElse("");
    String title = xml.attribute("attr.name").orElse(id);
    // Editors keep their drawings in keys of their own.
    String domain =
        xml.attribute("yfiles.type").isPresent() ? "drawing" : xml.attribute("for").orElse("all");
    GraphMlKeys.Kind kind =
        switch (xml.attribute("attr.type").orElse("")) {
          case "float", "double" -> GraphMlKeys.Kind.REAL;
          case "int", "long" -> GraphMlKeys.Kind.WHOLE;
          default -> GraphMlKeys.Kind.TEXT;
        };
    String usual = "";
    while (xml.nextChild()) {
      boolean isDefault = xml.name().equals("default");
      String text = xml.text();
      usual = isDefault ? text : usual;
    }
    keys.put(id, new GraphMlKeys.Key(title, domain, kind, usual));
  }

  Parts nextGraph() throws IOException {
    records++;
    Parts parts =
        new Parts(
            xml.attribute("id"),
            xml.attribute("edgedefault").filter("directed"::equals).isPresent(),
            here(),
            new ArrayList<>(),
            new ArrayList<>(),
            new HashMap<>(),
            new ArrayList<>());
    while (xml.nextChild()) {
      switch (xml.name()) {
        case "node" -> parts.nodes.add(element(parts, "id"));
        case "edge" -> parts.edges.add(element(parts, "source", "target"));
        default -> readChild(parts, parts.data);
      }
    }
    atGraph = findGraph();
    return parts;
  }

  private Element element(Parts parts, String... ids) throws IOException {
    Element element =
        new Element(
            Arrays.stream(ids).map(id -> xml.attribute(id).orElse("")).toList(),
            new HashMap<>(),
            here());
    while (xml.nextChild()) {
      readChild(parts, element.data);
    }
    return element;
  }

  private void readChild(Parts parts, Map<String, String> data) throws IOException {
    String kind = xml.name();
    String id = xml.attribute("key").orElse("");
    Place place = here();
    String text = xml.text();
    GraphMlKeys.Key key = keys.get(id);
    if (kind.equals("hyperedge")) {
      parts.faults.add(place.bad("hyperedges cannot be read. Replace it by edges."));
    } else if (kind.equals("graph")) {
      parts.faults.add(place.bad("a graph inside a graph cannot be read. Flatten it."));
    } else if (kind.equals("data") && key == null) {
      remarks.count(
          "Passed over ",
          "value",
          " in " + name + " with the undeclared key " + Text.quoted(id) + ".");
    } else if (kind.equals("data") && key != null) {
      data.put(key.name(), text);
    }
  }

  private Place here() {
    return new Place(name, records, xml.line());
  }
}
