package org.gramian.data;

import java.util.function.DoublePredicate;

/**
 * One parameter of a {@link KernelType}.
 *
 * @param usual its default, whose class is that of its values: Double, Boolean or String
 * @param range the numbers that it takes
 * @param expected the same in words, such as "a positive number"
 * @param isSearched whether {@code tune} varies it by factors, unless it is given
 */
public record Parameter(
    String name, Object usual, DoublePredicate range, String expected, boolean isSearched) {
  /** Declares any finite number. */
  public static Parameter number(String name, double usual) {
    return new Parameter(name, usual, Double::isFinite, "a finite number", false);
  }

  /** Declares a number above zero. */
  public static Parameter positive(String name, double usual) {
    return new Parameter(name, usual, x -> x > 0 && Double.isFinite(x), "a positive number", false);
  }

  /** Declares a whole number that is no less than {@code least}. */
  public static Parameter whole(String name, int usual, int least) {
    return new Parameter(
        name,
        (double) usual,
        x -> x >= least && x == (int) x,
        "a whole number from " + least + " up",
        false);
  }

  /** Declares one that is true or false, and by default false. */
  public static Parameter flag(String name) {
    return new Parameter(name, false, x -> false, "true or false", false);
  }

  /** Declares a text, by default empty. */
  public static Parameter text(String name) {
    return new Parameter(name, "", x -> false, "text", false);
  }

  /** Returns the same positive number, for {@code tune} to search together with the widths. */
  public Parameter searched() {
    return new Parameter(name, usual, range, expected, true);
  }
}
