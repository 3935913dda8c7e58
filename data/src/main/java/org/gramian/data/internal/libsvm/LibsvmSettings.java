package org.gramian.data.internal.libsvm;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;

/**
 * The settings of svm-train.
 *
 * @param classWeights factors on C by label, which only C-SVC heeds
 * @param seed shuffles the folds of probabilities and of cross-validation
 * @param mostSteps is empty for the usual limit
 */
public record LibsvmSettings(
    SvmType type,
    LibsvmKernel kernel,
    double c,
    double nu,
    double epsilon,
    double tolerance,
    double cacheMegabytes,
    Map<Integer, Double> classWeights,
    boolean probability,
    long seed,
    OptionalLong mostSteps) {
  /** Returns LIBSVM's words for a code that it does not have, if there is one. */
  public static Optional<String> faultOfCodes(
      int type, int kernel, int shrinking, int probability) {
    Map<String, Boolean> faults = new LinkedHashMap<>();
    faults.put("unknown svm type", type < 0 || type >= SvmType.values().length);
    faults.put("unknown kernel type", kernel < 0 || kernel >= LibsvmKernel.Type.values().length);
    faults.put("shrinking != 0 and shrinking != 1", shrinking != 0 && shrinking != 1);
    faults.put("probability != 0 and probability != 1", probability != 0 && probability != 1);
    return first(faults);
  }

  /**
   * Returns LIBSVM's words for what is wrong with these settings for these targets, if anything is.
   */
  public Optional<String> fault(double[] targets) {
    Map<String, Boolean> faults = new LinkedHashMap<>();
    faults.put("gamma < 0", kernel.type().hasGamma() && kernel.gamma() < 0);
    faults.put(
        "degree of polynomial kernel < 0",
        kernel.type() == LibsvmKernel.Type.POLYNOMIAL && kernel.degree() < 0);
    faults.put("cache_size <= 0", !(cacheMegabytes > 0));
    faults.put("eps <= 0", !(tolerance > 0));
    faults.put("C <= 0", Learners.takes(type.learner(), Option.C) && !(c > 0));
    faults.put(
        "nu <= 0 or nu > 1", Learners.takes(type.learner(), Option.NU) && !(nu > 0 && nu <= 1));
    faults.put("p < 0", type == SvmType.EPSILON_SVR && !(epsilon >= 0));
    faults.put(
        "weight <= 0",
        type == SvmType.C_SVC && !classWeights.values().stream().allMatch(weight -> weight > 0));
    faults.put("specified nu is infeasible", type == SvmType.NU_SVC && nu > largestNu(targets));
    return first(faults);
  }

  private static Optional<String> first(Map<String, Boolean> faults) {
    return faults.entrySet().stream()
        .filter(Map.Entry::getValue)
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private static double largestNu(double[] targets) {
    LongSummaryStatistics sizes =
        Arrays.stream(targets)
            .boxed()
            .collect(Collectors.groupingBy(Double::intValue, Collectors.counting()))
            .values()
            .stream()
            .mapToLong(Long::longValue)
            .summaryStatistics();
    return sizes.getCount() < 2 ? 1 : 2.0 * sizes.getMin() / (sizes.getMin() + sizes.getMax());
  }

  /** Returns the options of a fit, but for those about classes. */
  Options options() {
    Options options =
        Options.NONE
            .with(Learners.LEARNER, type.learner())
            .with(Option.AS_LIBSVM, true)
            .with(Option.TOLERANCE, tolerance)
            .with(Option.SEED, seed)
            .with(Option.PROBABILITY, probability && type.hasLabels());
    Map<Option<Double>, Double> numbers =
        Map.of(Option.C, c, Option.NU, nu, Option.EPSILON, epsilon);
    for (Map.Entry<Option<Double>, Double> number : numbers.entrySet()) {
      options =
          Learners.takes(type.learner(), number.getKey())
              ? options.with(number.getKey(), number.getValue())
              : options;
    }
    return mostSteps.isPresent() ? options.with(Option.MOST_STEPS, mostSteps.getAsLong()) : options;
  }

  LibsvmSettings withoutProbability() {
    return new LibsvmSettings(
        type,
        kernel,
        c,
        nu,
        epsilon,
        tolerance,
        cacheMegabytes,
        classWeights,
        false,
        seed,
        mostSteps);
  }
}
