package org.gramian.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The results as a Markdown table, with the geometric means of the ratios. */
final class ResultTable {
  private record Result(String name, Figures libsvm, Figures gramian) {
    double speedUp(String theirs, String ours) {
      return libsvm.get(theirs) / gramian.get(ours);
    }
  }

  private final List<Result> results = new ArrayList<>();

  void add(Case problem, Figures libsvm, Figures gramian) {
    results.add(
        new Result(problem.name() + (libsvm.has(Figures.TIMED_ONCE) ? "†" : ""), libsvm, gramian));
  }

  String markdown() {
    StringBuilder text = new StringBuilder();
    text.append("| Case | Fit: LIBSVM | Gramian | ratio | one thread | ratio ");
    text.append("| Process: LIBSVM | Gramian | ratio | Peak MB: LIBSVM | Gramian |\n");
    text.append("|---|").append("--:|".repeat(10)).append('\n');
    for (Result result : results) {
      text.append(
          String.format(
              Locale.ROOT,
              "| %s | %.2f | %.3f | %.1f | %.3f | %.1f | %.2f | %.2f | %.1f | %.0f | %.0f |%n",
              result.name,
              result.libsvm.get(Figures.FIT),
              result.gramian.get(Figures.FIT),
              result.speedUp(Figures.FIT, Figures.FIT),
              result.gramian.get(Figures.FIT_ONE_THREAD),
              result.speedUp(Figures.FIT, Figures.FIT_ONE_THREAD),
              result.libsvm.get(Figures.WHOLE),
              result.gramian.get(Figures.WHOLE),
              result.speedUp(Figures.WHOLE, Figures.WHOLE),
              result.libsvm.get(Figures.MEGABYTES),
              result.gramian.get(Figures.MEGABYTES)));
    }
    text.append(
        String.format(
            Locale.ROOT,
            "| **geometric mean** | | | **%.1f** | | **%.1f** | | | **%.1f** | | |%n",
            geometricMean(Figures.FIT, Figures.FIT),
            geometricMean(Figures.FIT, Figures.FIT_ONE_THREAD),
            geometricMean(Figures.WHOLE, Figures.WHOLE)));
    if (results.stream().anyMatch(result -> result.libsvm.has(Figures.TIMED_ONCE))) {
      text.append("\n† LIBSVM was timed once on this machine.\n");
    }
    return text.toString();
  }

  private double geometricMean(String theirs, String ours) {
    return Math.exp(
        results.stream()
            .mapToDouble(result -> Math.log(result.speedUp(theirs, ours)))
            .average()
            .orElseThrow());
  }
}
