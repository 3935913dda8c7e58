package org.gramian.data.internal.frontend;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.OptionalDouble;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.fit.Recipe;
import org.gramian.data.internal.language.Braces;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.libsvm.LibsvmModelReader;
import org.gramian.data.internal.store.ModelFile;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.learner.Learners;

/** What the command line and Spark ask of the library, beyond what users do. */
public final class FrontEnd {
  /**
   * An option that {@code Trainer.set} takes.
   *
   * @param label what the help calls its value, and empty if it takes none
   * @param usual its default, if that is a number
   */
  public record Flag(String name, String label, String help, OptionalDouble usual) {}

  private FrontEnd() {}

  public static List<Flag> flags() {
    return Recipe.written().stream()
        .map(
            option ->
                new Flag(
                    option.name(),
                    option.label(),
                    option.help(),
                    option.usual().stream()
                        .filter(Number.class::isInstance)
                        .mapToDouble(usual -> ((Number) usual).doubleValue())
                        .findFirst()))
        .toList();
  }

  /** Says whether a learner takes an option, by their names. */
  public static boolean takes(String learner, String option) {
    return Learners.options().stream()
        .anyMatch(
            own ->
                own.name().equals(option)
                    && Learners.takes(Learners.find(learner).orElseThrow(), own));
  }

  /** Says whether a text lists candidates in braces. */
  public static boolean listsCandidates(String text) {
    return !Braces.expand(text).contains(text);
  }

  /** Says whether a kernel, or the first of some candidates, takes a kernel matrix for its data. */
  public static boolean readsMatrix(String kernel) {
    return KernelPlan.parse(Braces.expand(kernel).get(0)).uses(Field.Kind.MATRIX);
  }

  /** Says whether a stream, which must support marks, goes on with a model of either format. */
  public static boolean holdsModel(InputStream in) throws IOException {
    return ModelFile.isNextIn(in) || LibsvmModelReader.isNextIn(in);
  }

  /** Has the SIMD loops compiled, ahead of a large fit. */
  public static void warmUp() {
    Backends.expectLargeFit();
  }

  public static String backend() {
    return Backends.preferredName();
  }
}
