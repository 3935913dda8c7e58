package org.gramian.data.internal.fit;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.data.Learner;
import org.gramian.data.internal.schema.Schema;
import org.gramian.data.internal.schema.TargetKind;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.option.Options;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Text;
import org.gramian.kernel.GramMatrix;

/**
 * Chooses between classification and regression. Where the target's values leave it open, the rows
 * decide: like rows have near counts, but classes that are either equal or unrelated.
 */
public final class LearnerChoice {
  private static final int SAMPLE = 1000;
  private static final int MOST_NEIGHBOURS = 5;

  /** In standard errors. The pairs overlap, so it is generous. */
  private static final double SIGNIFICANT = 4;

  /** Classes may be numbered by kinship, so that their confusions are somewhat near too. */
  private static final double VERY_NEAR = 0.5;

  /** The share of like rows, beyond chance, that are equal where classes are clear. */
  private static final double OFTEN_EQUAL = 0.25;

  private LearnerChoice() {}

  public static LearnerType of(Schema schema, Options options) {
    return switch (options.has(Recipe.QUANTITIES) ? TargetKind.QUANTITIES : TargetKind.of(schema)) {
      case CLASSES -> Learners.SVC;
      case QUANTITIES -> Learners.SVR;
      case CLASSES_OR_COUNTS -> byLikeRows(schema, options).orElseThrow(() -> unclear(schema));
    };
  }

  private static InputException unclear(Schema schema) {
    return new InputException(
        Message.of(
            schema.header().source()
                + ": the rows do not show whether the whole numbers in "
                + Text.quoted(schema.target().name())
                + " are classes or counts. Pass ",
            Remedies.with(Remedies.LEARNER, Learner.SVC),
            " or ",
            Remedies.with(Remedies.LEARNER, Learner.SVR),
            "."));
  }

  private static Optional<LearnerType> byLikeRows(Schema schema, Options options) {
    // At random, since even steps could keep meeting one class.
    List<Row> rows =
        new Random(0)
            .ints(0, schema.rows().size())
            .distinct()
            .limit(Math.min(SAMPLE, schema.rows().size()))
            .mapToObj(schema.rows()::get)
            .toList();
    Features.Encoded fitted = new Features(options, schema).fit(rows, Listener.SILENT);
    double[][] kernel =
        GramMatrix.against(fitted.fixedKernel(), fitted.examples())
            .resources(options.resources().listener(Listener.SILENT))
            .values(fitted.examples());
    double[] ranks = ranks(schema.target().numbers(rows));
    int values = (int) Arrays.stream(ranks).distinct().count();
    int neighbours = Math.max(1, Math.min(MOST_NEIGHBOURS, rows.size() / values / 2));
    Pairs like = new Pairs();
    Pairs any = new Pairs();
    for (int row = 0; row < ranks.length; row++) {
      for (int other : nearest(kernel, row, neighbours)) {
        like.add(ranks[row] - ranks[other]);
      }
      for (int other = 0; other < row; other++) {
        any.add(ranks[row] - ranks[other]);
      }
    }
    double nearness = like.meanGap() / any.meanGap();
    boolean near =
        (any.meanGap() - like.meanGap()) * Math.sqrt(like.unequal)
            > SIGNIFICANT * any.spreadOfGaps();
    double chance = any.equalShare();
    double excess = (like.equalShare() - chance) / (1 - chance);
    boolean equal = excess * Math.sqrt(like.count * (1 - chance) / chance) > SIGNIFICANT;
    if (near && (nearness < VERY_NEAR || excess < OFTEN_EQUAL)) {
      return Optional.of(Learners.SVR);
    }
    // Equal counts are near too, and show sooner than the others do.
    return equal && (excess >= OFTEN_EQUAL || nearness > 0.95)
        ? Optional.of(Learners.SVC)
        : Optional.empty();
  }

  /** Returns each value's place among the different ones, since classes may have any codes. */
  private static double[] ranks(double[] values) {
    double[] sorted = Arrays.stream(values).map(value -> value + 0.0).distinct().sorted().toArray();
    return Arrays.stream(values).map(value -> Arrays.binarySearch(sorted, value + 0.0)).toArray();
  }

  private static int[] nearest(double[][] kernel, int row, int count) {
    double[] distances = new double[kernel.length];
    Arrays.setAll(distances, other -> kernel[other][other] - 2 * kernel[row][other]);
    distances[row] = Double.POSITIVE_INFINITY;
    int[] found = new int[count];
    for (int k = 0; k < count; k++) {
      // Starting beside the row spreads ties over all the rows.
      int best = row;
      for (int step = 1; step < distances.length; step++) {
        int other = (row + step) % distances.length;
        best = distances[other] < distances[best] ? other : best;
      }
      found[k] = best;
      distances[best] = Double.POSITIVE_INFINITY;
    }
    return found;
  }

  /** How the targets of some pairs of rows differ. */
  private static final class Pairs {
    int count;
    int unequal;
    private double gaps;
    private double squares;

    void add(double difference) {
      count++;
      unequal += difference != 0 ? 1 : 0;
      gaps += Math.abs(difference);
      squares += difference * difference;
    }

    double equalShare() {
      return 1 - (double) unequal / count;
    }

    double meanGap() {
      return gaps / unequal;
    }

    double spreadOfGaps() {
      return Math.sqrt(squares / unequal - meanGap() * meanGap());
    }
  }
}
