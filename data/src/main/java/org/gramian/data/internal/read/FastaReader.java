package org.gramian.data.internal.read;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.gramian.InputException;
import org.gramian.data.ColumnType;
import org.gramian.data.Format;
import org.gramian.data.Role;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.data.internal.io.Decoding;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Heading;
import org.gramian.data.internal.table.Place;
import org.gramian.data.internal.table.TableBuilder;
import org.gramian.internal.text.Text;
import org.jspecify.annotations.Nullable;

/** Reads a header line and any number of sequence lines for each record. Any letters will do. */
final class FastaReader implements RecordReader {
  private static final Pattern NUMBERED = Pattern.compile("\\d+ +[A-Za-z]{2}");
  private static final List<Heading> COLUMNS =
      List.of(
          Heading.of("header").as(Role.ID), Heading.of("sequence").holding(ColumnType.SEQUENCE));

  private final Header header;
  private final Lines lines;
  private @Nullable String line;
  private long records;

  /** FASTQ is taken too, to be refused by its name. */
  static boolean marks(OpenFile file) throws IOException {
    List<String> lines = file.start().lines();
    return lines.size() > 2 && lines.get(0).startsWith("@") && lines.get(2).startsWith("+");
  }

  static boolean resembles(OpenFile file) throws IOException {
    return file.start().lines().stream()
        .filter(line -> !line.startsWith(";"))
        .limit(1)
        .anyMatch(line -> line.strip().startsWith(">"));
  }

  FastaReader(OpenFile file) throws IOException {
    if (marks(file)) {
      throw new InputException(file.name() + " is FASTQ. Convert it to FASTA.");
    }
    this.header = Header.of(file.name(), Format.FASTA, Header.Shape.RECORDS, COLUMNS);
    this.lines = file.lines();
    this.line = nextLine();
    if (line != null && !line.startsWith(">")) {
      throw new InputException(
          lines.place()
              + ": a FASTA file must start with a header line. Put one like \">name\" before the sequence.");
    }
  }

  /** Passes over blank lines and comments. */
  private @Nullable String nextLine() throws IOException {
    String next;
    do {
      next = lines.nextFilled();
    } while (next != null && next.startsWith(";"));
    return next == null ? null : next.strip();
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public boolean readInto(TableBuilder table) throws IOException {
    if (line == null) {
      return false;
    }
    String title = line.substring(1);
    Place place = new Place(header.source(), ++records, lines.number());
    BadRecord fault = title.indexOf(Decoding.UNREADABLE) >= 0 ? place.bad(Decoding.NOT_TEXT) : null;
    StringBuilder sequence = new StringBuilder();
    for (line = nextLine(); line != null && !line.startsWith(">"); line = nextLine()) {
      for (int k = 0; k < line.length() && fault == null; k++) {
        char letter = line.charAt(k);
        if (letter == '>'
            || (k == 0 && NUMBERED.matcher(line).lookingAt())
            || letter == Decoding.UNREADABLE
            || (Character.isISOControl(letter) && letter != '\t')) {
          fault = notLetter(letter, sequence.length() + 1);
        } else if (letter > ' ' && (letter < 0x80 || !Character.isSpaceChar(letter))) {
          sequence.append(letter);
        }
      }
    }
    if (fault != null) {
      throw fault;
    }
    table.add(place, List.of(title, sequence.toString()));
    return true;
  }

  private BadRecord notLetter(char found, int position) {
    Object cause =
        found == '>'
            ? "a \">\" stands inside the sequence. Start each header on a line of its own."
            : Character.isDigit(found)
                ? "the line starts with a position. Remove such numbers."
                : found == Decoding.UNREADABLE
                    ? Decoding.NOT_TEXT
                    : Text.quoted(found) + " is not a letter. Remove it.";
    return new Place(header.source(), records, lines.number())
        .bad("at letter " + position + ", ", cause);
  }
}
