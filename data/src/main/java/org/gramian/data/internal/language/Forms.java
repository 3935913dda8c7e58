package org.gramian.data.internal.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.Graph;
import org.gramian.data.internal.cell.Bases;
import org.gramian.data.internal.read.MergedEdges;
import org.gramian.data.internal.schema.Schema;

/**
 * The kernels that a search tries on a column of molecules, graphs or sequences.
 *
 * @param families the first has the default as its usual depth
 * @param additions terms that are added to it, unless they do harm
 */
public record Forms(List<Family> families, List<String> additions) {
  static final String CHEMISTRY = "charges=true, desalt=true";

  private static final int LEAST_FOR_WINDOWS = 30;

  /** All paths in larger graphs would take most of a search's time. */
  private static final int MOST_NODES_FOR_PATHS = 100;

  /** One form of kernel, at any depth in a range. */
  public record Family(IntFunction<String> text, int least, int usual, int most) {
    static Family of(String pattern, int least, int usual, int most) {
      return new Family(depth -> pattern.replace("#", String.valueOf(depth)), least, usual, most);
    }

    static Family only(String text) {
      return of(text, 0, 0, 0);
    }

    public String atUsualDepth() {
      return text.apply(usual);
    }

    Family changed(UnaryOperator<String> change) {
      return new Family(depth -> change.apply(text.apply(depth)), least, usual, most);
    }
  }

  /** Returns nothing for a column of another type. */
  public static Optional<Forms> of(Schema schema, String column) {
    return switch (schema.type(column)) {
      case MOLECULE -> Optional.of(ofMolecules());
      case GRAPH -> Optional.of(ofGraphs(schema, column));
      case SEQUENCE -> Optional.of(ofSequences(schema, column));
      default -> Optional.empty();
    };
  }

  private static String tanimoto(String leaf) {
    return "tanimoto(" + leaf + (leaf.endsWith("(") ? "" : ", ") + CHEMISTRY + "))";
  }

  /** Small fragments of several kinds say more than large ones, which few molecules share. */
  private static Forms ofMolecules() {
    return new Forms(
        List.of(
            Family.of(tanimoto("wl_assignment(h=#, edge_labels=true"), 1, 2, 4),
            Family.of(tanimoto("wl(h=#, edge_labels=true"), 1, 2, 4)),
        Stream.of(
                "wl(h=0",
                "wl(h=0, atom_types=true",
                "wl(h=1, edge_labels=true, atom_types=true",
                "wl(edge_ends(), h=1, edge_labels=true",
                "shortest_path(",
                "wl(shortest_path(), h=1, edge_labels=true")
            .map(Forms::tanimoto)
            .toList());
  }

  private static Forms ofGraphs(Schema schema, String column) {
    int position = schema.header().find(column);
    List<Graph> graphs = schema.rows().stream().map(row -> row.graph(position)).toList();
    List<Family> shapes =
        new ArrayList<>(
            List.of(
                new Family(
                    h -> "normalize(wl_assignment(" + (h == 3 ? "" : "h=" + h) + "))", 0, 3, 8),
                Family.of("normalize(wl(h=#))", 0, 3, 8)));
    if (graphs.stream().anyMatch(Forms::hasEdgeLabels)
        && graphs.stream().allMatch(graph -> MergedEdges.clashIn(graph).isEmpty())) {
      shapes.add(Family.of("normalize(wl_assignment(h=#, edge_labels=true))", 1, 3, 8));
    }
    if (graphs.stream().mapToInt(Graph::nodes).average().orElse(0) <= MOST_NODES_FOR_PATHS) {
      shapes.add(Family.of("normalize(wl(shortest_path(), h=#))", 0, 1, 3));
    }
    if (graphs.stream().allMatch(graph -> graph.attributes() == 0)) {
      return new Forms(shapes, List.of());
    }
    List<Family> all =
        new ArrayList<>(
            shapes.stream()
                .map(shape -> shape.changed(text -> text + " * wl_attributes()"))
                .toList());
    all.addAll(List.of(shapes.get(0), Family.of("wl_attributes(h=#)", 0, 2, 6)));
    return new Forms(all, List.of());
  }

  private static boolean hasEdgeLabels(Graph graph) {
    return IntStream.range(0, graph.nodes())
        .anyMatch(node -> graph.degree(node) > 0 && !graph.edgeLabel(node, 0).isEmpty());
  }

  private static Forms ofSequences(Schema schema, String column) {
    List<String> sample =
        schema.sample(column).stream().map(text -> text.toUpperCase(Locale.ROOT)).toList();
    int usualLength =
        sample.stream().mapToInt(String::length).sorted().toArray()[sample.size() / 2];
    boolean bases = Bases.areIn(sample);
    // Most of the letters settle whether bases are DNA or RNA.
    boolean rna =
        bases
            && sample.stream()
                    .flatMapToInt(String::chars)
                    .map(letter -> letter == 'U' ? 1 : letter == 'T' ? -1 : 0)
                    .sum()
                > 0;
    Optional<String> alphabet =
        bases ? Optional.of(rna ? "rna" : "dna") : Alphabets.nameFor(sample);
    List<Family> families = new ArrayList<>();
    if (usualLength < LEAST_FOR_WINDOWS || alphabet.isEmpty()) {
      families.add(
          new Family(
              tenths -> "normalize(substrings(" + (tenths == 5 ? "" : "lambda=0." + tenths) + "))",
              1,
              5,
              9));
    } else if (alphabet.get().equals("dna")) {
      families.addAll(
          List.of(
              gapped("strands=2"), Family.only("normalize(gkm())"), gapped("alphabet=\"dna\"")));
    } else {
      families.add(
          new Family(k -> "normalize(mismatch(" + (k == 5 ? "" : "k=" + k) + "))", 3, 5, 9));
      families.add(
          bases
              ? gapped("alphabet=\"dna\"")
              : new Family(l -> "normalize(gapped(l=" + l + ", k=" + (l - 3) + "))", 5, 6, 8));
    }
    families.add(Family.of("normalize(spectrum(k=#))", 1, bases ? 5 : 3, 12));
    if (sample.stream().allMatch(own -> own.length() == usualLength)) {
      families.add(
          new Family(depth -> "normalize(weighted_degree(d=" + (1 << depth) + "))", 0, 3, 5));
    }
    return new Forms(families, List.of());
  }

  /** Two more places go with one more letter. */
  private static Family gapped(String letters) {
    return new Family(
        k ->
            "normalize(gapped("
                + (k == 6 ? "" : "l=" + Math.min(11, 2 * k - 2) + ", k=" + k + ", ")
                + letters
                + "))",
        4,
        6,
        7);
  }
}
