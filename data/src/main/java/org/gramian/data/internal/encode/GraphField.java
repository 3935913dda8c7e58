package org.gramian.data.internal.encode;

import java.util.List;
import java.util.stream.IntStream;
import org.gramian.Graph;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.ColumnType;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.read.MergedEdges;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/**
 * One column of graphs or molecules.
 *
 * @param scales one for each attribute of the nodes, or none if the kernel reads no attributes
 * @param readsEdgeLabels whether the kernel does
 */
public record GraphField(StructureField structure, List<Scale> scales, boolean readsEdgeLabels)
    implements Field {
  private static final double FURTHEST = 1e100;

  /** What a kernel does with the details of a graph. */
  public record Needs(boolean edgeLabels, boolean takesAttributes, boolean requiresAttributes) {}

  static GraphField fit(Schema schema, Spec spec, List<Row> rows, NumberRule rule, Needs needs) {
    StructureField structure = StructureField.of(schema, spec);
    int position = schema.header().find(structure.column());
    List<String> unread = schema.header().headings().get(position).unread();
    if (needs.edgeLabels && !unread.isEmpty()) {
      throw new InputException(
          Message.of(
              schema.header().source()
                  + ": the kernel reads the edges' labels, but their attributes "
                  + Text.listed(unread)
                  + " are not taken as labels. Pass ",
              Remedies.with(Remedies.EDGE_ATTRIBUTE, unread.get(0)),
              " to tell edges apart by it, or use a kernel without edge labels."));
    }
    List<Graph> graphs =
        needs.takesAttributes && structure.type() == ColumnType.GRAPH
            ? rows.stream().map(row -> row.graph(position)).toList()
            : List.of();
    int count = graphs.stream().mapToInt(Graph::attributes).max().orElse(0);
    if (count == 0 && needs.requiresAttributes) {
      throw new InputException(
          "the nodes of "
              + schema.header().source()
              + " have no real attributes for wl_attributes to read. Choose another kernel.");
    }
    return new GraphField(
        structure,
        IntStream.range(0, count)
            .mapToObj(k -> rule.scale(rule.ordinary(values(graphs, k), 0), structure.column()))
            .toList(),
        needs.edgeLabels);
  }

  private static double[] values(List<Graph> graphs, int attribute) {
    return graphs.stream()
        .filter(graph -> attribute < graph.attributes())
        .flatMapToDouble(
            graph ->
                IntStream.range(0, graph.nodes())
                    .mapToDouble(node -> graph.attribute(node, attribute)))
        .filter(Double::isFinite)
        .toArray();
  }

  @Override
  public Spec spec() {
    return structure.spec();
  }

  @Override
  public boolean readsVectors() {
    return false;
  }

  @Override
  public String featureName(int index) {
    return structure.featureName(index);
  }

  @Override
  public Field bare() {
    return structure;
  }

  @Override
  public boolean learnsFromRows() {
    return !scales.isEmpty();
  }

  @Override
  public Object encode(Row row, int[] positions, Remarks remarks) {
    Graph graph = (Graph) structure.encode(row, positions, remarks);
    if (readsEdgeLabels && structure.type() == ColumnType.GRAPH) {
      MergedEdges.clashIn(graph)
          .ifPresent(
              labels -> {
                throw row.error(
                    positions[0],
                    "two nodes are joined by edges with the labels "
                        + Text.listed(labels)
                        + ", and the kernel reads one label for both directions. Give them one, or use a kernel without edge labels.");
              });
    }
    if (!scales.isEmpty() && graph.nodes() > 0 && graph.attributes() != scales.size()) {
      throw row.bad(
          positions[0],
          "its nodes have "
              + Numbers.count(graph.attributes(), "real attribute", "real attributes")
              + ", and the kernel reads "
              + scales.size()
              + ". Give them those of the training data.");
    }
    return graph.attributes() == 0
        ? graph
        : graph.withAttributes(
            node ->
                IntStream.range(0, scales.size())
                    .mapToDouble(k -> scaled(graph.attribute(node, k), k))
                    .toArray());
  }

  /** A missing value is at the middle, and a wild one stays within what a double can sum. */
  private double scaled(double value, int attribute) {
    return Double.isNaN(value)
        ? 0
        : Math.max(-FURTHEST, Math.min(FURTHEST, scales.get(attribute).apply(value)));
  }
}
