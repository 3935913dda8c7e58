package org.gramian.data.internal.language;

import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.gramian.data.internal.io.Decimals;
import org.gramian.internal.text.Numbers;

/** The widths that a kernel's text leaves to the data, for trying others near them. */
public final class OpenWidths {
  private static final Set<String> WITH_WIDTH = Set.of("gaussian", "laplacian", "chi2");

  private final String text;
  private final NavigableMap<Integer, Double> gammaAfterName = new TreeMap<>();

  /** Pairs each call that has a width with the same call in the fitted kernel's text. */
  public OpenWidths(String text, String fitted) {
    this.text = text;
    List<Expression.Call> written = calls(text);
    List<Expression.Call> settled = calls(fitted);
    for (int k = 0; k < written.size(); k++) {
      Expression.Call call = written.get(k);
      if (call.arguments().isEmpty()) {
        double gamma = Decimals.parse(settled.get(k).arguments().get(0).value());
        // A power of two is easier to read, and says next to nothing of any held-out rows.
        gammaAfterName.put(
            call.position() + call.name().length(),
            Math.scalb(1.0, Math.getExponent(gamma * Math.sqrt(2))));
      }
    }
  }

  private static List<Expression.Call> calls(String text) {
    return Parser.parse(new KernelText(text))
        .calls()
        .filter(call -> WITH_WIDTH.contains(call.name()))
        .toList();
  }

  public boolean isEmpty() {
    return gammaAfterName.isEmpty();
  }

  /** Returns the text with each open γ given as 2 to this power times the usual one. */
  public String scaled(int power) {
    StringBuilder result = new StringBuilder(text);
    gammaAfterName
        .descendingMap()
        .forEach(
            (position, gamma) -> {
              String argument = "gamma=" + Numbers.exact(Math.scalb(gamma, power));
              String rest = text.substring(position).stripLeading();
              if (rest.startsWith("(")) {
                result.insert(
                    text.indexOf('(', position) + 1,
                    argument + (rest.substring(1).stripLeading().startsWith(")") ? "" : ", "));
              } else {
                result.insert((int) position, "(" + argument + ")");
              }
            });
    return result.toString();
  }
}
