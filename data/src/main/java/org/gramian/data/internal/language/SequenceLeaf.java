package org.gramian.data.internal.language;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.gramian.InputException;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.io.Remarks;
import org.gramian.kernel.Alphabet;
import org.gramian.kernel.Kernel;
import org.gramian.kernel.SequenceKernels;

/** The kernels on sequences and text. */
enum SequenceLeaf implements Leaf<String> {
  SPECTRUM,
  SUBSTRINGS,
  MISMATCH,
  GAPPED,
  SUBSEQUENCE,
  WEIGHTED_DEGREE,
  LENGTH,
  WORDS;

  @Override
  public List<String> parameters() {
    return switch (this) {
      case SPECTRUM -> List.of("k", "strands", "alphabet");
      case SUBSTRINGS -> List.of("lambda", "alphabet");
      case MISMATCH -> List.of("k", "m", "strands", "alphabet");
      case GAPPED -> List.of("l", "k", "mismatches", "strands", "alphabet");
      case SUBSEQUENCE -> List.of("n", "lambda", "alphabet");
      case WEIGHTED_DEGREE -> List.of("d", "alphabet");
      case LENGTH -> List.of();
      case WORDS -> List.of("n");
    };
  }

  @Override
  public Field.Kind kind() {
    return Field.Kind.STRING;
  }

  @Override
  public Class<String> input() {
    return String.class;
  }

  @Override
  public Kernel<String> create(Arguments given, List<String> training) {
    Alphabet alphabet = alphabet(given, training);
    return switch (this) {
      case SPECTRUM -> SequenceKernels.spectrum(window(given), alphabet);
      case SUBSTRINGS -> SequenceKernels.substrings(given.positive("lambda", 0.5), alphabet);
      case MISMATCH -> SequenceKernels.mismatch(window(given), given.whole("m", 1), alphabet);
      case GAPPED ->
          SequenceKernels.gapped(
              window(given),
              given.count("k", 6),
              given.whole("mismatches", Integer.MAX_VALUE),
              alphabet);
      case SUBSEQUENCE ->
          SequenceKernels.subsequence(window(given), given.positive("lambda", 0.5), alphabet);
      case WEIGHTED_DEGREE -> SequenceKernels.weightedDegree(given.count("d", 8), alphabet);
      case LENGTH -> SequenceKernels.length();
      case WORDS -> SequenceKernels.words(given.count("n", 1));
    };
  }

  /** Returns the fewest letters that make a feature. */
  private int window(Arguments given) {
    return switch (this) {
      case SPECTRUM -> given.count("k", 3);
      case MISMATCH -> given.count("k", 5);
      case GAPPED -> given.count("l", 10);
      case SUBSEQUENCE -> given.count("n", 3);
      default -> 1;
    };
  }

  private Alphabet alphabet(Arguments given, List<String> training) {
    Optional<Alphabet> named =
        given.text("alphabet").map(letters -> Alphabets.named(letters, training));
    if (given.count("strands", 1) > 2) {
      throw given.error("strands", "strands must be 1 or 2.");
    }
    if (given.count("strands", 1) == 2) {
      if (!named.orElse(Alphabet.DNA).equals(Alphabet.DNA)) {
        throw given.error("alphabet", "only DNA has two strands. Leave out alphabet or strands.");
      }
      return Alphabet.BOTH_STRANDS;
    }
    return named.orElseGet(
        () ->
            this != MISMATCH
                ? Alphabet.ANY
                : Alphabets.of(training)
                    .orElseThrow(
                        () ->
                            new InputException(
                                "the sequences are neither DNA nor protein. List their letters, as in alphabet=\"abc\".")));
  }

  @Override
  public Optional<BiConsumer<String, Remarks>> inputCheck(
      Arguments given, List<String> training, String subject) {
    if (this == LENGTH) {
      return Optional.empty();
    }
    if (this == WORDS) {
      return Optional.of(
          (text, remarks) -> {
            if (text.codePoints().noneMatch(Character::isLetterOrDigit)) {
              Leaf.countFeatureless(subject, "no words", remarks);
            }
          });
    }
    int length = this == WEIGHTED_DEGREE && !training.isEmpty() ? training.get(0).length() : -1;
    return Optional.of(
        new SequenceCheck(
            subject, alphabet(given, training), window(given), this != SUBSEQUENCE, length));
  }
}
