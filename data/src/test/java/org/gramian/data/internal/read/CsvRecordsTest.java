package org.gramian.data.internal.read;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import org.gramian.data.internal.table.Fields;
import org.junit.jupiter.api.Test;

class CsvRecordsTest {
  @Test
  void aLackOfMemoryInAQuotedFieldIsNotBlamedOnTheFile() {
    OutOfMemoryError full = new OutOfMemoryError();
    Reader text =
        new StringReader("1,\"a field of\n") {
          @Override
          public int read(char[] into, int start, int most) throws IOException {
            int count = super.read(into, start, most);
            if (count < 0) {
              throw full;
            }
            return count;
          }
        };
    CsvRecords records = new CsvRecords("notes", new Lines("notes", text), ',', false);

    assertThatThrownBy(() -> records.next(new Fields())).isSameAs(full);
  }
}
