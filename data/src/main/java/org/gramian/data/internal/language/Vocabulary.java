package org.gramian.data.internal.language;

import java.util.List;
import java.util.Map;
import org.gramian.Vector;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.Kernels;

/** The kernels that the language knows by name. */
final class Vocabulary {
  private Vocabulary() {}

  /** Makes a kernel from its arguments and, for any that are left to the data, training rows. */
  @FunctionalInterface
  interface Factory {
    Kernel<Vector> create(Arguments arguments, List<Vector> training);
  }

  record Word(String name, List<String> parameters, Factory factory) {}

  private static final List<Word> WORDS =
      List.of(
          new Word("linear", List.of(), (arguments, training) -> Kernels.linear()),
          new Word("polynomial", List.of("degree", "gamma", "offset"), Vocabulary::polynomial),
          new Word("gaussian", List.of("gamma", "sigma"), Vocabulary::gaussian));

  /** What other tools call them. */
  private static final Map<String, String> FOREIGN =
      Map.of("rbf", "gaussian", "poly", "polynomial");

  static Word find(KernelText source, Expression.Call call) {
    for (Word word : WORDS) {
      if (word.name().equals(call.name())) {
        return word;
      }
    }
    String ours = FOREIGN.get(call.name());
    if (ours != null) {
      throw source.error(call.position(), "this kernel is called \"" + ours + "\" here.");
    }
    List<String> names = WORDS.stream().map(Word::name).toList();
    throw source.unknown(call.position(), "there is no kernel", call.name(), names);
  }

  private static Kernel<Vector> polynomial(Arguments arguments, List<Vector> training) {
    return Kernels.polynomial(
        arguments.count("degree", 3),
        arguments.positive("gamma", 1),
        arguments.number("offset", 1));
  }

  private static Kernel<Vector> gaussian(Arguments arguments, List<Vector> training) {
    if (arguments.has("gamma") && arguments.has("sigma")) {
      throw arguments.error("sigma", "gamma and sigma both set the width. Keep one.");
    }
    if (arguments.has("sigma")) {
      return Kernels.gaussianWithSigma(arguments.positive("sigma", 1));
    }
    return arguments.has("gamma")
        ? Kernels.gaussian(arguments.positive("gamma", 1))
        : Kernels.gaussianFor(training);
  }
}
