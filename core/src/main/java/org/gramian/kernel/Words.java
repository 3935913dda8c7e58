package org.gramian.kernel;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.ObjDoubleConsumer;
import java.util.regex.Pattern;
import org.gramian.internal.count.Lexicon;
import org.gramian.internal.count.Tally;
import org.gramian.internal.require.Require;

/** Counts of the runs of 1 to n words. A word is a run of letters and digits, in lower case. */
record Words(int n) implements Counted<String> {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{Nd}][\\p{L}\\p{Nd}\\p{M}]*");

  Words {
    Require.positive("n", n);
  }

  static List<String> words(String text) {
    return WORD.matcher(Normalizer.normalize(text, Normalizer.Form.NFC))
        .results()
        .map(word -> word.group().toLowerCase(Locale.ROOT))
        .toList();
  }

  @Override
  public void count(String text, Lexicon lexicon, Tally tally) {
    int[] words = words(text).stream().mapToInt(lexicon::number).toArray();
    for (int start = 0; start < words.length; start++) {
      int run = words[start];
      tally.add(run);
      for (int end = start + 1; end < words.length && end - start < n; end++) {
        run = lexicon.number(run, words[end]);
        tally.add(run);
      }
    }
  }

  @Override
  public void name(String text, ObjDoubleConsumer<String> features) {
    List<String> words = words(text);
    for (int start = 0; start < words.size(); start++) {
      for (int end = start + 1; end <= words.size() && end - start <= n; end++) {
        features.accept(String.join(" ", words.subList(start, end)), 1);
      }
    }
  }

  @Override
  public String toString() {
    return "words(n=" + n + ")";
  }
}
