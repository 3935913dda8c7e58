package org.gramian.data.internal.language;

import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.gramian.InputException;
import org.gramian.internal.text.Text;

/** Expands lists of candidates, as in {@code gaussian(gamma={0.1, 1})}. */
public final class Braces {
  private static final int MOST = 10_000;
  private static final Pattern QUOTED_OR_LIST =
      Pattern.compile(
          "\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)*+'|\\[[^\\]\"']*]|\\{([^{}]*)}");

  private Braces() {}

  /** Returns every combination, with the last list changing fastest. */
  public static List<String> expand(String text) {
    List<String> starts = List.of("");
    int done = 0;
    for (MatchResult list :
        QUOTED_OR_LIST.matcher(text).results().filter(match -> match.group(1) != null).toList()) {
      String before = text.substring(done, list.start());
      List<String> items =
          Arrays.stream(list.group(1).split(",", -1)).map(String::strip).distinct().toList();
      if (items.contains("") || (long) starts.size() * items.size() > MOST) {
        throw new InputException(
            Text.quoted(text)
                + (items.contains("")
                    ? " has an empty candidate. Write a list like {1, 10, 100}."
                    : " has over 10,000 combinations. List fewer."));
      }
      starts =
          starts.stream()
              .flatMap(start -> items.stream().map(item -> start + before + item))
              .toList();
      done = list.end();
    }
    String rest = text.substring(done);
    return starts.stream().map(start -> start + rest).toList();
  }
}
