package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.data.ColumnType;
import org.gramian.data.Format;
import org.gramian.data.Role;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.io.Zip;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Heading;
import org.gramian.data.internal.table.Place;
import org.gramian.data.internal.table.TableBuilder;
import org.gramian.internal.setting.Remedies;

/** Reads the graphs of a TU data set, whose nodes are numbered through the whole set. */
final class TuReader implements RecordReader {
  /** The name by which a user takes that file as the edges' labels. */
  private static final String EDGE_ATTRIBUTES = "edge_attributes";

  private final Header header;
  private final List<MergedEdges> graphs = new ArrayList<>();
  private final Map<Integer, BadRecord> faults = new HashMap<>();
  private final List<List<String>> targets = new ArrayList<>();
  private final List<List<double[]>> attributes = new ArrayList<>();
  private int next;

  /** Takes a folder, or a zip of several files. */
  static boolean marks(OpenFile file) throws IOException {
    return file.folder().isPresent() || Zip.isNextIn(file.bytes());
  }

  static RecordReader open(OpenFile file) throws IOException {
    if (!marks(file)) {
      throw new InputException(
          file.name() + " is not a TU data set. Give its zip file or its folder.");
    }
    return new TuReader(
        file.folder().isPresent()
            ? TuFiles.inFolder(file.folder().get())
            : TuFiles.inZip(file.name(), file.bytes()),
        file.source(),
        file.remarks());
  }

  private TuReader(TuFiles files, Source source, Remarks remarks) throws IOException {
    Optional<String> edgeAttribute = source.edgeAttribute().filter(EDGE_ATTRIBUTES::equals);
    Optional<TuFiles.Member> reals =
        files
            .find(TuFiles.NODE_ATTRIBUTES)
            .filter(file -> source.nodeNumbers().filter(List::isEmpty).isEmpty());
    Map<String, String> choices = new TreeMap<>();
    edgeAttribute.ifPresent(name -> choices.put(Remedies.EDGE_ATTRIBUTE.name(), name));
    reals.ifPresent(file -> choices.put(Remedies.NODE_NUMBERS.name(), "node_attributes"));
    TuColumn indicator = new TuColumn(files.find(TuFiles.GRAPH_OF_NODE).orElseThrow());
    boolean labelled = addTargets(files.find(TuFiles.CLASSES));
    int labels = width();
    addTargets(files.find(TuFiles.QUANTITIES));
    int[] graphOf =
        indicator.numbers(
            1, targets.isEmpty() ? indicator.count() : targets.size(), "the number of a graph");
    int count = Math.max(targets.size(), Arrays.stream(graphOf).max().orElse(-1) + 1);
    boolean unread =
        edgeAttribute.isEmpty()
            && files.find(TuFiles.EDGE_LABELS).isEmpty()
            && files.find(TuFiles.EDGE_ATTRIBUTES).isPresent();
    List<Heading> headings =
        new ArrayList<>(
            List.of(
                Heading.of("graph")
                    .holding(ColumnType.GRAPH)
                    .leaving(unread ? List.of(EDGE_ATTRIBUTES) : List.of())));
    if ((labelled ? labels : width()) == 1) {
      headings.add(Heading.of(Header.LABEL).as(Role.TARGET));
    }
    // The other columns are targets too, and so nothing to learn from.
    for (int column = 0; headings.size() <= width(); column++) {
      headings.add(Heading.of(String.valueOf(column + 1)).as(Role.IGNORED));
    }
    this.header =
        Header.of(files.source(), Format.TU, Header.Shape.RECORDS, headings).withChoices(choices);
    while (graphs.size() < count) {
      graphs.add(new MergedEdges());
      attributes.add(new ArrayList<>());
    }
    addEdges(
        files,
        graphOf,
        addNodes(files, reals, graphOf),
        edgeAttribute.isPresent() ? TuFiles.EDGE_ATTRIBUTES : TuFiles.EDGE_LABELS,
        remarks);
  }

  private int width() {
    return targets.isEmpty() ? 0 : targets.get(0).size();
  }

  /** Adds a file's columns, and says whether there was one. */
  private boolean addTargets(Optional<TuFiles.Member> file) throws IOException {
    if (file.isPresent()) {
      TuColumn column = new TuColumn(file.get());
      List<List<String>> cells =
          column.cells(targets.isEmpty() ? column.count() : targets.size(), "graphs");
      while (targets.size() < cells.size()) {
        targets.add(new ArrayList<>());
      }
      IntStream.range(0, cells.size())
          .forEach(graph -> targets.get(graph).addAll(cells.get(graph)));
    }
    return file.isPresent();
  }

  private static List<String> labels(TuFiles files, String ending, int count, String items)
      throws IOException {
    Optional<TuFiles.Member> file = files.find(ending);
    return file.isPresent()
        ? new TuColumn(file.get()).texts(count, items)
        : Collections.nCopies(count, "");
  }

  /** Returns each node's number within its graph. */
  private int[] addNodes(TuFiles files, Optional<TuFiles.Member> file, int[] graphOf)
      throws IOException {
    List<String> labels = labels(files, TuFiles.NODE_LABELS, graphOf.length, "nodes");

    List<double[]> reals =
        file.isPresent()
            ? new TuColumn(file.get()).reals(graphOf.length, "nodes")
            : Collections.nCopies(graphOf.length, new double[0]);
    int[] sizes = new int[graphs.size()];
    int[] within = new int[graphOf.length];
    for (int node = 0; node < graphOf.length; node++) {
      within[node] = sizes[graphOf[node]]++;
      graphs.get(graphOf[node]).addNode(labels.get(node));
      attributes.get(graphOf[node]).add(reals.get(node));
    }
    return within;
  }

  private void addEdges(
      TuFiles files, int[] graphOf, int[] within, String ofLabels, Remarks remarks)
      throws IOException {
    TuColumn edges = new TuColumn(files.find(TuFiles.EDGES).orElseThrow());
    int[] ends = edges.numbers(2, graphOf.length, "a pair of nodes");
    List<String> labels = labels(files, ofLabels, edges.count(), "edge lines");
    for (int edge = 0; edge < edges.count(); edge++) {
      int from = ends[2 * edge];
      int to = ends[2 * edge + 1];
      if (graphOf[from] != graphOf[to]) {
        BadRecord fault =
            edges
                .place(edge)
                .bad(
                    "the edge joins graph "
                        + (graphOf[from] + 1)
                        + " with graph "
                        + (graphOf[to] + 1)
                        + ". Correct it, or the graph indicator.");
        faults.putIfAbsent(graphOf[from], fault);
        faults.putIfAbsent(graphOf[to], fault);
      } else if (from == to) {
        MergedEdges.countLoop(files.source(), remarks);
      } else {
        graphs.get(graphOf[from]).addEdge(within[from], within[to], labels.get(edge));
      }
    }
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public boolean readInto(TableBuilder table) {
    if (next == graphs.size()) {
      return false;
    }
    int number = next++;
    BadRecord fault = faults.get(number);
    if (fault != null) {
      throw fault;
    }
    Place place = new Place(header.source(), next, 0);
    List<Object> values =
        new ArrayList<>(
            List.of(
                graphs
                    .set(number, new MergedEdges())
                    .build()
                    .withAttributes(attributes.set(number, List.of())::get)));
    values.addAll(targets.isEmpty() ? List.of() : targets.get(number));
    table.add(place, values);
    return true;
  }
}
