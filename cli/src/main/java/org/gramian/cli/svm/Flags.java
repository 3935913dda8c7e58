package org.gramian.cli.svm;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.gramian.InputException;
import org.gramian.data.internal.io.Decimals;
import org.gramian.internal.text.Text;

/**
 * Arguments as LIBSVM's tools take them: an option is known by its first letter, and the options
 * end at the first word without a dash. A value that C would read as zero for lack of digits is an
 * error.
 */
final class Flags {
  private final Deque<String> words;
  private String current = "";

  /** The arguments are such that the tool shows its usage. */
  static final class Misuse extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Misuse(String complaint) {
      super(complaint);
    }

    String complaint() {
      return String.valueOf(getMessage());
    }
  }

  Flags(String[] args) {
    this.words = new ArrayDeque<>(List.of(args));
  }

  /** Moves to the next option, and says whether there is one. */
  boolean next() {
    boolean found = !words.isEmpty() && words.getFirst().startsWith("-");
    current = found ? words.remove() : "";
    return found;
  }

  char letter() {
    return current.length() > 1 ? current.charAt(1) : ' ';
  }

  Misuse unknown() {
    return new Misuse("Unknown option: -" + letter());
  }

  /** Returns the whole number that follows the option's letter, as in -w-1. */
  int attached() {
    return whole(current.substring(2));
  }

  String text() {
    if (words.isEmpty()) {
      throw new Misuse("");
    }
    return words.remove();
  }

  double number() {
    String text = text();
    double value = Decimals.parse(text.strip());
    if (!Double.isFinite(value)) {
      throw wrong(text, "a finite number");
    }
    return value;
  }

  int whole() {
    return whole(text());
  }

  private int whole(String text) {
    double value = Decimals.parse(text.strip());
    if (value != (int) value) {
      throw wrong(text, "a whole number");
    }
    return (int) value;
  }

  private InputException wrong(String text, String expected) {
    return new InputException(
        "ERROR: " + current + " takes " + expected + ", not " + Text.quoted(text) + ".");
  }

  /** Returns the words after the options. */
  List<Path> files(int least, int most) {
    if (words.size() < least) {
      throw new Misuse("");
    }
    if (words.size() > most || words.stream().anyMatch(word -> word.matches("-[a-z]"))) {
      throw new Misuse("There are too many file names. Options must come before them.");
    }
    return words.stream().map(Path::of).toList();
  }

  /** Returns a file that can be read, or else fails in LIBSVM's words for that kind of file. */
  static Path readable(Path file, String kind) {
    if (!Files.isReadable(file) || Files.isDirectory(file)) {
      throw new InputException("can't open " + kind + " " + file);
    }
    return file;
  }
}
