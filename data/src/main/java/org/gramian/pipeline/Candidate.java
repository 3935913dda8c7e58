package org.gramian.pipeline;

import java.util.Optional;
import java.util.OptionalDouble;
import org.gramian.data.internal.language.KernelPlan;

/** The settings that a search varies. Those that the learner lacks are empty. */
record Candidate(String kernel, OptionalDouble c, OptionalDouble epsilon, OptionalDouble nu) {
  Candidate withC(double value) {
    return new Candidate(kernel, OptionalDouble.of(value), epsilon, nu);
  }

  Candidate withEpsilon(double value) {
    return new Candidate(kernel, c, OptionalDouble.of(value), nu);
  }

  Candidate withNu(double value) {
    return new Candidate(kernel, c, epsilon, OptionalDouble.of(value));
  }

  Candidate withKernel(String text) {
    return new Candidate(text, c, epsilon, nu);
  }

  Recipe in(Recipe base) {
    Recipe recipe = base.copy();
    recipe.kernel = Optional.of(new KernelPlan(kernel));
    recipe.c = c;
    recipe.epsilon = epsilon;
    recipe.nu = nu;
    return recipe;
  }
}
