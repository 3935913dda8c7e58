package org.gramian.data.internal.read;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.gramian.InputException;
import org.gramian.data.internal.io.Limits;
import org.gramian.data.internal.table.Fields;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.text.Text;

/** Records as in RFC 4180, with any separator. */
final class CsvRecords implements Records {
  private final String name;
  private final Lines lines;
  private final char separator;
  private final BackslashQuotes text;
  private final Lazy<Iterator<Fields>> quoted = new Lazy<>(this::parser);
  private Fields fields = new Fields();

  CsvRecords(String name, Lines lines, char separator, boolean escapesQuotes) {
    this.name = name;
    this.lines = lines;
    this.separator = separator;
    this.text = new BackslashQuotes(lines, separator, escapesQuotes);
  }

  private Iterator<Fields> parser() {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .skipEmptyLines(false)
        .trimWhitespacesAroundQuotes(true)
        .allowUnclosedQuote(false)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .maxBufferSize(Limits.LINE)
        .build(new Handler(), text)
        .iterator();
  }

  /** A line without quotes needs no parser, which would double the time that numbers take. */
  @Override
  public boolean next(Fields into) throws IOException {
    if (!lines.advance()) {
      return false;
    }
    fields = into;
    if (into.split(lines.place(), lines.buffer(), lines.start(), lines.end(), separator)) {
      into.start(lines.number());
      text.rewind();
      parseQuoted();
    }
    return true;
  }

  private void parseQuoted() throws IOException {
    try {
      quoted.get().next();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } catch (CsvParseException e) {
      // The parser wraps whatever is thrown, even a lack of memory.
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      if (e.getCause() instanceof InputException || e.getCause() instanceof CancellationException) {
        throw (RuntimeException) e.getCause();
      }
      String cause = String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
      throw new InputException(
          name
              + ", from line "
              + fields.line()
              + ": the record is not valid CSV ("
              + Text.printable(cause)
              + "). Close each quoted field, and double the quotes inside it.",
          e);
    }
  }

  @Override
  public boolean escapesQuotes() {
    return text.escapes();
  }

  /** Takes the parser's characters as they are, so that a number never becomes a string. */
  private final class Handler extends CsvCallbackHandler<Fields> {
    @Override
    protected RecordType getRecordType() {
      return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
      return fields.size();
    }

    @Override
    protected void beginRecord(long line) {}

    @Override
    protected void addField(char[] buffer, int offset, int length, boolean quoted) {
      if (fields.size() > 2 * Limits.COLUMNS) {
        throw Limits.tooManyColumns(name, fields.line());
      }
      if (fields.length() > Limits.LINE) {
        throw Limits.lineTooLong(name, fields.line());
      }
      fields.add(buffer, offset, offset + length);
    }

    @Override
    protected void setComment(char[] buffer, int offset, int length) {}

    @Override
    protected void setEmpty() {
      fields.add("");
    }

    @Override
    protected Fields buildRecord() {
      return fields;
    }
  }
}
