package org.gramian.pipeline;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.gramian.Resources;
import org.gramian.Vector;
import org.gramian.data.Learner;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Labels;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.KernelClassifier;
import org.gramian.internal.machine.KernelRegressor;
import org.gramian.learn.OneClass;
import org.gramian.learn.Perceptron;
import org.gramian.learn.Ridge;
import org.gramian.learn.Svc;
import org.gramian.learn.Svr;
import org.gramian.model.Classifier;
import org.gramian.model.Regressor;

/**
 * Hands a recipe to the learner that it names, and takes what a model file needs from the result.
 */
final class Machines {

  private final Recipe recipe;
  private final Features.Fitted fitted;
  private final double[] weights;
  private final Resources resources;
  private final Optional<Result> start;

  record Result(Expansion<Example> expansion, ModelParts.Output output) {}

  Machines(
      Recipe recipe,
      Features.Fitted fitted,
      double[] weights,
      Resources resources,
      Optional<Result> start) {
    this.start = start;
    this.recipe = recipe;
    this.fitted = fitted;
    this.weights = weights;
    this.resources = resources;
  }

  Result svc(
      Learner learner,
      List<Label> labels,
      Map<Label, Double> classWeights,
      Optional<Label> positive) {
    Svc<Example> bare =
        fitted.kernel() instanceof KernelPlan.Learned learned
            ? Svc.with(learned.kernels())
            : Svc.with(fitted.fixedKernel());
    if (start.isPresent() && start.get().output instanceof ModelParts.Classes earlier) {
      bare =
          bare.warmStart(
              new KernelClassifier<>(start.get().expansion, earlier.labels(), earlier.scheme()));
    }
    if (recipe.rank.isPresent()) {
      bare = bare.approximate(recipe.rank.getAsInt());
    }
    if (recipe.calibrationSeed.isPresent()) {
      bare = bare.probability(recipe.calibrationSeed.getAsLong());
    }
    Svc<Example> svc =
        (learner == Learner.NU_SVC ? bare.nu(recipe.nu()) : bare.c(recipe.c()))
            .tolerance(recipe.tolerance())
            .multiclass(recipe.multiclass())
            .resources(resources);
    Svc<Example> weighted = recipe.balanced ? svc.balanced() : svc.classWeight(classWeights);
    return classes(
        positive.map(weighted::positive).orElse(weighted).fit(fitted.examples(), labels, weights),
        Function.identity());
  }

  Result regression(Learner learner, double[] targets, Scale scale) {
    double[] scaled = Arrays.stream(targets).map(scale::apply).toArray();
    Regressor<Example> regressor =
        learner == Learner.RIDGE
            ? ridge().fit(fitted.examples(), scaled, weights)
            : svr(learner).fit(fitted.examples(), scaled, weights);
    return new Result(
        ((KernelRegressor<Example>) regressor).expansion(), new ModelParts.Quantity(scale));
  }

  private Ridge<Example> ridge() {
    Ridge<Example> ridge =
        Ridge.with(fitted.fixedKernel())
            .c(recipe.c())
            .tolerance(recipe.tolerance())
            .resources(resources);
    return recipe.rank.isPresent() ? ridge.approximate(recipe.rank.getAsInt()) : ridge;
  }

  private Svr<Example> svr(Learner learner) {
    Svr<Example> bare =
        fitted.kernel() instanceof KernelPlan.Learned learned
            ? Svr.with(learned.kernels())
            : Svr.with(fitted.fixedKernel());
    if (start.isPresent()) {
      bare = bare.warmStart(new KernelRegressor<>(start.get().expansion));
    }
    if (recipe.rank.isPresent()) {
      bare = bare.approximate(recipe.rank.getAsInt());
    }
    return (learner == Learner.NU_SVR ? bare.nu(recipe.nu()) : bare.epsilon(recipe.epsilon()))
        .c(recipe.c())
        .tolerance(recipe.tolerance())
        .resources(resources);
  }

  Result oneClass() {
    return classes(
        OneClass.with(fitted.fixedKernel())
            .nu(recipe.nu())
            .tolerance(recipe.tolerance())
            .resources(resources)
            .fit(fitted.examples(), weights),
        Function.identity());
  }

  /** The linear kernel gets the primal form, which makes the same mistakes in far less time. */
  Result perceptron(List<Label> labels, Optional<Label> positive) {
    if (recipe.kernel.filter(KernelPlan::isLinear).isEmpty()) {
      return classes(
          configured(Perceptron.with(fitted.fixedKernel()), positive)
              .fit(fitted.examples(), labels),
          Function.identity());
    }
    List<Vector> vectors =
        fitted.examples().stream().map(example -> (Vector) example.fields().get(0)).toList();
    return classes(
        configured(Perceptron.primal(), positive).fit(vectors, labels),
        expansion ->
            expansion.over(
                fitted.fixedKernel(),
                expansion.support().stream().map(w -> new Example(List.of(w))).toList()));
  }

  private <T> Perceptron<T> configured(Perceptron<T> bare, Optional<Label> positive) {
    Perceptron<T> perceptron =
        bare.rate(recipe.rate())
            .epochs(recipe.epochs())
            .multiclass(recipe.multiclass())
            .resources(resources);
    Perceptron<T> named = positive.map(perceptron::positive).orElse(perceptron);
    return recipe.averaged ? named.average() : named;
  }

  private static <T, L extends Comparable<? super L>> Result classes(
      Classifier<T, L> model, Function<Expansion<T>, Expansion<Example>> overExamples) {
    KernelClassifier<T, L> classifier = (KernelClassifier<T, L>) model;
    List<Label> labels =
        classifier.classes().stream().map(label -> Label.of(label.toString())).toList();
    return new Result(
        overExamples.apply(classifier.expansion()),
        new ModelParts.Classes(new Labels(labels), classifier.scheme()));
  }
}
