package org.gramian.data.internal.read;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.Objects;
import org.gramian.InputException;
import org.gramian.data.internal.io.Limits;
import org.gramian.internal.text.Text;
import org.jspecify.annotations.Nullable;

/** Records as in RFC 4180, with any separator. */
final class CsvRecords implements Records {
  private final String name;
  private final CsvReader<CsvRecord> reader;
  private final Iterator<CsvRecord> records;
  private long nextLine = 1;

  CsvRecords(String name, Reader text, char separator) {
    this.name = name;
    this.reader =
        CsvReader.builder()
            .fieldSeparator(separator)
            .skipEmptyLines(false)
            .trimWhitespacesAroundQuotes(true)
            .allowUnclosedQuote(false)
            .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
            .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
            .maxBufferSize(Limits.LINE)
            .build(
                CsvRecordHandler.builder()
                    .maxFields(2 * Limits.COLUMNS)
                    .maxRecordSize(Limits.LINE)
                    .maxFieldSize(Limits.LINE)
                    .build(),
                text);
    this.records = reader.iterator();
  }

  @Override
  public @Nullable Fields next() throws IOException {
    try {
      if (!records.hasNext()) {
        return null;
      }
      CsvRecord record = records.next();
      nextLine = record.getStartingLineNumber() + 1;
      return new Fields(record.getStartingLineNumber(), record.getFields());
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } catch (CsvParseException e) {
      if (e.getCause() instanceof InputException fromStream) {
        throw fromStream;
      }
      String cause = String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
      if (cause.matches(".*\\d fields.*")) {
        throw Limits.tooManyColumns(name, nextLine);
      }
      throw new InputException(
          name
              + ", from line "
              + nextLine
              + ": the record is not valid CSV ("
              + Text.printable(cause)
              + "). Close each quoted field, and double the quotes inside it.",
          e);
    }
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
