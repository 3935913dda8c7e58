package org.gramian.data.internal.read;

import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.ZoneOffset;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TimeZone;
import java.util.function.Function;
import org.gramian.data.ColumnType;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.io.Decimals;
import org.gramian.internal.text.Text;

/**
 * One column of an ARFF file.
 *
 * @param type empty for a string, whose kind is guessed as in any table
 * @param cell turns a value that is not missing into a cell, or gives nothing if it does not fit
 * @param zero the value that a sparse row leaves out
 */
record ArffAttribute(
    String name, Optional<ColumnType> type, Function<String, Optional<String>> cell, String zero) {
  static ArffAttribute of(ArffWords words) {
    String name = Cells.tidied(words.word());
    if (words.take('{')) {
      Set<String> levels = new LinkedHashSet<>();
      words.inBraces(() -> levels.add(words.word()));
      return new ArffAttribute(
          name,
          Optional.of(ColumnType.CATEGORY),
          value -> Optional.of(value).filter(levels::contains),
          levels.stream().findFirst().orElse(""));
    }
    String kind = words.word();
    return switch (kind.toLowerCase(Locale.ROOT)) {
      case "numeric", "real", "integer" ->
          new ArffAttribute(
              name,
              Optional.of(ColumnType.NUMBER),
              value -> Optional.of(value).filter(Decimals::isNumber),
              "0");
      case "string" -> new ArffAttribute(name, Optional.empty(), Optional::of, "");
      case "date" ->
          new ArffAttribute(
              name,
              Optional.of(ColumnType.NUMBER),
              words.hasMore() ? dates(words) : Optional::of,
              "1970-01-01");
      default ->
          throw words.bad(
              "attribute "
                  + Text.quoted(name)
                  + " has the type "
                  + Text.quoted(kind)
                  + ". Use numeric, string, date or a list of values in braces.");
    };
  }

  /** ARFF's patterns are those of SimpleDateFormat, which differ from the newer ones. */
  @SuppressWarnings("JavaUtilDate")
  private static Function<String, Optional<String>> dates(ArffWords words) {
    SimpleDateFormat format;
    try {
      format = new SimpleDateFormat(words.word(), Locale.ENGLISH);
    } catch (IllegalArgumentException e) {
      throw words.bad("the date's pattern is not valid. Write one like yyyy-MM-dd.");
    }
    format.setTimeZone(TimeZone.getTimeZone(ZoneOffset.UTC));
    format.setLenient(false);
    return value -> {
      ParsePosition end = new ParsePosition(0);
      return Optional.ofNullable(format.parse(value, end))
          .filter(date -> end.getIndex() == value.length())
          .map(date -> date.toInstant().toString());
    };
  }
}
