package org.gramian.data.internal.encode;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.data.internal.read.Header;
import org.gramian.data.internal.read.Row;
import org.gramian.internal.text.Text;

/** All that turns a row into an {@link Example}. */
public record Preprocessing(List<Field> fields) {
  /** Returns the columns that are read, each once. */
  public List<String> columns() {
    return fields.stream().flatMap(field -> field.spec().columns().stream()).distinct().toList();
  }

  public boolean takesVectors() {
    return fields.stream().anyMatch(Field::readsVectors);
  }

  public boolean takesMatrix() {
    return fields.stream().anyMatch(MatrixField.class::isInstance);
  }

  /** Returns where the field with these columns is, whatever their order. */
  public int positionOf(Field.Spec wanted) {
    Set<String> columns = new HashSet<>(wanted.columns());
    for (int position = 0; position < fields.size(); position++) {
      Field.Spec spec = fields.get(position).spec();
      if (spec.kind() == wanted.kind() && columns.equals(new HashSet<>(spec.columns()))) {
        return position;
      }
    }
    throw new InputException(
        "the kernel reads "
            + Text.listed(wanted.columns())
            + ", for which there is no preprocessing.");
  }

  /** Finds the columns in a source, by name. */
  public Encoder in(Header header) {
    if (!fields.isEmpty() && takesVectors() != header.hasVectors()) {
      throw new InputException(
          header.source()
              + (takesVectors()
                  ? " is read as a table, but the training data were LIBSVM vectors."
                  : " is read as LIBSVM vectors, but the training data were a table.")
              + " Give data of the same kind, or name its format with --format.");
    }
    int[][] positions = new int[fields.size()][];
    Arrays.setAll(
        positions,
        f ->
            fields.get(f).spec().columns().stream()
                .mapToInt(name -> header.find(name, "as the training data had"))
                .toArray());
    return new Encoder(positions);
  }

  /** Encodes the rows of one source. */
  public final class Encoder {
    private final int[][] positions;

    private Encoder(int[][] positions) {
      this.positions = positions;
    }

    /**
     * Encodes one row.
     *
     * @param newCategory hears the name of each column whose category training did not see
     */
    public Example encode(Row row, Consumer<String> newCategory) {
      Vector[] vectors = new Vector[positions.length];
      Arrays.setAll(vectors, f -> fields.get(f).encode(row, positions[f], newCategory));
      return new Example(List.of(vectors));
    }

    public List<Example> encode(List<Row> rows, Consumer<String> newCategory) {
      return rows.stream().map(row -> encode(row, newCategory)).toList();
    }

    public List<Example> encode(List<Row> rows) {
      return encode(rows, column -> {});
    }
  }
}
