package org.gramian.data.internal.language;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.gramian.InputException;
import org.gramian.data.Arguments;
import org.gramian.data.internal.cell.Bases;
import org.gramian.internal.gram.EvenSample;
import org.gramian.kernel.Alphabet;

/** Finds an alphabet by its name, or from the sequences. */
final class Alphabets {
  /** The rest may be codes for unknown letters. */
  private static final double MOSTLY = 0.9;

  private static final int SAMPLE = 1000;

  private static final Map<String, Alphabet> NAMED =
      Map.of("dna", Alphabet.DNA, "rna", Alphabet.of("ACGU"), "protein", Alphabet.PROTEIN);

  private Alphabets() {}

  static Alphabet of(Arguments given) {
    Optional<Alphabet> named =
        Optional.of(given.text("alphabet"))
            .filter(letters -> given.has("alphabet"))
            .map(
                letters ->
                    NAMED.containsKey(letters.toLowerCase(Locale.ROOT))
                        ? NAMED.get(letters.toLowerCase(Locale.ROOT))
                        : Alphabet.of(letters));
    if (!hasBothStrands(given)) {
      return named.orElse(Alphabet.ANY);
    }
    if (!named.orElse(Alphabet.DNA).equals(Alphabet.DNA)) {
      throw new InputException("only DNA has two strands. Leave out alphabet or strands.");
    }
    return Alphabet.BOTH_STRANDS;
  }

  static boolean hasBothStrands(Arguments given) {
    return given.declared().stream().anyMatch(one -> one.name().equals("strands"))
        && given.whole("strands") == 2;
  }

  /**
   * Sequences have been folded to upper case, and those of bases to T, and their alphabet must
   * follow.
   */
  static Arguments folded(Arguments given, List<String> training) {
    if (!given.has("alphabet")
        || training.isEmpty()
        || training.stream().anyMatch(text -> text.chars().anyMatch(Character::isLowerCase))) {
      return given;
    }
    String letters = given.text("alphabet").toUpperCase(Locale.ROOT);
    boolean asDna =
        Bases.areIn(training) && training.stream().noneMatch(text -> text.contains("U"));
    return given.with(
        "alphabet", !asDna ? letters : letters.equals("RNA") ? "DNA" : Bases.asDna(letters));
  }

  /** Settles the alphabet of a kernel that cannot do without one. */
  static Arguments found(Arguments given, List<String> training) {
    return given.has("alphabet") || hasBothStrands(given)
        ? folded(given, training)
        : given.with(
            "alphabet",
            nameFor(training)
                .orElseThrow(
                    () ->
                        new InputException(
                            "the sequences are neither DNA nor protein. List their letters, as in alphabet=\"abc\".")));
  }

  /** Returns dna, rna or protein, if the sequences are one of those. */
  static Optional<String> nameFor(List<String> sequences) {
    List<String> sample =
        EvenSample.positions(sequences.size(), SAMPLE).mapToObj(sequences::get).toList();
    long letters = sample.stream().mapToLong(String::length).sum();
    return Stream.of("dna", "rna", "protein")
        .filter(
            name ->
                sample.stream()
                        .flatMapToInt(String::chars)
                        .filter(
                            letter ->
                                letter == 'N'
                                    || Objects.requireNonNull(NAMED.get(name)).contains(letter))
                        .count()
                    >= MOSTLY * letters)
        .findFirst();
  }
}
