package org.gramian.data.internal.encode;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;
import org.gramian.data.internal.table.Rows;
import org.gramian.internal.setting.Remedies;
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

  public boolean learnsFromRows() {
    return fields.stream().anyMatch(Field::learnsFromRows);
  }

  /** Returns the same, but that wild values stay as far out as they are. */
  public Preprocessing unbounded() {
    return new Preprocessing(fields.stream().map(Field::unbounded).toList());
  }

  /** Returns those of all its numbers and categories, field by field. */
  public Stream<ColumnEncoder> encoders() {
    return fields.stream()
        .flatMap(
            field ->
                field.bare() instanceof ColumnsField table
                    ? table.encoders().stream()
                    : Stream.empty());
  }

  /** Returns the fields of text, sequences, trees and graphs. */
  public List<StructureField> structures() {
    return fields.stream()
        .map(Field::bare)
        .filter(StructureField.class::isInstance)
        .map(StructureField.class::cast)
        .toList();
  }

  public boolean readsCells() {
    return encoders().findAny().isPresent();
  }

  /** Returns as much of a training example as a model must keep. */
  public Example asSupport(Example example) {
    Object[] values = new Object[fields.size()];
    for (int f = 0; f < values.length; f++) {
      values[f] = fields.get(f).asSupport(example.fields().get(f));
    }
    return new Example(List.of(values));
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
          Message.of(
              header.source()
                  + (takesVectors()
                      ? " is read as a table, but the training data were LIBSVM vectors."
                      : " is read as LIBSVM vectors, but the training data were a table.")
                  + " Give data of the same kind, or name its format with ",
              Remedies.FORMAT,
              "."));
    }
    int[][] positions = new int[fields.size()][];
    Arrays.setAll(
        positions,
        f ->
            fields.get(f).spec().columns().stream()
                .mapToInt(name -> position(header, name))
                .toArray());
    return new Encoder(positions);
  }

  /** Returns where a source has one of the columns that are read. */
  public int position(Header header, String column) {
    return header.find(nameIn(header, column), "as the training data had");
  }

  /** A model of one structured column reads FASTA as well as a table, and SDF as well as SMILES. */
  private String nameIn(Header header, String column) {
    List<StructureField> structures = structures();
    boolean onlyOne =
        !structures.isEmpty()
            && structures.stream().allMatch(field -> field.column().equals(column));
    return onlyOne && header.spelling(column).isEmpty()
        ? structures.get(0).standIn(header).orElse(column)
        : column;
  }

  /** Encodes the rows of one source. */
  public final class Encoder {
    private final int[][] positions;

    private Encoder(int[][] positions) {
      this.positions = positions;
    }

    public Example encode(Row row, Remarks remarks) {
      Object[] values = new Object[positions.length];
      for (int f = 0; f < values.length; f++) {
        values[f] = fields.get(f).encode(row, positions[f], remarks);
      }
      return new Example(List.of(values));
    }

    public List<Example> encode(List<Row> rows, int threads, Remarks remarks) {
      return Rows.map(rows, threads, row -> encode(row, remarks));
    }
  }
}
