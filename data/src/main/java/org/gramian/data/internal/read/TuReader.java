package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gramian.Graph;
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

/** Reads the graphs of a TU data set, whose nodes are numbered through the whole set. */
final class TuReader implements RecordReader {
  private final Header header;
  private final List<Graph.Builder> graphs = new ArrayList<>();
  private final Map<Integer, BadRecord> faults = new HashMap<>();
  private final List<String> targets;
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
        file.remarks());
  }

  private TuReader(TuFiles files, Remarks remarks) throws IOException {
    TuColumn indicator = new TuColumn(files.find(TuFiles.GRAPH_OF_NODE).orElseThrow());
    Optional<TuFiles.Member> targetFile =
        files.find(TuFiles.CLASSES).or(() -> files.find(TuFiles.QUANTITIES));
    TuColumn targetLines = targetFile.isPresent() ? new TuColumn(targetFile.get()) : null;
    this.targets =
        targetLines == null ? List.of() : targetLines.texts(targetLines.count(), "graphs");
    int[] graphOf =
        indicator.numbers(
            1, targetLines == null ? indicator.count() : targets.size(), "the number of a graph");
    int count = Math.max(targets.size(), Arrays.stream(graphOf).max().orElse(-1) + 1);
    Heading graph = Heading.of("graph").holding(ColumnType.GRAPH);
    this.header =
        Header.of(
            files.source(),
            Format.TU,
            Header.Shape.RECORDS,
            targetLines == null
                ? List.of(graph)
                : List.of(graph, Heading.of(Header.LABEL).as(Role.TARGET)));
    while (graphs.size() < count) {
      graphs.add(Graph.builder());
    }
    addEdges(files, graphOf, addNodes(files, graphOf), remarks);
  }

  private static List<String> labels(TuFiles files, String ending, int count, String items)
      throws IOException {
    Optional<TuFiles.Member> file = files.find(ending);
    return file.isPresent()
        ? new TuColumn(file.get()).texts(count, items)
        : Collections.nCopies(count, "");
  }

  /** Returns each node's number within its graph. */
  private int[] addNodes(TuFiles files, int[] graphOf) throws IOException {
    List<String> labels = labels(files, TuFiles.NODE_LABELS, graphOf.length, "nodes");
    int[] sizes = new int[graphs.size()];
    int[] within = new int[graphOf.length];
    for (int node = 0; node < graphOf.length; node++) {
      within[node] = sizes[graphOf[node]]++;
      graphs.get(graphOf[node]).nodes(labels.get(node));
    }
    return within;
  }

  private void addEdges(TuFiles files, int[] graphOf, int[] within, Remarks remarks)
      throws IOException {
    TuColumn edges = new TuColumn(files.find(TuFiles.EDGES).orElseThrow());
    int[] ends = edges.numbers(2, graphOf.length, "a pair of nodes");
    List<String> labels = labels(files, TuFiles.EDGE_LABELS, edges.count(), "edge lines");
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
        countLoop(files.source(), remarks);
      } else {
        graphs.get(graphOf[from]).edge(within[from], within[to], labels.get(edge));
      }
    }
  }

  static void countLoop(String source, Remarks remarks) {
    remarks.count("Passed over ", "self-loop", " in " + source + ": graphs here have none.");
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
    try {
      Graph graph = graphs.set(number, Graph.builder()).build();
      table.add(place, targets.isEmpty() ? List.of(graph) : List.of(graph, targets.get(number)));
      return true;
    } catch (InputException e) {
      throw place.bad(e.message());
    }
  }
}
