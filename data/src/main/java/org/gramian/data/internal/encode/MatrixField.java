package org.gramian.data.internal.encode;

import java.util.List;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.Vector;
import org.gramian.data.Format;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Numbers;

/**
 * A row of a precomputed kernel matrix: its own number at index 0, then its value with each
 * training row.
 *
 * @param orWider whether the width is only that of the last support vector, as a LIBSVM file has it
 */
public record MatrixField(int width, boolean orWider) implements Field {
  /** Text files are often written with six digits. */
  private static final double MOST_ASYMMETRY = 1e-5;

  static MatrixField fit(Schema schema) {
    if (!schema.header().hasVectors()) {
      throw new InputException(
          Message.of(
              schema.header().source()
                  + " is read as a table, but precomputed() needs a kernel matrix. Pass ",
              Remedies.with(Remedies.FORMAT, Format.MATRIX),
              "."));
    }
    MatrixField field = new MatrixField(valuesIn(schema.rows().get(0).vector()), false);
    if (schema.header().shape() == Header.Shape.MATRIX
        && schema.isWhole()
        && schema.rows().size() != field.width) {
      throw new InputException(
          schema.header().source()
              + " has "
              + Numbers.count(schema.rows().size(), "row", "rows")
              + " and "
              + Numbers.count(field.width, "column", "columns")
              + ". A training matrix must be square.");
    }
    for (Row row : schema.rows()) {
      double number = row.vector().get(0);
      if (number < 1 || number > field.width || number != Math.rint(number)) {
        throw row.place()
            .error(
                "a training row of a precomputed kernel starts with 0:N, its own number from 1 to "
                    + field.width
                    + ".");
      }
    }
    return field;
  }

  private static int valuesIn(Vector row) {
    return row.entries() > 0 && row.index(0) == 0 ? row.entries() - 1 : row.entries();
  }

  /** Refuses a matrix that no solver could make sense of. */
  public static void checkSymmetric(List<Row> rows) {
    int[] numbers = rows.stream().mapToInt(row -> (int) row.vector().get(0)).toArray();
    double scale =
        IntStream.range(0, numbers.length)
            .mapToDouble(i -> Math.abs(rows.get(i).vector().get(numbers[i])))
            .max()
            .orElse(0);
    for (int i = 0; i < numbers.length; i++) {
      for (int j = 0; j < i; j++) {
        double value = rows.get(i).vector().get(numbers[j]);
        double mirrored = rows.get(j).vector().get(numbers[i]);
        if (Math.abs(value - mirrored) > MOST_ASYMMETRY * Math.max(scale, Math.abs(value))) {
          throw rows.get(i)
              .place()
              .error(
                  "the matrix is not symmetric: column "
                      + numbers[j]
                      + " has "
                      + Numbers.rounded(value, 9)
                      + ", and its mirror image "
                      + Numbers.rounded(mirrored, 9)
                      + ". Correct it, or repair it as check does.");
        }
      }
    }
  }

  @Override
  public Spec spec() {
    return new Spec(List.of(Header.FEATURES), Kind.MATRIX);
  }

  @Override
  public boolean readsVectors() {
    return true;
  }

  @Override
  public String featureName(int index) {
    return "row " + index;
  }

  @Override
  public Vector encode(Row row, int[] positions, Remarks remarks) {
    Vector values = row.vector();
    int count = valuesIn(values);
    if (count < width
        || (count > width && !orWider)
        || (count > 0 && values.index(values.entries() - 1) != count)) {
      throw row.place()
          .error(
              "expected "
                  + (orWider ? "at least " : "")
                  + width
                  + " columns, one per training row, numbered from 1, but there are "
                  + count
                  + ".");
    }
    return values;
  }

  /** New rows look their values up by a support vector's number, so that is all it needs. */
  @Override
  public Vector asSupport(Object encoded) {
    return Vector.of(((Vector) encoded).get(0));
  }
}
