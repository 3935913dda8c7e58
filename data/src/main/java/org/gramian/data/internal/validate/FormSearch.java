package org.gramian.data.internal.validate;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gramian.data.internal.fit.Recipe;
import org.gramian.data.internal.language.DefaultKernel;
import org.gramian.data.internal.language.Forms;
import org.gramian.data.internal.schema.Schema;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;

/**
 * Looks for the kernel of each column of molecules, graphs or sequences in turn: the terms that are
 * added to it, its form and its depth. Like an {@link Exploration}, it goes by the held-out squared
 * error.
 */
final class FormSearch {
  /** C starts at 2 to this power times the usual one, as suits a normalised kernel. */
  private static final int FIRST_COST = 3;

  private static final int FURTHEST_COST = 8;

  /** A smaller share of the error is no reason for a change, since it may be chance. */
  private static final double LEAST_GAIN = 0.003;

  private final Trials trials;
  private final Options learner;
  private final Schema schema;
  private final Map<String, String> chosen = new LinkedHashMap<>();
  private int cost = FIRST_COST;

  FormSearch(Trials trials, Options learner, Schema schema) {
    this.trials = trials;
    this.learner = learner;
    this.schema = schema;
  }

  /** Returns the learner's options with the kernel that it found, and its C. */
  Options run(Map<String, Forms> columns) {
    columns.forEach(
        (column, forms) -> {
          // Terms gain together what none gains alone, so all are there from the start.
          chosen.put(column, sum(forms.families().get(0).atUsualDepth(), forms.additions()));
          chooseCost();
          List<String> terms = harmless(column, forms);
          Forms.Family family =
              best(forms.families(), one -> error(column, sum(one.atUsualDepth(), terms)));
          int depth =
              lowest(
                  family.usual(),
                  1,
                  family.least(),
                  family.most(),
                  own -> error(column, sum(family.text().apply(own), terms)));
          chosen.put(column, sum(family.text().apply(depth), terms));
        });
    chooseCost();
    return options(chosen, cost);
  }

  /** Returns the kernel that it found for each column. */
  Map<String, String> chosen() {
    return chosen;
  }

  private void chooseCost() {
    cost =
        lowest(
            cost,
            2,
            -FURTHEST_COST,
            FURTHEST_COST,
            power -> trials.squaredError(options(chosen, power)));
  }

  private static String sum(String first, List<String> terms) {
    return Stream.concat(Stream.of(first), terms.stream()).collect(Collectors.joining(" + "));
  }

  /** Drops one term after another, the most harmful first. */
  private List<String> harmless(String column, Forms forms) {
    ToDoubleFunction<List<String>> error =
        terms -> error(column, sum(forms.families().get(0).atUsualDepth(), terms));
    List<String> kept = forms.additions();
    for (String term :
        forms.additions().stream()
            .sorted(
                Comparator.comparingDouble(
                    own -> error.applyAsDouble(without(own, forms.additions()))))
            .toList()) {
      List<String> fewer = without(term, kept);
      if (!gains(error.applyAsDouble(fewer), error.applyAsDouble(kept))) {
        break;
      }
      kept = fewer;
    }
    return kept;
  }

  private static List<String> without(String term, List<String> terms) {
    return terms.stream().filter(other -> !other.equals(term)).toList();
  }

  private static boolean gains(double error, double before) {
    return error < (1 - LEAST_GAIN) * before;
  }

  /** Returns the first, unless another gains on it. */
  private static <C> C best(List<C> candidates, ToDoubleFunction<C> error) {
    C least = Collections.min(candidates, Comparator.comparingDouble(error));
    return gains(error.applyAsDouble(least), error.applyAsDouble(candidates.get(0)))
        ? least
        : candidates.get(0);
  }

  /** Walks up, or else down, for as long as the error falls. */
  private static int lowest(int start, int step, int least, int most, IntToDoubleFunction error) {
    int best = start;
    for (int move : new int[] {step, -step}) {
      while (best + move >= least
          && best + move <= most
          && gains(error.applyAsDouble(best + move), error.applyAsDouble(best))) {
        best += move;
      }
    }
    return best;
  }

  private double error(String column, String kernel) {
    Map<String, String> kernels = new HashMap<>(chosen);
    kernels.put(column, kernel);
    return trials.squaredError(options(kernels, cost));
  }

  private Options options(Map<String, String> kernels, int power) {
    return learner
        .with(Recipe.KERNEL, DefaultKernel.with(schema, DefaultKernel.USUAL, kernels))
        .with(Option.C, Math.scalb(learner.get(Option.C), power));
  }
}
