package org.gramian.data.internal.validate;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.gramian.data.internal.fit.Recipe;
import org.gramian.data.internal.language.DefaultKernel;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;

/**
 * Looks for a table's kernel, one choice at a time: the form and the rounds of its metric, its
 * smoothness and width, and then a second kernel to add. It goes by the held-out squared error,
 * which is smooth where a count of mistakes is not.
 */
final class Exploration {
  /** A rough, wide kernel that nearly interpolates is seldom far from the best. */
  private static final Design FIRST = new Design(Design.Form.PLAIN, 3, 0.5, 2, 6);

  private static final int MOST_ROUNDS = 6;

  /** A smaller share of the error is no reason to walk on. */
  private static final double LEAST_GAIN = 0.01;

  /** A form with up to this many times the least error is tried again. */
  private static final double NEAR = 1.2;

  private static final int LONGEST_WALK = 8;

  private final Trials trials;
  private final Options learner;
  private final Scope scope;
  private final Map<String, String> structures;
  private final Map<Design, Double> errors = new LinkedHashMap<>();

  /** Takes the kernels that were found for other columns. */
  Exploration(Trials trials, Options learner, Scope scope, Map<String, String> structures) {
    this.structures = structures;
    this.trials = trials;
    this.learner = learner;
    this.scope = scope;
  }

  /** Returns the learner's options with the kernel that it found, and its C. */
  Options run() {
    Design start = withBestCost(FIRST);
    List<Design.Form> forms = scope.forms();
    forms.forEach(form -> error(start.in(form)));
    double near = NEAR * error(best());
    chooseRounds();
    if (!best().equals(start)) {
      withBestCost(best());
    }
    if (wins(best().smoothed(1.5, 0))) {
      wins(best().smoothed(Double.POSITIVE_INFINITY, -2));
      Design smooth = best();
      // A form that lost narrowly under a rough kernel may suit a smooth one better.
      forms.stream()
          .filter(form -> error(start.in(form)) <= near)
          .forEach(form -> error(smooth.in(form).after(smooth.rounds())));
      if (!best().equals(smooth)) {
        wins(best());
      }
    }
    return withSecondKernel(best());
  }

  /** The earlier rounds are at hand, and show whether later ones are worth learning. */
  private void chooseRounds() {
    Design from = best();
    Design earlier = from.after(from.rounds() - 1);
    if (gains(from, earlier)) {
      error(from.after(MOST_ROUNDS));
    } else {
      walk(earlier, design -> design.after(Math.max(0, design.rounds() - 1)));
    }
  }

  /** Looks for a design's C and width, and says whether it is then the best. */
  private boolean wins(Design from) {
    Design start = withBestCost(from);
    Design widened = walkEitherWay(start, design -> design.wider(1), design -> design.wider(-1));
    return (widened.equals(start) ? start : withBestCost(widened)).equals(best());
  }

  /** Two metrics of different forms err in different places. */
  private Options withSecondKernel(Design first) {
    Options alone = options(first);
    return best(other -> other.form().steps() != first.form().steps())
        .or(() -> best(other -> !other.form().equals(first.form())))
        .map(other -> first.in(other.form()).after(other.rounds()))
        .map(second -> options(first.kernel() + " + " + second.kernel(), first.cost() - 1))
        .filter(sum -> trials.squaredError(sum) < error(first))
        .orElse(alone);
  }

  private Design withBestCost(Design from) {
    return walkEitherWay(from, design -> design.costlier(2), design -> design.costlier(-2));
  }

  private Design walkEitherWay(Design from, UnaryOperator<Design> up, UnaryOperator<Design> down) {
    Design reached = walk(from, up);
    return reached.equals(from) ? walk(from, down) : reached;
  }

  /** Returns the best on a way that goes on while each move gains. */
  private Design walk(Design from, UnaryOperator<Design> move) {
    Design reached = from;
    for (int moves = 0; moves < LONGEST_WALK; moves++) {
      Design last = reached;
      Design next = move.apply(last);
      reached = error(last) > error(next) ? next : last;
      if (!gains(next, last)) {
        break;
      }
    }
    return reached;
  }

  private boolean gains(Design design, Design over) {
    return error(design) < (1 - LEAST_GAIN) * error(over);
  }

  private Design best() {
    return best(any -> true).orElseThrow();
  }

  private Optional<Design> best(Predicate<Design> among) {
    return errors.keySet().stream().filter(among).min(Comparator.comparingDouble(this::error));
  }

  private double error(Design design) {
    return errors.computeIfAbsent(design, own -> trials.squaredError(options(own)));
  }

  private Options options(Design design) {
    return options(design.kernel(), design.cost());
  }

  private Options options(String kernel, int cost) {
    return learner
        .with(Recipe.KERNEL, DefaultKernel.with(scope.sample().schema(), kernel, structures))
        .with(Option.C, Math.scalb(learner.get(Option.C), cost));
  }
}
