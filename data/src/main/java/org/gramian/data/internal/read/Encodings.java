package org.gramian.data.internal.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.gramian.InputException;
import org.gramian.data.internal.io.Inputs;
import org.gramian.data.internal.io.Remarks;

/** Finds the encoding of a text, and decodes it. */
final class Encodings {
  /** Stands for bytes that are not text. No real text holds this noncharacter. */
  static final char UNREADABLE = '\uFFFF';

  static final String NOT_TEXT =
      "the text is not in the encoding of the file's start. Name the right one, as in --encoding windows-1252.";

  private static final Charset WESTERN = Charset.forName("windows-1252");

  /** Western text has accents here and there, and other scripts give runs of them. */
  private static final Pattern OTHER_SCRIPT =
      Pattern.compile("[^\\x00-\\x7f]{4}|[\uFFFD\u00c3][\u00a0-\u00bf]");

  private Encodings() {}

  /** Takes any byte-order mark off the stream. */
  static Charset of(
      String name, InputStream bytes, int sampleBytes, Dialect dialect, Remarks remarks)
      throws IOException {
    byte[] sample = Inputs.peek(bytes, sampleBytes);
    for (Charset charset :
        List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
      byte[] mark = "\uFEFF".getBytes(charset);
      if (Arrays.equals(mark, Arrays.copyOf(sample, mark.length))) {
        bytes.skipNBytes(mark.length);
        return charset;
      }
    }
    return dialect
        .encoding()
        .orElseGet(() -> unmarked(name, sample, sample.length < sampleBytes, remarks));
  }

  private static Charset unmarked(String name, byte[] sample, boolean whole, Remarks remarks) {
    if (sample.length >= 4
        && (sample[0] == 0) == (sample[2] == 0)
        && (sample[1] == 0) == (sample[3] == 0)
        && (sample[0] == 0) != (sample[1] == 0)) {
      return sample[0] == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
    }
    if (!StandardCharsets.UTF_8
        .newDecoder()
        .decode(ByteBuffer.wrap(sample), CharBuffer.allocate(sample.length), whole)
        .isError()) {
      return StandardCharsets.UTF_8;
    }
    String western = new String(sample, WESTERN);
    if (western.indexOf('\0') >= 0) {
      return StandardCharsets.UTF_8;
    }
    if (OTHER_SCRIPT.matcher(western).find()) {
      throw new InputException(
          name
              + " is neither UTF-8 nor Western text. Name its encoding, as in --encoding windows-1251, gbk or shift_jis.");
    }
    remarks.note(name + " is not UTF-8, and is read as windows-1252 (--encoding).");
    return WESTERN;
  }

  static Reader decode(InputStream bytes, Charset charset) {
    return new InputStreamReader(
        bytes,
        charset
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE)
            .replaceWith("" + UNREADABLE));
  }

  /** Returns a text's lines in UTF-8. */
  static InputStream inUtf8(Reader text) {
    TextLines lines = new TextLines(text);
    return new InputStream() {
      private InputStream line = InputStream.nullInputStream();

      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
      }

      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        String next = line.available() == 0 ? lines.next() : null;
        if (next != null) {
          line =
              new ByteArrayInputStream(
                  (next.replace(UNREADABLE, '\uFFFD') + "\n").getBytes(StandardCharsets.UTF_8));
        }
        return line.read(into, offset, length);
      }

      @Override
      public void close() throws IOException {
        lines.close();
      }
    };
  }
}
