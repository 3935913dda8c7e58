package org.gramian.kernel;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.gramian.InputException;
import org.gramian.internal.sequence.Strands;
import org.jspecify.annotations.Nullable;

/**
 * The letters that a sequence kernel looks at. It skips every window that holds any other letter.
 * Letters are Unicode code points, and case matters.
 */
public final class Alphabet {
  /** Takes every letter as it is. */
  public static final Alphabet ANY = new Alphabet("", false);

  /** The four bases A, C, G and T. */
  public static final Alphabet DNA = new Alphabet("ACGT", false);

  /**
   * DNA in which a window also matches its reverse complement: K(x,y) + K(x, the other strand of
   * y).
   */
  public static final Alphabet BOTH_STRANDS = new Alphabet("ACGT", true);

  /** The 20 usual amino acids. */
  public static final Alphabet PROTEIN = new Alphabet("ACDEFGHIKLMNPQRSTVWY", false);

  static final int BARRIER = -1;

  /** In rising order, and empty for any letter. */
  private final String letters;

  private final BitSet members = new BitSet();
  private final boolean bothStrands;

  private Alphabet(String letters, boolean bothStrands) {
    this.letters = letters;
    this.bothStrands = bothStrands;
    letters.codePoints().forEach(members::set);
  }

  /** Returns the alphabet of these letters, in any order. */
  public static Alphabet of(String letters) {
    int[] sorted = letters.codePoints().sorted().distinct().toArray();
    if (sorted.length == 0) {
      throw new InputException("an alphabet needs at least one letter. Write it like \"ACGU\".");
    }
    return new Alphabet(new String(sorted, 0, sorted.length), false);
  }

  /** Says whether a code point is one of the letters. */
  public boolean contains(int letter) {
    return letters.isEmpty() || members.get(letter);
  }

  /** Returns the letters, of which {@link #ANY} has none to list. */
  int[] letters() {
    return letters.codePoints().toArray();
  }

  boolean hasBothStrands() {
    return bothStrands;
  }

  /** Refuses two strands, for a kernel that is not defined on them. */
  void requireOneStrand(String kernel) {
    if (bothStrands) {
      throw new InputException(kernel + " reads one strand. Use the DNA alphabet.");
    }
  }

  /** Returns a sequence's letters, with a barrier in place of each that is not in the alphabet. */
  int[] encode(String sequence) {
    int[] encoded = new int[sequence.codePointCount(0, sequence.length())];
    for (int k = 0, position = 0; k < encoded.length; k++) {
      int letter = sequence.codePointAt(position);
      position += Character.charCount(letter);
      encoded[k] = contains(letter) ? letter : BARRIER;
    }
    return encoded;
  }

  /**
   * The two strands of a sequence come out the same, so that they score the same to the last bit.
   */
  Strands strands(String sequence) {
    int[] own = encode(sequence);
    if (!bothStrands) {
      return new Strands(own, own.length);
    }
    int[] other = reverseComplement(own);
    boolean ownFirst = Arrays.compare(own, other) <= 0;
    int[] row = Arrays.copyOf(ownFirst ? own : other, 2 * own.length + 1);
    row[own.length] = BARRIER;
    System.arraycopy(ownFirst ? other : own, 0, row, own.length + 1, own.length);
    return new Strands(row, own.length);
  }

  /** Reverses DNA and swaps its bases. Whatever is no base stays as it is. */
  static int[] reverseComplement(int[] bases) {
    int[] other = new int[bases.length];
    for (int k = 0; k < bases.length; k++) {
      int base = bases[bases.length - 1 - k];
      int place = base < 0 ? -1 : "ACGT".indexOf(base);
      other[k] = place < 0 ? base : "TGCA".charAt(place);
    }
    return other;
  }

  /** Returns what follows a kernel's other arguments in the kernel language. */
  String arguments() {
    if (bothStrands || letters.isEmpty()) {
      return bothStrands ? ", strands=2" : "";
    }
    String name = equals(DNA) ? "dna" : equals(PROTEIN) ? "protein" : letters;
    return ", alphabet=\"" + name.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Alphabet alphabet
        && letters.equals(alphabet.letters)
        && bothStrands == alphabet.bothStrands;
  }

  @Override
  public int hashCode() {
    return Objects.hash(letters, bothStrands);
  }

  @Override
  public String toString() {
    return letters.isEmpty() ? "any letter" : bothStrands ? letters + " on both strands" : letters;
  }
}
