package org.gramian.data.internal.encode;

import org.gramian.Vector;
import org.gramian.data.Scaling;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/**
 * A field for kernels that take no negative values.
 *
 * @param clamps whether it is scaled to a range, so that a negative value only means a new row is
 *     below all the training rows, and can count as zero
 */
public record NotNegativeField(Field inner, boolean clamps) implements Field {
  @Override
  public Spec spec() {
    return new Spec(inner.spec().columns(), Kind.NOT_NEGATIVE);
  }

  @Override
  public Field bare() {
    return inner;
  }

  @Override
  public boolean readsVectors() {
    return inner.readsVectors();
  }

  @Override
  public String featureName(int index) {
    return inner.featureName(index);
  }

  @Override
  public Vector encode(Row row, int[] positions, Remarks remarks) {
    Vector vector = (Vector) inner.encode(row, positions, remarks);
    Entries kept = new Entries();
    for (int entry = 0; entry < vector.entries(); entry++) {
      if (vector.value(entry) < 0 && !clamps) {
        throw row.place()
            .bad(
                "feature "
                    + Text.quoted(featureName(vector.index(entry)))
                    + " comes to "
                    + Numbers.rounded(vector.value(entry), 6)
                    + ", but chi2 and intersection take no negative values. Train with ",
                Remedies.with(Remedies.SCALE, Scaling.RANGE),
                ".");
      }
      kept.add(vector.index(entry), Math.max(0, vector.value(entry)));
    }
    return kept.toVector();
  }

  @Override
  public boolean learnsFromRows() {
    return inner.learnsFromRows();
  }

  @Override
  public Field unbounded() {
    return new NotNegativeField(inner.unbounded(), clamps);
  }
}
