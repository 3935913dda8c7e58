package org.gramian.data.internal.language;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.gramian.data.Arguments;
import org.gramian.data.KernelType;
import org.gramian.data.Parameter;
import org.gramian.kernel.Alphabet;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.SequenceKernels;

/** The kernels on sequences and text. */
final class SequenceTypes {
  private static final Parameter LAMBDA = Parameter.positive("lambda", 0.5);
  private static final Parameter STRANDS =
      new Parameter("strands", 1.0, x -> x == 1 || x == 2, "1 or 2", false);

  static final List<KernelType<?>> ALL =
      List.of(
          lettered(
              "spectrum",
              "k",
              (given, letters) -> SequenceKernels.spectrum(given.whole("k"), letters),
              Parameter.whole("k", 3, 1),
              STRANDS),
          lettered(
              "substrings",
              "",
              (given, letters) -> SequenceKernels.substrings(given.number("lambda"), letters),
              LAMBDA),
          lettered(
                  "mismatch",
                  "k",
                  (given, letters) ->
                      SequenceKernels.mismatch(given.whole("k"), given.whole("m"), letters),
                  Parameter.whole("k", 5, 1),
                  Parameter.whole("m", 1, 0),
                  STRANDS)
              .settledBy(Alphabets::found),
          lettered(
              "gapped",
              "l",
              (given, letters) ->
                  SequenceKernels.gapped(
                      given.whole("l"), given.whole("k"), given.whole("mismatches"), letters),
              Parameter.whole("l", 10, 1),
              Parameter.whole("k", 6, 1),
              Parameter.whole("mismatches", Integer.MAX_VALUE, 0),
              STRANDS),
          BuiltIn.of(
                  "gkm",
                  String.class,
                  given ->
                      SequenceKernels.gkm(
                          given.whole("l"),
                          given.whole("k"),
                          given.whole("d"),
                          given.flag("full"),
                          bases(given)),
                  Parameter.whole("l", 11, 1),
                  Parameter.whole("k", 7, 1),
                  Parameter.whole("d", 3, 0),
                  Parameter.flag("full"),
                  new Parameter("strands", 2.0, STRANDS.range(), STRANDS.expected(), false))
              .checkedBy(
                  (given, known, subject) ->
                      new SequenceCheck(subject, bases(given), given.whole("l"), true, -1)),
          lettered(
              "subsequence",
              "n",
              (given, letters) ->
                  SequenceKernels.subsequence(given.whole("n"), given.number("lambda"), letters),
              Parameter.whole("n", 3, 1),
              LAMBDA),
          lettered(
              "weighted_degree",
              "",
              (given, letters) -> SequenceKernels.weightedDegree(given.whole("d"), letters),
              Parameter.whole("d", 8, 1)),
          BuiltIn.of("length", String.class, given -> SequenceKernels.length()),
          BuiltIn.of(
                  "words",
                  String.class,
                  given ->
                      given.flag("unspaced")
                          ? SequenceKernels.unspacedWords(given.whole("n"))
                          : SequenceKernels.words(given.whole("n")),
                  Parameter.whole("n", 1, 1),
                  Parameter.flag("unspaced"))
              .checkedBy(
                  (given, known, subject) ->
                      (text, remarks) -> {
                        if (text.codePoints().noneMatch(Character::isLetterOrDigit)) {
                          BuiltIn.countFeatureless(subject, "no words", remarks);
                        }
                      }));

  private SequenceTypes() {}

  private static Alphabet bases(Arguments given) {
    return Alphabets.hasBothStrands(given) ? Alphabet.BOTH_STRANDS : Alphabet.DNA;
  }

  /** Returns the length of a leaf's windows, or zero if it has none. */
  static int window(Node leaf) {
    return switch (leaf.name()) {
      case "gapped", "gkm" -> leaf.arguments().whole("l");
      case "spectrum", "mismatch" -> leaf.arguments().whole("k");
      default -> 0;
    };
  }

  /**
   * Takes the parameter with the fewest letters that make a feature, if one letter is not enough.
   */
  private static BuiltIn<String> lettered(
      String name,
      String window,
      BiFunction<Arguments, Alphabet, Kernel<String>> making,
      Parameter... own) {
    return BuiltIn.of(
            name,
            String.class,
            given -> making.apply(given, Alphabets.of(given)),
            Stream.concat(Arrays.stream(own), Stream.of(Parameter.text("alphabet")))
                .toArray(Parameter[]::new))
        .settledBy(Alphabets::folded)
        .checkedBy(
            (given, known, subject) ->
                new SequenceCheck(
                    subject,
                    Alphabets.of(given),
                    window.isEmpty() ? 1 : given.whole(window),
                    !name.equals("subsequence"),
                    name.equals("weighted_degree") && !known.isEmpty()
                        ? known.get(0).length()
                        : -1));
  }
}
