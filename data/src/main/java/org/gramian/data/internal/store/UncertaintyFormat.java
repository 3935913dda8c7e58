package org.gramian.data.internal.store;

import static org.gramian.data.internal.store.ValueInput.expect;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gramian.data.internal.cover.Coverage;
import org.gramian.data.internal.cover.Difficulty;
import org.gramian.data.internal.encode.Example;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.process.Belief;
import org.gramian.internal.process.Posterior;

/** How a model file holds a Gaussian process's belief and a coverage. */
final class UncertaintyFormat {
  private UncertaintyFormat() {}

  static void write(ModelParts.Uncertainty parts, KeptRows rows, ValueOutput out)
      throws IOException {
    out.putList(parts.posterior().stream().toList(), own -> write(own.belief(), out));
    out.putList(parts.coverage().stream().toList(), own -> write(own.parts(), rows, out));
  }

  private static void write(Belief belief, ValueOutput out) throws IOException {
    out.putDoubles(belief.noise(), belief.jitter(), belief.logLikelihood());
    out.putDoubles(belief.diagonal());
    out.putBoolean(!belief.precision().isEmpty());
    for (double[] row : belief.precision()) {
      out.putDoubles(row);
    }
  }

  private static void write(Coverage.Parts coverage, KeptRows rows, ValueOutput out)
      throws IOException {
    rows.write(coverage.known(), out);
    out.putDoubles(coverage.level(), coverage.limit());
    out.putDoubles(coverage.gaps());
    out.putList(
        coverage.difficulty().stream().toList(),
        own -> {
          out.putDoubles(own.errors());
          out.putDouble(own.typical());
          out.putInt(own.neighbours());
          out.putDoubles(own.blend());
        });
  }

  static ModelParts.Uncertainty read(
      Expansion<Example> expansion, boolean classifies, KeptRows rows, ValueInput in)
      throws IOException {
    Optional<Belief> belief =
        in.getList(() -> belief(expansion.support().size(), in)).stream().findFirst();
    Optional<Coverage.Parts> coverage = in.getList(() -> coverage(rows, in)).stream().findFirst();
    expect(
        !(classifies && belief.isPresent())
            && coverage.stream()
                .allMatch(
                    own -> !own.known().isEmpty() && own.difficulty().isEmpty() == classifies),
        "its uncertainty does not fit its output");
    return new ModelParts.Uncertainty(
        belief.map(own -> new Posterior<>(expansion.kernel(), expansion.support(), own)),
        coverage.map(own -> new Coverage(expansion.kernel(), own)));
  }

  private static Belief belief(int support, ValueInput in) throws IOException {
    double[] numbers = in.getDoubles(3);
    double[] diagonal = in.getDoubles(support);
    List<double[]> precision = new ArrayList<>();
    for (int rows = in.getBoolean() ? support : 0; precision.size() < rows; ) {
      precision.add(in.getDoubles(precision.size() + 1));
    }
    return new Belief(numbers[0], numbers[1], numbers[2], diagonal, precision);
  }

  private static Coverage.Parts coverage(KeptRows rows, ValueInput in) throws IOException {
    List<Example> known = rows.read(in);
    return new Coverage.Parts(
        in.getDouble(),
        in.getDouble(),
        known,
        in.getDoubles(known.size()),
        in
            .getList(
                () ->
                    new Difficulty(
                        in.getDoubles(known.size()),
                        in.getDouble(),
                        Math.max(1, Math.min(known.size(), in.getCount())),
                        in.getDoubles(Difficulty.SIGNS)))
            .stream()
            .findFirst());
  }
}
