package org.gramian.data.internal.language;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.gramian.internal.gram.EvenSample;
import org.gramian.kernel.Alphabet;

/** Finds an alphabet by its name, or from the sequences. */
final class Alphabets {
  /** The rest may be codes for unknown letters. */
  private static final double MOSTLY = 0.9;

  private static final int SAMPLE = 1000;

  private static final Alphabet RNA = Alphabet.of("ACGU");
  private static final Map<String, Alphabet> NAMED =
      Map.of("dna", Alphabet.DNA, "rna", RNA, "protein", Alphabet.PROTEIN);

  private Alphabets() {}

  static Alphabet named(String letters, List<String> training) {
    Alphabet known = NAMED.get(letters.toLowerCase(Locale.ROOT));
    if (known != null) {
      return known;
    }
    // Sequences have been folded to upper case, and their alphabet must follow.
    boolean folded =
        !training.isEmpty()
            && training.stream().allMatch(text -> text.chars().noneMatch(Character::isLowerCase));
    return Alphabet.of(folded ? letters.toUpperCase(Locale.ROOT) : letters);
  }

  /** Returns the alphabet of DNA, RNA or protein, if the sequences are one of those. */
  static Optional<Alphabet> of(List<String> sequences) {
    List<String> sample =
        EvenSample.positions(sequences.size(), SAMPLE).mapToObj(sequences::get).toList();
    long letters = sample.stream().mapToLong(String::length).sum();
    return Stream.of(Alphabet.DNA, RNA, Alphabet.PROTEIN)
        .filter(
            alphabet ->
                sample.stream()
                        .flatMapToInt(String::chars)
                        .filter(letter -> letter == 'N' || alphabet.contains(letter))
                        .count()
                    >= MOSTLY * letters)
        .findFirst();
  }

  static boolean isNucleic(String sequence) {
    return sequence.chars().filter(letter -> "ACGTUN".indexOf(letter) >= 0).count()
        >= MOSTLY * sequence.length();
  }
}
