package org.gramian.pipeline;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalDouble;
import org.gramian.data.internal.fit.Recipe;
import org.gramian.data.internal.validate.Trials;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.option.Option;

/** One setting that was cross-validated. */
public final class Trial {
  private final Trials.Tried tried;

  Trial(Trials.Tried tried) {
    this.tried = tried;
  }

  /** Returns the learner's name, as {@link Model#learnerName} does. */
  public String learnerName() {
    return tried.options().get(Learners.LEARNER).name();
  }

  /** Returns the kernel, in the kernel language. */
  public String kernel() {
    return tried.options().get(Recipe.KERNEL).toString();
  }

  /** Returns the learner's own numbers, by the names of their flags. */
  public Map<String, Double> numbers() {
    Map<String, Double> numbers = new LinkedHashMap<>();
    Learners.numbers(tried.options().get(Learners.LEARNER))
        .forEach(option -> numbers.put(option.name(), tried.options().get(option)));
    return numbers;
  }

  private OptionalDouble number(Option<Double> option) {
    return tried.options().given(option).map(OptionalDouble::of).orElse(OptionalDouble.empty());
  }

  /** Returns C, if the learner has one. */
  public OptionalDouble c() {
    return number(Option.C);
  }

  /** Returns ε, if the learner has one. */
  public OptionalDouble epsilon() {
    return number(Option.EPSILON);
  }

  /** Returns ν, if the learner has one. */
  public OptionalDouble nu() {
    return number(Option.NU);
  }

  /** Returns the scores of all the held-out predictions together. */
  public Evaluation scores() {
    return new Evaluation(tried.scores());
  }

  /** Says whether the fits of all the folds converged. */
  public boolean converged() {
    return tried.converged();
  }
}
