package org.gramian.internal.learner;

import java.util.List;
import java.util.Optional;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.perceptron.KernelSum;
import org.gramian.internal.perceptron.PerceptronEngine;
import org.gramian.internal.perceptron.PrimalSum;
import org.gramian.internal.train.Engine;
import org.gramian.internal.train.KernelChoice;
import org.gramian.internal.train.Lesson;
import org.gramian.internal.train.Tasks;
import org.gramian.internal.train.Workspace;

/** The perceptron: primal under the linear kernel, and otherwise with the kernel. */
final class PerceptronLearner implements LearnerType {
  @Override
  public String name() {
    return "perceptron";
  }

  @Override
  public Target target() {
    return Target.CLASSES;
  }

  @Override
  public List<Option<?>> parameters() {
    return List.of(PerceptronEngine.RATE, PerceptronEngine.EPOCHS, PerceptronEngine.AVERAGE);
  }

  @Override
  public Optional<String> objection(Option<?> shared) {
    if (List.of(Option.WEIGHT, Option.CLASS_WEIGHT).contains(shared)) {
      return Optional.of(", which has no cost of errors to weight");
    }
    return List.of(Option.TOLERANCE, Option.APPROXIMATE, Option.MKL, Option.WARM_START)
            .contains(shared)
        ? Optional.of(", which minimises no objective")
        : Optional.empty();
  }

  @Override
  public Tasks tasks(Lesson lesson, Options options) {
    return Tasks.ofContests(lesson.classes().orElseThrow(), 1, Origin.FIXED, problem -> problem);
  }

  @Override
  public <T> Engine engine(Workspace<T> space) {
    return new PerceptronEngine<>(space);
  }

  /** The primal form keeps each machine's w as its only support vector. */
  @Override
  public <T> Optional<Expansion<T>> condensed(Expansion<T> model, KernelChoice<T> kernel) {
    return kernel
        .primal()
        .map(
            primal ->
                KernelSum.gather(
                    model.kernel(),
                    model.machines().stream()
                        .map(machine -> new PrimalSum<>(primal).plus(machine, model.support()))
                        .toList(),
                    model.report()));
  }
}
