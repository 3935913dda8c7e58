package org.gramian.data.internal.validate;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.Setting;
import org.gramian.data.Role;
import org.gramian.data.internal.fit.Fitting;
import org.gramian.data.internal.predict.Truth;
import org.gramian.data.internal.schema.Label;
import org.gramian.evaluate.Folds;
import org.gramian.internal.fold.Fold;
import org.gramian.internal.fold.Kinship;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/**
 * The folds of some rows.
 *
 * @param alike whether all folds train on the same shares of the classes, so that their scores can
 *     be ranked together
 */
public record Division(FoldRule.Kind kind, List<Fold> folds, boolean alike) {
  /** Where whole units are dealt out, a regression's targets count as this many classes. */
  private static final int RANGES = 10;

  /**
   * Folds whose shares of a class differ by this much can cost a weak model half of it in accuracy.
   */
  private static final double MOST_UNEVEN = 0.1;

  static Division of(FoldRule rule, Fitting fitting, Truth truth) {
    int rows = fitting.rows().size();
    // This also refuses an impossible number of folds.
    Folds interleaved = Folds.interleaved(rows, rule.folds());
    int[] strata = strata(truth);
    Predicate<List<Fold>> uneven =
        folds -> truth.hasClasses() && Fold.unevenness(folds, strata) > MOST_UNEVEN;
    boolean hasGroups = fitting.schema().column(Role.GROUP).isPresent();
    if (rule.kind() == FoldRule.Kind.INTERLEAVED) {
      if (hasGroups) {
        throw new InputException(
            Message.of(
                "an interleaved split would tear groups apart. Choose another, or leave out ",
                Remedies.GROUP,
                "."));
      }
      List<Fold> folds = Fold.of(interleaved, rows);
      return new Division(rule.kind(), folds, !uneven.test(folds));
    }
    Kinship kinship = fitting.kinship();
    if (rule.kind() == FoldRule.Kind.SCAFFOLD && kinship.count() < rule.folds()) {
      throw new InputException(
          "the molecules fall into "
              + Numbers.count(kinship.count(), "group", "groups")
              + " by scaffold, which is too few for "
              + rule.folds()
              + " folds. Take fewer folds, or another split.");
    }
    FoldRule.Kind kind =
        rule.kind() == FoldRule.Kind.SCAFFOLD ? rule.kind() : FoldRule.Kind.STRATIFIED;
    if (kinship.times().isPresent()) {
      return forward(
          kinship.forward(rule.folds(), rule.seed()),
          strata,
          fitting.learner().target() == LearnerType.Target.CLASSES ? 2 : 0);
    }
    List<Fold> folds =
        hasGroups || kinship.tiesRows()
            ? kinship.grouped(
                strata,
                hasGroups ? rule.folds() : Math.max(2, Math.min(rule.folds(), kinship.count())),
                rule.seed())
            : Fold.of(
                truth.hasClasses()
                    ? Folds.stratified(truth.labels(), rule.folds(), rule.seed())
                    : Folds.stratified(
                        Arrays.stream(truth.numbers()).mapToObj(value -> value + 0.0).toList(),
                        rule.folds(),
                        rule.seed()),
                rows);
    return uneven.test(folds)
        ? new Division(kind, Fold.rebalanced(folds, strata, rule.seed()), true)
        : new Division(kind, folds, !kinship.tiesRows());
  }

  /** The earliest rows may be all of one class, and are then only trained on. */
  private static Division forward(List<Fold> all, int[] strata, int leastClasses) {
    List<Fold> folds =
        all.stream()
            .filter(
                fold ->
                    Arrays.stream(fold.training()).map(row -> strata[row]).distinct().count()
                        >= leastClasses)
            .toList();
    if (folds.isEmpty()) {
      throw new InputException(
          Message.of(
              "no block of time has earlier rows to learn from: they are all of one class, one time or one group. Add rows, or if their order does not matter pass ",
              new Setting("split", "stratified", "Split.stratified()"),
              "."));
    }
    return new Division(FoldRule.Kind.FORWARD, folds, false);
  }

  private static int[] strata(Truth truth) {
    if (truth.hasClasses()) {
      List<Label> classes = List.copyOf(truth.sizes().keySet());
      return truth.labels().stream()
          .mapToInt(label -> Collections.binarySearch(classes, label))
          .toArray();
    }
    double[] sorted = Arrays.stream(truth.numbers()).sorted().toArray();
    return Arrays.stream(truth.numbers())
        .mapToInt(
            value -> (int) ((long) RANGES * Arrays.binarySearch(sorted, value) / sorted.length))
        .toArray();
  }

  /** Returns the name of the split that was used. */
  public String name() {
    return Text.word(kind);
  }
}
