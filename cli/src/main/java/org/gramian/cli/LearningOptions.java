package org.gramian.cli;

import java.util.Map;
import java.util.function.Predicate;
import org.gramian.Listener;
import org.gramian.Resources;
import org.gramian.data.internal.frontend.FrontEnd;
import org.gramian.internal.setting.Units;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Trainer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of the commands that fit models. */
final class LearningOptions {
  @Mixin KernelOptions kernel = new KernelOptions();

  @Mixin DeclaredFlags flags = new DeclaredFlags(name -> !KernelOptions.NAMES.contains(name));

  @Option(
      names = "--weight",
      paramLabel = "COLUMN",
      description = "The column with each row's factor on C.")
  @Nullable String weight;

  @Option(
      names = "--group",
      paramLabel = "COLUMN",
      description = "Keep rows with the same value in the same fold, inner ones too.")
  @Nullable String group;

  @Mixin ThreadOptions threads = new ThreadOptions();

  @Option(
      names = "--memory",
      paramLabel = "SIZE",
      description =
          "The most to spend on cached kernel values, such as 2g (default: half the free heap).")
  @Nullable String memory;

  @Option(
      names = "--time-limit",
      paramLabel = "TIME",
      description = "Stop fitting after this time, such as 10m, with exit status 3.")
  @Nullable String timeLimit;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Seeds the folds of cv, tune, --probability and --coverage (default: 0).")
  long seed;

  /** Says whether an option was given, by the name of its flag. */
  boolean has(String option) {
    return flags.given().containsKey(option);
  }

  DataSource withRoles(DataSource source) {
    DataSource weighted = weight == null ? source : source.weight(weight);
    return group == null ? weighted : weighted.group(group);
  }

  Trainer trainer(Listener listener) {
    return trainer(listener, text -> true);
  }

  /** Returns the flags that list candidates in braces. */
  Map<String, String> candidates() {
    Map<String, String> given = kernel.flags.given();
    given.putAll(flags.given());
    given.values().removeIf(text -> !FrontEnd.listsCandidates(text));
    return given;
  }

  /** Leaves those flags to a search. */
  Trainer searcher(Listener listener) {
    return trainer(listener, text -> !FrontEnd.listsCandidates(text));
  }

  private Trainer trainer(Listener listener, Predicate<String> test) {
    return flags
        .applied(kernel.flags.applied(Trainer.defaults(), test), test)
        .resources(resources(listener))
        .seed(seed);
  }

  Resources resources(Listener listener) {
    Resources resources = threads.resources(listener);
    if (memory != null) {
      resources = resources.memory(Units.bytes("--memory", memory));
    }
    return timeLimit == null
        ? resources
        : resources.timeLimit(Units.duration("--time-limit", timeLimit));
  }
}
