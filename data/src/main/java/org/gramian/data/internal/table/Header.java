package org.gramian.data.internal.read;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gramian.InputException;
import org.gramian.data.ColumnType;
import org.gramian.data.Format;
import org.gramian.internal.text.Text;

/**
 * The columns of a source.
 *
 * @param ownTarget the column that the format itself marks as the target, if there is one
 * @param choices how it was read, by the names of flags, where later files must be read alike
 * @param declared the types that the file itself gives its columns
 */
public record Header(
    String source,
    Format format,
    List<String> names,
    Optional<String> ownTarget,
    Map<String, String> choices,
    Map<String, ColumnType> declared) {
  public static final String NODE_ATTRIBUTE = "node-attribute";
  public static final String EDGE_ATTRIBUTE = "edge-attribute";
  public static final String DECIMAL = "decimal";
  public static final String DATES = "dates";
  public static final String LABEL = "label";
  public static final String FEATURES = "features";
  static final int FEATURES_POSITION = 1;

  public static final String QUERY = "qid";

  public Header {
    names = new Names(names);
  }

  public Header(String source, Format format, List<String> names, Optional<String> ownTarget) {
    this(source, format, names, ownTarget, Map.of(), Map.of());
  }

  /** Returns the file's own spelling of a column's name, if it has that column. */
  public Optional<String> spelling(String name) {
    int position = ((Names) names).looseIndexOf(name);
    return position < 0 ? Optional.empty() : Optional.of(names.get(position));
  }

  /** Returns the number of columns, less a target that the format itself supplies. */
  public int width() {
    return names.size() - (ownTarget.isPresent() ? 1 : 0);
  }

  public boolean hasVectors() {
    return format == Format.LIBSVM || format == Format.MATRIX;
  }

  public boolean isTable() {
    return format == Format.CSV || format == Format.TSV || format == Format.ARFF;
  }

  /** Returns the type that the format itself gives a column. */
  public Optional<ColumnType> ownType(String name) {
    return switch (format) {
      case CSV, TSV, ARFF -> Optional.ofNullable(declared.get(name));
      case LIBSVM, MATRIX -> typeIf(name.equals(FEATURES), ColumnType.VECTOR);
      case FASTA -> typeIf(name.equals("sequence"), ColumnType.SEQUENCE);
      case TU, GRAPHML -> typeIf(name.equals("graph"), ColumnType.GRAPH);
      case SDF -> typeIf(name.equals("molecule"), ColumnType.MOLECULE);
      case SMILES -> typeIf(name.equals("smiles"), ColumnType.MOLECULE);
    };
  }

  private static Optional<ColumnType> typeIf(boolean holds, ColumnType type) {
    return holds ? Optional.of(type) : Optional.empty();
  }

  /** Says whether a column's cells come as graphs, and have no text. */
  public boolean holdsGraphs(String name) {
    return ownType(name).isPresent()
        && Set.of(Format.TU, Format.GRAPHML, Format.SDF).contains(format);
  }

  /** Returns the column by which the format itself names its records. */
  public Optional<String> ownId() {
    return Set.of(Format.FASTA, Format.GRAPHML, Format.SDF, Format.SMILES).contains(format)
        ? Optional.of(names.get(0))
        : Optional.empty();
  }

  /** Returns a column's position, or throws an error that says what it was wanted for. */
  public int find(String name, String purpose) {
    int column = ((Names) names).looseIndexOf(name);
    if (column < 0) {
      String advice =
          Text.nearest(name, names)
              .map(near -> "Did you mean " + Text.quoted(near) + "? ")
              .orElse("");
      throw new InputException(
          source
              + " has no column "
              + Text.quoted(name)
              + " "
              + purpose
              + ". "
              + advice
              + "Its columns are "
              + Text.listed(names)
              + (names.size() == 1
                  ? "; if that is data, pass --format, --separator or --no-header."
                  : "."));
    }
    return column;
  }
}
