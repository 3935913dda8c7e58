package org.gramian.data.internal.language;

import java.util.Collection;
import java.util.function.Supplier;
import org.gramian.InputException;
import org.gramian.internal.text.Text;

/** The text of a kernel, which can point at a mistake in itself. */
public record KernelText(String text) {
  /** An error that already points at its place. */
  public static final class Mistake extends InputException {
    private static final long serialVersionUID = 1L;

    private final String kernel;

    Mistake(String kernel, String message) {
      super(message);
      this.kernel = kernel;
    }

    public String kernel() {
      return kernel;
    }
  }

  InputException error(int position, String message) {
    String before = Text.printable(text.substring(0, Math.min(position, text.length())));
    String indent = " ".repeat(before.codePointCount(0, before.length()));
    return new Mistake(
        text,
        "in the kernel: " + message + "\n    " + Text.printable(text) + "\n    " + indent + "^");
  }

  /** Returns the error for a name that is not one of the valid ones, with the nearest of those. */
  InputException unknown(int position, String complaint, String name, Collection<String> valid) {
    String advice =
        Text.nearest(name, valid)
            .map(near -> "Did you mean " + Text.quoted(near) + "?")
            .orElse(valid.isEmpty() ? "It takes none." : "Choose from " + Text.listed(valid) + ".");
    return error(position, complaint + " " + Text.quoted(name) + ". " + advice);
  }

  /** Points a kernel's own complaint about its arguments at its call. */
  <K> K pointingAt(int position, Supplier<K> create) {
    try {
      return create.get();
    } catch (Mistake pointed) {
      throw pointed;
    } catch (IllegalArgumentException e) {
      throw error(position, String.valueOf(e.getMessage()));
    }
  }
}
