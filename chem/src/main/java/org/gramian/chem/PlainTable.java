package org.gramian.chem;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A molfile with just what makes its graph. OpenChemLib fails on lines that end early and on some
 * coordinates, atom lists and drawing hints, and does not tell of what it passes over.
 */
final class PlainTable {
  private static final int COUNTS_LINE = 3;
  private static final int FULL_WIDTH = 69;
  private static final String ORIGIN = "    0.0000".repeat(3);
  private static final String EXTENDED = "M  V30 ";
  private static final Pattern BOND_LINE = Pattern.compile("[ \\d]{9,}");
  private static final Pattern LIST = Pattern.compile("\"?(NOT ?)?\\[.*?]\"?");
  private static final Pattern SPACES = Pattern.compile(" +");

  private final StringBuilder text = new StringBuilder("\n".repeat(COUNTS_LINE));
  private final List<String> symbols = new ArrayList<>();
  private int bonds;
  private String counts = "";

  PlainTable(String molfile) {
    List<String> lines = molfile.lines().skip(COUNTS_LINE).toList();
    if (!lines.isEmpty()) {
      addPadded(lines.get(0));
      if (lines.get(0).contains("V3000")) {
        addWords(lines);
      } else {
        addColumns(lines.subList(1, lines.size()));
        counts = field(lines.get(0), 0) + " " + field(lines.get(0), 3);
      }
    }
    text.append("M  END\n");
  }

  private static String field(String line, int from) {
    return line.substring(Math.min(from, line.length()), Math.min(from + 3, line.length())).strip();
  }

  private void addPadded(String line) {
    text.append(line).append(" ".repeat(Math.max(0, FULL_WIDTH - line.length()))).append('\n');
  }

  private void addColumns(List<String> lines) {
    boolean inTables = true;
    for (String line : lines) {
      inTables &= line.isEmpty() || !Character.isUpperCase(line.charAt(0));
      if (line.startsWith("M  CHG") || line.startsWith("M  RAD")) {
        addPadded(line);
      } else if (inTables && BOND_LINE.matcher(line).matches()) {
        bonds++;
        addPadded(line.substring(0, 9));
      } else if (inTables && bonds == 0 && line.length() > ORIGIN.length()) {
        symbols.add(field(line, 31));
        addPadded(ORIGIN + line.substring(ORIGIN.length()));
      }
    }
  }

  private void addWords(List<String> lines) {
    String joined =
        lines.stream()
            .filter(line -> line.startsWith(EXTENDED))
            .map(line -> line.substring(EXTENDED.length()).strip())
            .collect(Collectors.joining("\n"))
            .replace("-\n", "");
    String block = "";
    for (String line : joined.lines().takeWhile(own -> !own.equals("END CTAB")).toList()) {
      List<String> words =
          new ArrayList<>(
              List.of(
                  SPACES.split(
                      line.contains("[") ? LIST.matcher(line).replaceFirst("*") : line, -1)));
      if (line.startsWith("BEGIN ") || line.startsWith("END ")) {
        block = line;
        text.append(line.endsWith(" ATOM") || line.endsWith(" BOND") ? EXTENDED + line + "\n" : "");
      } else if (line.startsWith("COUNTS ") && words.size() > 2) {
        counts = words.get(1) + " " + words.get(2);
      } else if (block.equals("BEGIN ATOM") && words.size() > 1) {
        symbols.add(words.get(1));
        text.append(EXTENDED)
            .append(words.get(0))
            .append(' ')
            .append(words.get(1))
            .append(" 0 0 0 0");
        // Writers and the toolkit disagree on what the valence of an ion counts.
        List<String> kept = List.of("CHG=", "RAD=", line.contains("CHG=") ? "CHG=" : "VAL=");
        words.stream()
            .filter(word -> kept.stream().anyMatch(word::startsWith))
            .forEach(word -> text.append(' ').append(word));
        text.append('\n');
      } else if (block.equals("BEGIN BOND") && words.size() > 3) {
        bonds++;
        // A hydrogen bond counts as a coordination.
        words.set(1, words.get(1).equals("10") ? "9" : words.get(1));
        text.append(EXTENDED).append(String.join(" ", words.subList(0, 4))).append('\n');
      }
    }
  }

  /** Returns each atom's symbol, as it was written. */
  List<String> symbols() {
    return symbols;
  }

  /** Says whether its counts, its lines and what was made of them agree. */
  boolean agreesWith(int atomsRead, int bondsRead) {
    return atomsRead == symbols.size()
        && bondsRead == bonds
        && counts.replaceAll("\\b0+(?=\\d)", "").equals(atomsRead + " " + bondsRead);
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
