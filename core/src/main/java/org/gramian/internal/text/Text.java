package org.gramian.internal.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Users' text inside messages. */
public final class Text {
  private static final int LONGEST = 60;
  private static final int MOST_LISTED = 12;

  private Text() {}

  /** Returns a value in quotes, cut short if it is long. */
  public static String quoted(Object value) {
    String text = value.toString();
    if (text.codePointCount(0, text.length()) > LONGEST) {
      text = text.substring(0, text.offsetByCodePoints(0, LONGEST)) + "...";
    }
    return '"' + printable(text) + '"';
  }

  /** Returns a kernel's text for people, without the long lists of numbers that it has learned. */
  public static String abridged(Object kernel) {
    return Learned.NUMBERS.matcher(kernel.toString()).replaceAll("$1=...");
  }

  private static final class Learned {
    static final Pattern NUMBERS = Pattern.compile("(knots|scales|axes)=\"[^\"]{40,}+\"");
  }

  /** Returns a constant as the command line spells it. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns the first few values, quoted. */
  public static String listed(Collection<?> values) {
    String first =
        values.stream().limit(MOST_LISTED).map(Text::quoted).collect(Collectors.joining(", "));
    int more = values.size() - MOST_LISTED;
    return more > 0 ? first + " and " + Numbers.grouped(more) + " more" : first;
  }

  /** Spells out the characters that a terminal would obey rather than show. */
  public static String printable(String text) {
    StringBuilder shown = new StringBuilder();
    for (int position = 0; position < text.length(); position++) {
      char c = text.charAt(position);
      if (Character.isISOControl(c) || Character.getType(c) == Character.FORMAT) {
        shown.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
      } else {
        shown.append(c);
      }
    }
    return shown.toString();
  }

  /** Returns the candidate that a mistyped word most likely stands for, if any is close. */
  public static Optional<String> nearest(String word, Collection<String> candidates) {
    String typed = word.toLowerCase(Locale.ROOT);
    return candidates.stream()
        .min(Comparator.comparingInt(candidate -> edits(typed, candidate)))
        .filter(best -> edits(typed, best) <= Math.max(2, best.length() / 2));
  }

  private static int edits(String typed, String candidate) {
    String wanted = candidate.toLowerCase(Locale.ROOT);
    int[] costs = IntStream.rangeClosed(0, wanted.length()).toArray();
    for (int t = 0; t < typed.length(); t++) {
      int diagonal = costs[0]++;
      for (int w = 1; w < costs.length; w++) {
        int replace = diagonal + (typed.charAt(t) == wanted.charAt(w - 1) ? 0 : 1);
        diagonal = costs[w];
        costs[w] = Math.min(replace, 1 + Math.min(costs[w], costs[w - 1]));
      }
    }
    return costs[wanted.length()];
  }
}
