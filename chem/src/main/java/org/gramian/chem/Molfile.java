package org.gramian.chem;

import java.util.List;
import java.util.stream.Collectors;
import org.gramian.InputException;
import org.gramian.internal.text.Text;

/** Reads a connection table in MDL's V2000 or V3000 form. Coordinates are passed over. */
final class Molfile {
  private static final int COUNTS_LINE = 3;
  private static final String EXTENDED = "M  V30 ";

  private final ConnectionTable table = new ConnectionTable();

  private Molfile() {}

  static Molecule parse(String text) {
    List<String> lines = text.lines().skip(COUNTS_LINE).toList();
    Molfile file = new Molfile();
    try {
      if (lines.isEmpty()) {
        throw new IllegalArgumentException("it has no counts line");
      }
      if (lines.get(0).contains("V3000")) {
        file.readWords(lines);
      } else {
        file.readColumns(lines);
      }
      return file.table.molecule();
    } catch (IllegalArgumentException e) {
      throw new InputException(
          "the connection table is malformed ("
              + Text.printable(String.valueOf(e.getMessage()))
              + "). Export the molecule again.",
          e);
    }
  }

  private void readColumns(List<String> lines) {
    int atoms = number(field(lines.get(0), 0));
    int end = 1 + atoms + number(field(lines.get(0), 3));
    if (atoms < 0 || end <= atoms || end > lines.size()) {
      throw new IllegalArgumentException("it has fewer lines than its counts line says");
    }
    for (int k = 1; k <= atoms; k++) {
      String code = field(lines.get(k), 36);
      table.addAtom(k, field(lines.get(k), 31), code.matches("[1-35-7]") ? 4 - number(code) : 0);
    }
    for (String line : lines.subList(1 + atoms, end)) {
      table.addBond(number(field(line, 0)), number(field(line, 3)), number(field(line, 6)));
    }
    if (end < lines.size() && lines.get(end).matches("[ \\d]{9,}")) {
      throw new IllegalArgumentException("it has more bonds than its counts line says");
    }
    for (String line : lines.subList(end, lines.size())) {
      for (int from = 10; line.startsWith("M  CHG") && !field(line, from).isEmpty(); from += 8) {
        table.setCharge(number(field(line, from)), number(field(line, from + 4)));
      }
    }
  }

  /** Returns the three characters from a column on, without spaces. */
  private static String field(String line, int from) {
    return line.substring(Math.min(from, line.length()), Math.min(from + 3, line.length())).strip();
  }

  private void readWords(List<String> lines) {
    String joined =
        lines.stream()
            .filter(line -> line.startsWith(EXTENDED))
            .map(line -> line.substring(EXTENDED.length()).stripTrailing())
            .collect(Collectors.joining("\n"))
            .replace("-\n", "");
    String block = "";
    int expected = -1;
    for (String line : joined.lines().takeWhile(line -> !line.equals("END CTAB")).toList()) {
      List<String> words = List.of(line.strip().split(" +", -1));
      if (line.startsWith("BEGIN ") || line.startsWith("END ")) {
        block = line;
      } else if (line.startsWith("COUNTS ")) {
        expected = number(word(words, 1)) + number(word(words, 2));
      } else if (block.equals("BEGIN ATOM")) {
        table.addAtom(
            number(word(words, 0)),
            word(words, 1),
            words.stream()
                .filter(word -> word.startsWith("CHG="))
                .mapToInt(word -> number(word.substring(4)))
                .sum());
      } else if (block.equals("BEGIN BOND")) {
        table.addBond(number(word(words, 2)), number(word(words, 3)), number(word(words, 1)));
      }
    }
    if (table.size() != expected) {
      throw new IllegalArgumentException("its atoms and bonds are not as many as COUNTS says");
    }
  }

  private static String word(List<String> words, int position) {
    return position < words.size() ? words.get(position) : "";
  }

  private static int number(String text) {
    if (!text.matches("[-+]?\\d{1,8}")) {
      throw new IllegalArgumentException("expected a number, not " + Text.quoted(text));
    }
    return Integer.parseInt(text);
  }
}
