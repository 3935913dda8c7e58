package org.gramian.data.internal.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.gramian.data.ColumnType;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.schema.Schema;
import org.gramian.internal.text.Unspaced;

/** The kernel for data whose owner named none: one part for each kind of column, added up. */
public final class DefaultKernel {
  private static final int MOST_SCALES = 100;
  private static final int ROWS_PER_SCALE = 10;

  /** For numbers and categories. */
  public static final String USUAL = "gaussian()";

  private DefaultKernel() {}

  /** Returns a kernel that learns well. */
  public static KernelPlan of(Schema schema) {
    return with(schema, USUAL, Map.of());
  }

  /**
   * A Gaussian process gives each column a scale, if there are rows enough to learn them from. It
   * weighs terms by itself, so molecules get one more, for their far-apart atoms.
   */
  public static KernelPlan ofProcess(Schema schema) {
    long columns =
        schema.features().stream()
            .map(schema::type)
            .filter(type -> type == ColumnType.NUMBER || type == ColumnType.CATEGORY)
            .count();
    String ofVectors =
        columns > 1 && columns <= MOST_SCALES && columns * ROWS_PER_SCALE <= schema.rows().size()
            ? "rational_quadratic(metric())"
            : "rational_quadratic()";
    return sum(
        schema,
        ofVectors,
        column ->
            ofStructure(schema, column)
                + (schema.type(column) == ColumnType.MOLECULE
                    ? " + tanimoto(shortest_path(" + Forms.CHEMISTRY + "))"
                    : ""));
  }

  /**
   * Returns the usual one with another kernel for the numbers and categories, and for some other
   * columns.
   */
  public static KernelPlan with(Schema schema, String ofVectors, Map<String, String> ofColumns) {
    return sum(
        schema,
        ofVectors,
        column ->
            Optional.ofNullable(ofColumns.get(column))
                .orElseGet(() -> ofStructure(schema, column)));
  }

  /** Returns a kernel whose features are few enough to read. */
  public static KernelPlan listable(Schema schema) {
    return sum(
        schema,
        "linear()",
        column ->
            switch (schema.type(column)) {
              case TEXT -> ofText(schema, column);
              case SEQUENCE -> "spectrum()";
              case TREE -> "subtree()";
              default -> "wl()";
            });
  }

  private static KernelPlan sum(
      Schema schema, String ofVectors, UnaryOperator<String> ofStructure) {
    List<String> columns = schema.features();
    List<Node> parts = new ArrayList<>();
    if (columns.stream().anyMatch(column -> !Field.Kind.of(schema.type(column)).isStructure())) {
      parts.add(KernelPlan.parse(ofVectors).root());
    }
    for (String column : columns) {

      if (Field.Kind.of(schema.type(column)).isStructure()) {
        Node part = KernelPlan.parse(ofStructure.apply(column)).root();
        parts.add(
            columns.size() == 1 ? part : part.selecting(List.of(ColumnPattern.exactly(column))));
      }
    }
    return KernelPlan.of(Node.of(Rule.SUM, parts));
  }

  private static String ofStructure(Schema schema, String column) {
    return switch (schema.type(column)) {
      case TEXT -> "normalize(" + ofText(schema, column) + ")";

      case TREE -> "normalize(subset_tree(leaves=true))";
      default -> Forms.of(schema, column).orElseThrow().families().get(0).atUsualDepth();
    };
  }

  /** The two kernels agree on other text, so a few rows are reason enough. */
  private static String ofText(Schema schema, String column) {
    return schema.sample(column).stream().anyMatch(text -> Unspaced.wordsIn(text) > 1)
        ? "words(unspaced=true)"
        : "words()";
  }
}
