package org.gramian.data.internal.read;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.data.internal.io.Decoding;
import org.gramian.data.internal.io.Inputs;
import org.gramian.data.internal.io.Limits;
import org.gramian.data.internal.io.Pipe;
import org.gramian.data.internal.io.Remarks;
import org.gramian.internal.setting.Remedies;

/**
 * The first megabyte or so of a text file, from which its encoding, format and layout are found.
 *
 * @param cut whether the file may go on
 * @param lines the first few that are neither blank nor to be skipped
 */
record TextStart(Charset charset, String text, boolean cut, List<String> lines) {
  private static final int BYTES = 1 << 20;
  private static final int LEAST_LINES = 3;
  private static final int MOST_LINES = 1000;
  private static final int CHARACTERS_OF_LINES = 1 << 16;

  private static final Charset WESTERN = Charset.forName("windows-1252");

  /** Western text has accents here and there. Any other, read as Western, has runs of them. */
  private static final String GARBLED =
      "[^\\x00-\\x7f]{4}|[\uFFFD\u00c3][\u00a0-\u00bf]|^\u00ef\u00bb\u00bf";

  static TextStart of(String name, InputStream bytes, Dialect dialect, Remarks remarks)
      throws IOException {
    int wanted = BYTES;
    byte[] start = Inputs.peek(bytes, wanted);
    Optional<Charset> unicode = Decoding.unicodeIn(start);
    byte[] mark = Arrays.copyOf(start, Integer.BYTES);
    Charset charset =
        unicode
            .filter(
                found ->
                    dialect.encoding().isEmpty() || new String(mark, found).startsWith("\uFEFF"))
            .or(dialect::encoding)
            .orElse(WESTERN);
    String text = new String(start, charset);
    requireText(name, text);
    if (unicode.isEmpty() && dialect.encoding().isEmpty()) {
      requireWestern(name, text, remarks);
    }
    while (start.length == wanted
        && wanted < Limits.LINE
        && text.lines().limit(LEAST_LINES + 1).count() <= LEAST_LINES) {
      wanted = Math.min(Limits.LINE, 8 * wanted);
      start = Inputs.peek(bytes, wanted);
      text = new String(start, charset);
    }
    boolean cut = start.length == wanted;
    int lastEnd = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
    text =
        text.substring(
            text.startsWith("\uFEFF") ? 1 : 0, cut && lastEnd > 0 ? lastEnd : text.length());
    return new TextStart(
        charset,
        text,
        cut || bytes instanceof Pipe,
        text.substring(0, Math.min(text.length(), CHARACTERS_OF_LINES))
            .lines()
            .skip(dialect.skippedLines().orElse(0))
            .filter(line -> !line.isBlank())
            .limit(MOST_LINES)
            .toList());
  }

  private static void requireText(String name, String text) {
    // Some exports pad their text with a zero here and there.
    if (text.indexOf('\0') >= 0
        && text.chars().filter(c -> c < '\t').count() > text.length() / 100) {
      throw new InputException(
          name + " is not a text file. Give data as text, packed or not; save a workbook as CSV.");
    }
  }

  private static void requireWestern(String name, String text, Remarks remarks) {
    if (Pattern.compile(GARBLED).matcher(text).find()) {
      throw new InputException(
          Message.of(
              name + " is neither Unicode nor Western text. Name its encoding, as in ",
              Remedies.with(Remedies.ENCODING, "windows-1251"),
              "; others are gbk and shift_jis."));
    }
    remarks.note(name + " is not Unicode, and is read as windows-1252 (", Remedies.ENCODING, ").");
  }

  /** Returns the first line that is no comment, or nothing. */
  String firstData() {
    return lines.stream().filter(line -> !line.startsWith("#")).findFirst().orElse("");
  }
}
