package org.gramian.data.internal.read;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.gramian.InputException;
import org.gramian.data.Format;
import org.gramian.data.internal.io.BadRecord;
import org.gramian.internal.text.Text;
import org.jspecify.annotations.Nullable;

/** Reads a header line and any number of sequence lines for each record. Any letters will do. */
final class FastaReader implements RowReader {
  private static final Pattern NUMBERED = Pattern.compile("\\d+ +[A-Za-z]{2}");

  private final Header header;
  private final TextLines lines;
  private @Nullable String line;
  private long records;

  FastaReader(String name, Reader text) throws IOException {
    this.header = new Header(name, Format.FASTA, List.of("header", "sequence"), Optional.empty());
    this.lines = new TextLines(text);
    this.line = nextLine();
    if (line != null && !line.startsWith(">")) {
      throw new InputException(
          new Place(name, lines.number())
              + ": a FASTA file must start with a header line. Put one like \">name\" before the sequence.");
    }
  }

  /** Passes over blank lines and comments. */
  private @Nullable String nextLine() throws IOException {
    String next;
    do {
      next = lines.next();
    } while (next != null && (next.isBlank() || next.startsWith(";")));
    // Files that were joined may each have a byte-order mark.
    return next == null ? null : next.substring(next.startsWith("\uFEFF") ? 1 : 0).strip();
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public @Nullable Row next() throws IOException {
    if (line == null) {
      return null;
    }
    String title = line.substring(1);
    Place place = new Place(header.source(), ++records, lines.number());
    BadRecord fault =
        title.indexOf(Encodings.UNREADABLE) >= 0 ? place.bad(Encodings.NOT_TEXT) : null;
    StringBuilder sequence = new StringBuilder();
    for (line = nextLine(); line != null && !line.startsWith(">"); line = nextLine()) {
      for (int k = 0; k < line.length() && fault == null; k++) {
        char letter = line.charAt(k);
        if (letter == '>'
            || (k == 0 && NUMBERED.matcher(line).lookingAt())
            || letter == Encodings.UNREADABLE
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
    return new Row(place, List.of(title, sequence.toString()));
  }

  private BadRecord notLetter(char found, int position) {
    String cause =
        found == '>'
            ? "a \">\" stands inside the sequence. Start each header on a line of its own."
            : Character.isDigit(found)
                ? "the line starts with a position. Remove such numbers."
                : found == Encodings.UNREADABLE
                    ? Encodings.NOT_TEXT
                    : Text.quoted(found) + " is not a letter. Remove it.";
    return new Place(header.source(), records, lines.number())
        .bad("at letter " + position + ", " + cause);
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
