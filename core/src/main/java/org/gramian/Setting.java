package org.gramian;

/**
 * A setting that a {@link Message} points to, for each front end to spell in its own way.
 *
 * @param name such as {@code decimal}
 * @param value such as {@code point}, or empty if the message leaves the value open
 * @param call the same in Java, such as {@code decimalComma(false)}
 */
public record Setting(String name, String value, String call) {
  @Override
  public String toString() {
    return call;
  }
}
