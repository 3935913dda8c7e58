package org.gramian.data.internal.cell;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gramian.data.internal.io.Decimals;

/** Reads dates and times as days since 30 December 1899, which is how spreadsheets number them. */
public final class Dates {
  private static final LocalDate ORIGIN = LocalDate.of(1899, 12, 30);
  private static final List<String> MONTHS =
      List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");

  private static final String TIME =
      "(?:(?:T|,? )(?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<second>\\d\\d(?:[.,]\\d{1,9})?))? ?(?<half>[AP]M)? ?(?:Z|UTC|GMT|(?<offset>[-+]\\d\\d(?::?\\d\\d)?))?)?";
  private static final Pattern YEAR_FIRST =
      pattern("(?<year>\\d{4})([-/.])(?<month>\\d\\d?)\\2(?<day>\\d\\d?)");
  private static final Pattern WITH_POINTS =
      pattern("(?<day>\\d\\d?)\\.(?<month>\\d\\d?)\\.(?<year>\\d{4})");
  private static final Pattern DAY_AND_NAME =
      pattern("(?<day>\\d\\d?)[- ](?<month>[a-z]{3,9})\\.?[- ](?<year>\\d{4}|\\d\\d)");
  private static final Pattern NAME_AND_DAY =
      pattern("(?<month>[a-z]{3,9})\\.? (?<day>\\d\\d?),? (?<year>\\d{4})");
  private static final Pattern DAY_FIRST =
      pattern("(?<day>\\d\\d?)[-/](?<month>\\d\\d?)(?:/|-(?=\\d{4}))(?<year>\\d{4}|\\d\\d)");
  private static final Pattern MONTH_FIRST =
      pattern("(?<month>\\d\\d?)[-/](?<day>\\d\\d?)(?:/|-(?=\\d{4}))(?<year>\\d{4}|\\d\\d)");

  private static final String YEAR = "(?<year>(?:19|20)\\d\\d)";
  private static final List<Pattern> BRIEF =
      List.of(
          Pattern.compile(YEAR + "(?<month>\\d\\d)(?<day>\\d\\d)"),
          Pattern.compile(YEAR + "[-/](?<month>\\d\\d)(?<day>)"));

  private Dates() {}

  private static Pattern pattern(String date) {
    return Pattern.compile(date + TIME, Pattern.CASE_INSENSITIVE);
  }

  /**
   * Returns the days, or NaN if the text is no date in this order. A time without a zone is in UTC.
   */
  public static double parse(String text, boolean dayFirst) {
    for (Pattern form :
        List.of(
            YEAR_FIRST,
            dayFirst ? DAY_FIRST : MONTH_FIRST,
            WITH_POINTS,
            DAY_AND_NAME,
            NAME_AND_DAY)) {
      Matcher parts = form.matcher(text);
      if (parts.matches()) {
        try {
          return (86_400.0 * (double) ChronoUnit.DAYS.between(ORIGIN, date(parts)) + seconds(parts))
              / 86_400;
        } catch (DateTimeException impossible) {
          return Double.NaN;
        }
      }
    }
    return Double.NaN;
  }

  /**
   * Returns the days of 20240131 or 2024-01, or NaN. Alone those could be a number or a code, so
   * they count as dates only where the rows are in their order.
   */
  public static double parseBrief(String text) {
    for (Pattern form : BRIEF) {
      Matcher parts = form.matcher(text);
      if (parts.matches()) {
        return parse(
            parts.group("year")
                + "-"
                + parts.group("month")
                + "-"
                + (parts.group("day").isEmpty() ? "1" : parts.group("day")),
            false);
      }
    }
    return Double.NaN;
  }

  /** Returns the days of a number such as 20240131, or NaN if it is no such date. */
  public static double ofDigits(double number) {
    int digits = (int) number;
    int month = digits / 100 % 100;
    return digits == number
            && digits >= 10_000_000
            && digits < 100_000_000
            && month >= 1
            && month <= 12
            && YearMonth.of(digits / 10_000, month).isValidDay(digits % 100)
        ? (double)
            ChronoUnit.DAYS.between(ORIGIN, LocalDate.of(digits / 10_000, month, digits % 100))
        : Double.NaN;
  }

  public static LocalDateTime moment(double days) {
    return ORIGIN.atStartOfDay().plusSeconds(Math.round(days * 86_400));
  }

  private static LocalDate date(Matcher parts) {
    String month = parts.group("month").toLowerCase(Locale.ROOT);
    int year = Integer.parseInt(parts.group("year"));
    return LocalDate.of(
        // As in spreadsheets, two digits stand for 1930 to 2029.
        parts.group("year").length() > 2 ? year : year + (year < 30 ? 2000 : 1900),
        month.length() > 2 ? MONTHS.indexOf(month.substring(0, 3)) + 1 : Integer.parseInt(month),
        Integer.parseInt(parts.group("day")));
  }

  private static double seconds(Matcher parts) {
    if (parts.group("hour") == null) {
      return 0;
    }
    int hour = Integer.parseInt(parts.group("hour"));
    String half = parts.group("half");
    String second = parts.group("second");
    String offset = parts.group("offset");
    return LocalTime.of(
                half == null ? hour : hour % 12 + (half.equalsIgnoreCase("pm") ? 12 : 0),
                Integer.parseInt(parts.group("minute")))
            .toSecondOfDay()
        - (offset == null ? 0 : ZoneOffset.of(offset).getTotalSeconds())
        + (second == null ? 0 : Decimals.parse(second.replace(',', '.')));
  }
}
