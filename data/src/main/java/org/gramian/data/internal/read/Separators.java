package org.gramian.data.internal.read;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.gramian.data.internal.io.Decimals;

/** Tells what separates a table's fields, from its first lines. */
final class Separators {
  /** Of equally good ones the first wins, since the later are commoner inside fields. */
  private static final List<Character> CANDIDATES = List.of('\t', ';', '|', ',');

  private static final Pattern HINT = Pattern.compile("\"?sep=(.)\"?");
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");
  private static final Pattern DECIMAL_COMMA = Pattern.compile("[-+]?[\\d.]+,\\d+");
  private static final int LINES = 100;

  private Separators() {}

  /** Returns the separator that a line names for Excel, if it is such a line. */
  static Optional<Character> hint(String line) {
    Matcher hint = HINT.matcher(line);
    return hint.matches() ? Optional.of(hint.group(1).charAt(0)) : Optional.empty();
  }

  /**
   * Returns the candidate that the most lines have equally often, if over half of them have any.
   */
  static Optional<Character> of(List<String> lines) {
    Optional<Character> named = lines.stream().findFirst().flatMap(Separators::hint);
    if (named.isPresent()) {
      return named;
    }
    List<String> some = lines.stream().limit(LINES).toList();
    if (isOneColumnWithCommas(some)) {
      return Optional.of(';');
    }
    List<String> unquoted =
        QUOTED.matcher(String.join("\n", some)).replaceAll("q").lines().toList();
    Optional<Character> best = Optional.empty();
    double most = 0;
    for (char candidate : CANDIDATES) {
      double share = steadiness(candidate == '\t' ? some : unquoted, candidate);
      if (share > most) {
        best = Optional.of(candidate);
        most = share;
      }
    }
    return best.or(() -> isAligned(unquoted) ? Optional.of(' ') : Optional.empty());
  }

  private static boolean isOneColumnWithCommas(List<String> lines) {
    List<String> separated =
        lines.stream()
            .filter(line -> line.chars().anyMatch(c -> CANDIDATES.contains((char) c)))
            .toList();
    return !separated.isEmpty()
        && !separated.get(0).equals(lines.get(0))
        && separated.stream().allMatch(DECIMAL_COMMA.asMatchPredicate());
  }

  private static double steadiness(List<String> lines, char candidate) {
    Map<Long, Long> linesByCount =
        lines.stream()
            .map(line -> line.chars().filter(c -> c == candidate).count())
            .filter(count -> count > 0)
            .collect(Collectors.groupingBy(count -> count, Collectors.counting()));
    boolean inFirst = !lines.isEmpty() && lines.get(0).indexOf(candidate) >= 0;
    long having = linesByCount.values().stream().mapToLong(Long::longValue).sum();
    return inFirst || (2 * having >= lines.size() && having > 1)
        ? (double) Collections.max(linesByCount.values()) / lines.size()
        : 0;
  }

  /** Says whether there are names above columns that spaces separate, some of them numbers. */
  private static boolean isAligned(List<String> lines) {
    List<List<String>> rows =
        lines.stream().map(line -> List.of(line.strip().split(" +", -1))).toList();
    return rows.size() > 1
        && rows.get(0).size() > 1
        && rows.get(0).stream().noneMatch(Decimals::isNumber)
        && rows.get(1).stream().anyMatch(Decimals::isNumber)
        && rows.stream()
            .limit(rows.size() - 1L)
            .allMatch(row -> row.size() == rows.get(1).size() || row.size() == rows.get(0).size())
        && Math.abs(rows.get(1).size() - rows.get(0).size()) <= 1;
  }
}
