package org.gramian.pipeline;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.internal.fit.Recipe;
import org.gramian.data.internal.language.Braces;
import org.gramian.data.internal.validate.Tuner;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;

/**
 * What {@link Trainer#tune} tries, and how it judges. With any list of candidates it tries every
 * combination. With none it searches over a table's kernel, the learner, C, the widths, ε and ν, as
 * far as the trainer leaves them open.
 */
public final class Search {
  final Tuner.Plan plan;

  private Search(Tuner.Plan plan) {
    this.plan = plan;
  }

  /** Starts a search that judges by these folds. */
  public static Search over(Split split) {
    return new Search(new Tuner.Plan(split.rule, Optional.empty(), Map.of()));
  }

  /**
   * Sets one of {@link Evaluation#metrics} to judge by. The default is accuracy or mse, but
   * balanced_accuracy if one class has 80% of the rows.
   */
  public Search metric(String name) {
    return new Search(new Tuner.Plan(plan.folds(), Optional.of(name), plan.grid()));
  }

  /** Sets the kernels, with candidates in braces, as in {@code gaussian(gamma={0.1, 1})}. */
  public Search kernels(String expression) {
    return set(Recipe.KERNEL.name(), expression);
  }

  /** Sets the candidates for C. */
  public Search c(double... candidates) {
    return with(Option.C, candidates);
  }

  /** Sets the candidates for ε. */
  public Search epsilon(double... candidates) {
    return with(Option.EPSILON, candidates);
  }

  /** Sets the candidates for ν. */
  public Search nu(double... candidates) {
    return with(Option.NU, candidates);
  }

  /**
   * Sets those for the kernel or any of a learner's numbers by the name of its flag, as in {@code
   * set("C", "{1, 10}")}.
   */
  public Search set(String name, String candidates) {
    Option<?> option = Recipe.named(name);
    Stream<Options> all =
        Braces.expand(candidates).stream().map(text -> Options.NONE.withText(option, text));
    if (option.equals(Recipe.KERNEL)) {
      return with(option, all);
    }
    Option<Double> number =
        Learners.all().stream()
            .flatMap(learner -> Learners.numbers(learner).stream())
            .filter(option::equals)
            .findFirst()
            .orElseThrow(
                () ->
                    new InputException(
                        Message.of(option.setting(), " takes no candidates. Give it one value.")));
    return with(number, all.mapToDouble(one -> one.get(number)).toArray());
  }

  /**
   * The largest ν comes first, so that one which is not feasible ends the search before any work is
   * lost.
   */
  private Search with(Option<Double> option, double[] candidates) {
    return with(
        option,
        Arrays.stream(candidates)
            .boxed()
            .distinct()
            .sorted(
                option.equals(Option.NU)
                    ? Comparator.<Double>reverseOrder()
                    : Comparator.<Double>naturalOrder())
            .map(value -> Options.NONE.with(option, value)));
  }

  private Search with(Option<?> option, Stream<Options> candidates) {
    Map<Option<?>, List<Options>> grid = new LinkedHashMap<>(plan.grid());
    grid.put(option, candidates.toList());
    grid.values().removeIf(List::isEmpty);
    return new Search(new Tuner.Plan(plan.folds(), plan.metric(), grid));
  }
}
