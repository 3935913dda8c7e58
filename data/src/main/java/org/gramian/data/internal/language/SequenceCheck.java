package org.gramian.data.internal.language;

import java.util.List;
import java.util.function.BiConsumer;
import org.gramian.data.internal.cell.Bases;
import org.gramian.data.internal.io.Remarks;
import org.gramian.kernel.Alphabet;

/**
 * Counts the sequences that a k-mer kernel reads only in part, or not at all.
 *
 * @param contiguous whether a feature's letters must be next to each other
 * @param length the length that all should have, or -1
 */
record SequenceCheck(String subject, Alphabet alphabet, int window, boolean contiguous, int length)
    implements BiConsumer<String, Remarks> {
  @Override
  public void accept(String sequence, Remarks remarks) {
    int run = 0;
    int longest = 0;
    boolean foreign = false;
    for (int position = 0; position < sequence.length(); ) {
      int letter = sequence.codePointAt(position);
      position += Character.charCount(letter);
      boolean known = alphabet.contains(letter);
      foreign |= !known;
      run = known ? run + 1 : contiguous ? 0 : run;
      longest = Math.max(longest, run);
    }
    if (longest < window) {
      BuiltIn.countFeatureless(
          subject, "too short" + (foreign ? ", or of other letters" : ""), remarks);
    } else if (foreign) {
      remarks.count(
          subject + " skips the windows with letters outside its alphabet, in ", "row", ".");
    }
    if (alphabet.equals(Alphabet.ANY)
        && sequence.contains("NNN")
        && Bases.areIn(List.of(sequence))) {
      remarks.count(
          "Warning: " + subject + " matches runs of N with each other, in ",
          "row",
          ". Pass alphabet=\"dna\" to skip them.");
    }
    if (length >= 0 && sequence.length() != length) {
      remarks.count(
          "Warning: "
              + subject
              + " lines sequences up at their starts, and the length differs from the first reference row's in ",
          "row",
          ".");
    }
  }
}
