package org.gramian.kernel;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.count.Tally;
import org.gramian.internal.require.Require;
import org.gramian.internal.text.Unspaced;

/**
 * Counts of the runs of 1 to n words, for text that need not have spaces between them. Where a
 * script has none, each letter is a word, and the short runs of them count whatever n is. That
 * needs no dictionary, whose next edition would change a saved model's predictions.
 */
record UnspacedWords(int n) implements Counted<String> {
  /**
   * A word, or one letter with its accents.
   *
   * @param joined how many letters from here on follow each other without a break
   */
  private record Piece(String text, Optional<Unspaced> kind, int joined) {
    boolean isLetter() {
      return kind.equals(Optional.of(Unspaced.LETTER));
    }
  }

  UnspacedWords {
    Require.positive("n", n);
  }

  /** Cuts from the end, where the length of a run is known. */
  private static List<Piece> pieces(String word) {
    Deque<Piece> pieces = new ArrayDeque<>();
    int end = word.length();
    int spaced = end;
    for (int start = end; start > 0; ) {
      int letter = word.codePointBefore(start);
      start -= Character.charCount(letter);
      Optional<Unspaced> kind = Unspaced.of(letter);
      if (kind.isPresent()) {
        if (spaced < end) {
          pieces.push(new Piece(word.substring(spaced, end), Optional.empty(), 0));
        }
        int joined = pieces.isEmpty() ? 1 : pieces.getFirst().joined + 1;
        pieces.push(new Piece(word.substring(start, spaced), kind, joined));
        end = start;
      }
      spaced = Character.isLetterOrDigit(letter) ? start : spaced;
    }
    if (end > 0) {
      pieces.push(new Piece(word.substring(0, end), Optional.empty(), 0));
    }
    return List.copyOf(pieces);
  }

  private void forEachFeature(String text, Consumer<String> features) {
    List<Piece> pieces = Words.words(text).stream().flatMap(word -> pieces(word).stream()).toList();
    for (int start = 0; start < pieces.size(); start++) {
      Piece first = pieces.get(start);
      // One letter of an alphabet says nothing, unless it stands alone.
      boolean alone = first.joined == 1 && (start == 0 || pieces.get(start - 1).joined < 2);
      int shortest = first.isLetter() && !alone ? 2 : 1;
      int longest = Math.max(n, Math.min(first.joined, first.isLetter() ? 3 : 2));
      StringBuilder run = new StringBuilder();
      for (int k = 0; k < Math.min(longest, pieces.size() - start); k++) {
        Piece piece = pieces.get(start + k);
        run.append(k == 0 || pieces.get(start + k - 1).joined > 1 ? "" : " ").append(piece.text);
        if (k + 1 >= shortest) {
          features.accept(run.toString());
        }
      }
    }
  }

  @Override
  public void count(String text, Lexicon lexicon, Tally tally) {
    forEachFeature(text, feature -> tally.add(lexicon.number(feature)));
  }

  @Override
  public void name(String text, ObjDoubleConsumer<String> features) {
    forEachFeature(text, feature -> features.accept(feature, 1));
  }

  @Override
  public String toString() {
    return "words(n=" + n + ", unspaced=true)";
  }
}
