package org.gramian.data.internal.fit;

import java.util.List;
import java.util.Optional;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.Learner;
import org.gramian.data.Scaling;
import org.gramian.data.internal.encode.Bounds;
import org.gramian.data.internal.encode.Ordinary;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.schema.Target;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** The default scale of a regression's target, which wild values do not set. */
public final class TargetScale {
  private final Target target;
  private final Scaling scaling;
  private final Bounds bounds;

  /** Among all the rows, since a fold could break a long tail and so make its end look wild. */
  private final List<Row> wild;

  TargetScale(Target target, List<Row> all, Scaling scaling) {
    this.target = target;
    this.scaling = scaling;
    this.bounds = Ordinary.among(target.numbers(all), 0).bounds();
    this.wild = all.stream().filter(row -> bounds.isWild(target.column().number(row))).toList();
  }

  /** Fits it to some of the rows. Under a squared loss, one wild row would outweigh the others. */
  Scale of(List<Row> rows, boolean squaredLoss) {
    if (squaredLoss && !wild.isEmpty()) {
      throw tooWild(wild.get(0), target.column(), bounds, wild.size(), scaling);
    }
    double[] values = target.numbers(rows);
    Ordinary ordinary = Ordinary.among(values, 0);
    // A squared loss follows every value that it was let through with.
    return (squaredLoss && ordinary.anyWild() ? Ordinary.all(values, 0) : ordinary)
        .scale(scaling, target.name());
  }

  /** Returns the error for the first of so many wild targets under a squared loss. */
  public static InputException tooWild(
      Row row, ColumnRef column, Bounds bounds, int count, Scaling scaling) {
    return row.error(
        column.position(),
        finding(row, column, bounds, count)
            + ", and a squared loss cannot outvote that. Correct it, or pass ",
        Remedies.with(Remedies.LEARNER, Learner.SVR),
        ". If it is meant, pass ",
        Remedies.with(Remedies.SCALE, scaling),
        ".");
  }

  Optional<Message> warning() {
    return wild.stream()
        .findFirst()
        .map(
            row ->
                Message.of(
                    "Warning: ",
                    row.place(),
                    ": "
                        + finding(row, target.column(), bounds, wild.size())
                        + ". It sets no scale and steers no search, but counts in any other score of its row."));
  }

  private static String finding(Row row, ColumnRef column, Bounds bounds, int count) {
    return "the target "
        + Text.printable(row.text(column.position()))
        + (count == 1 ? "" : ", like " + Numbers.count(count - 1, "other", "others") + ",")
        + " is far from the rest, which run from "
        + Numbers.rounded(bounds.least(), 4)
        + " to "
        + Numbers.rounded(bounds.most(), 4);
  }
}
