package org.gramian.bench;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.gramian.internal.text.Numbers;

/** A table whose first columns are text, and whose others are numbers of three digits. */
final class Markdown {
  private final StringBuilder text = new StringBuilder();

  Markdown(int textColumns, String... titles) {
    add((Object[]) titles);
    text.append("|")
        .append("---|".repeat(textColumns))
        .append("--:|".repeat(titles.length - textColumns))
        .append('\n');
  }

  Markdown add(Object... cells) {
    text.append(
        Arrays.stream(cells).map(Markdown::shown).collect(Collectors.joining(" | ", "| ", " |\n")));
    return this;
  }

  static String percent(double share) {
    return String.format(Locale.ROOT, "%.2f", 100 * share);
  }

  static String shown(Object cell) {
    if (!(cell instanceof Double number)) {
      return cell.toString();
    }
    return Double.isNaN(number)
        ? ""
        : number >= 1000 ? Numbers.grouped(Math.round(number)) : Numbers.rounded(number, 3);
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
