package org.gramian.data.internal.io;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Optional;
import org.gramian.Message;
import org.gramian.internal.setting.Remedies;

/** Turns bytes into text. */
public final class Decoding {
  /** Stands for bytes that are not text. No real text holds this noncharacter. */
  public static final char UNREADABLE = '\uFFFF';

  public static final Message NOT_TEXT =
      Message.of(
          "the text is not in the encoding of the file's start. Name the right one, as in ",
          Remedies.with(Remedies.ENCODING, "windows-1252"),
          ".");

  /** What ICU gives UTF-16 for any bytes at all. Plain ASCII gets 15, as UTF-8. */
  private static final int NO_EVIDENCE = 10;

  private Decoding() {}

  /**
   * Returns the form of Unicode that ICU finds in the start of a file. Its other guesses rest on
   * the statistics of prose, and misread the few words in a table.
   */
  @SuppressWarnings("deprecation") // ICU marks its choice of candidates as internal.
  public static Optional<Charset> unicodeIn(byte[] start) {
    CharsetDetector detector = new CharsetDetector();
    for (String name : detector.getDetectableCharsets()) {
      detector.setDetectableCharset(name, name.startsWith("UTF-"));
    }
    CharsetMatch match = detector.setText(start).detect();
    return Optional.ofNullable(match)
        .filter(found -> found.getConfidence() > NO_EVIDENCE)
        .map(found -> Charset.forName(found.getName()));
  }

  public static Reader reader(InputStream bytes, Charset charset) {
    return new InputStreamReader(
        bytes,
        charset
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE)
            .replaceWith(String.valueOf(UNREADABLE)));
  }
}
