package org.gramian.cli;

import java.nio.charset.Charset;
import java.util.List;
import org.gramian.InputException;
import org.gramian.internal.setting.Values;
import org.gramian.internal.text.Text;
import org.gramian.pipeline.DataSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that settle how a text file is written. */
final class DialectOptions {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "Such as windows-1252 or gbk (default: from the content).")
  @Nullable String encoding;

  @Option(
      names = "--separator",
      paramLabel = "CHAR",
      description =
          "What separates a table's fields: a character, tab or space (default: from the content).")
  @Nullable String separator;

  @Option(
      names = "--decimal",
      paramLabel = "MARK",
      description = "point or comma, where numbers such as 1,234 leave doubt.")
  @Nullable String decimal;

  @Option(
      names = "--dates",
      paramLabel = "ORDER",
      description = "dmy or mdy, where dates such as 01/02/2024 leave doubt.")
  @Nullable String dates;

  @Option(
      names = "--skip-lines",
      paramLabel = "N",
      description = "The number of lines above a table (default: any titles and comments).")
  @Nullable Integer skippedLines;

  DataSource configure(DataSource bare) {
    DataSource source = bare;
    if (encoding != null) {
      source = source.encoding(charset(encoding));
    }
    if (separator != null) {
      String word =
          separator.length() == 1
              ? separator
              : Values.word(
                  "--separator", separator.replace("\\t", "tab"), List.of("tab", "space"));
      source =
          source.separator(word.equals("tab") ? '\t' : word.equals("space") ? ' ' : word.charAt(0));
    }
    if (decimal != null) {
      source =
          source.decimalComma(
              Values.word("--decimal", decimal, List.of("point", "comma")).equals("comma"));
    }
    if (dates != null) {
      source = source.dayFirst(Values.word("--dates", dates, List.of("dmy", "mdy")).equals("dmy"));
    }
    return skippedLines == null ? source : source.skipLines(skippedLines);
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new InputException(
          "there is no encoding "
              + Text.quoted(name)
              + ". Name one such as utf-8, windows-1252 or gbk.",
          e);
    }
  }
}
