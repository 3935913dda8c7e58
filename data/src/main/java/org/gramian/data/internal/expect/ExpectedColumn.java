package org.gramian.data.internal.expect;

import java.util.Arrays;
import java.util.Optional;
import org.gramian.data.internal.cell.Cells;
import org.gramian.data.internal.encode.ColumnEncoder;
import org.gramian.data.internal.table.Row;
import org.gramian.internal.count.Tally;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/**
 * What a column that varied in training was like.
 *
 * @param missing the share of rows without a value
 * @param unique the share of rows with a category of their own, which is the chance of a new one
 * @param currency the sign that its amounts had, or empty
 */
public record ExpectedColumn(
    String name, double missing, double unique, Optional<Sizes> sizes, String currency) {
  /** Rows that would come so rarely by chance are of another kind. */
  private static final double CHANCE = 1e-3;

  static Optional<ExpectedColumn> ofNumbers(
      ColumnEncoder.OfNumber encoder, double[] features, String currency) {
    double filled = encoder.scale().apply(encoder.fill());
    double zero = encoder.scale().apply(0);
    double[] values =
        Arrays.stream(features)
            .filter(feature -> feature != filled)
            .map(feature -> feature == zero ? 0 : encoder.scale().invert(feature))
            .toArray();
    return Optional.of(
            new ExpectedColumn(
                encoder.column(),
                1 - (double) values.length / features.length,
                0,
                Sizes.of(values),
                currency))
        .filter(column -> values.length > 0);
  }

  static Optional<ExpectedColumn> ofCategories(
      ColumnEncoder.OfCategory encoder, int[] counts, int rows) {
    int none = encoder.levels().exactly("");
    double unique = (double) Arrays.stream(counts).filter(count -> count == 1).count();
    return Optional.of(
            new ExpectedColumn(
                encoder.column(),
                none < 0 ? 0 : (double) counts[none] / rows,
                unique / rows,
                Optional.empty(),
                ""))
        .filter(column -> encoder.width() > 1);
  }

  /** Takes the column's encoder, unless it holds text. */
  Watch watch(int position, Optional<ColumnEncoder> encoder) {
    return new Watch() {
      private final Optional<Sizes.Tally> tally = sizes.map(own -> own.new Tally());
      private long gaps;
      private long unseen;

      @Override
      public void add(Row row) {
        if (encoder.orElse(null) instanceof ColumnEncoder.OfNumber number) {
          addNumber(number.digitDates() ? number.value(row, position) : row.anyNumber(position));
        } else if (encoder.orElse(null) instanceof ColumnEncoder.OfCategory categories) {
          String text = row.text(position);
          boolean gap =
              text.isEmpty() || (Cells.isMissing(text) && categories.levels().exactly(text) < 0);
          gaps += gap ? 1 : 0;
          unseen += !gap && categories.levelOf(text) < 0 ? 1 : 0;
        } else {
          gaps += Cells.isMissing(row.text(position)) ? 1 : 0;
        }
      }

      private void addNumber(double value) {
        if (Double.isNaN(value)) {
          gaps++;
        } else if (tally.isPresent()) {
          tally.get().add(value);
        }
      }

      @Override
      public void check(Row row) {
        char sign = row.sign(position);
        if (sign != 0 && !currency.isEmpty() && sign != currency.charAt(0)) {
          throw row.error(
              position,
              Text.quoted(row.text(position))
                  + " is not in "
                  + currency
                  + ", as the training data was. Convert it.");
        }
      }

      @Override
      public Optional<String> fault(long rows) {
        String all = " in all " + Numbers.grouped(rows) + " rows";
        Optional<String> fault = tally.flatMap(Sizes.Tally::fault);
        if (gaps == rows && Math.pow(missing, (double) rows) < CHANCE) {
          fault =
              Optional.of(
                  "has no value"
                      + all
                      + ", but the model needs it. Fill it in, or train without it.");
        } else if (unseen > 0
            && gaps + unseen == rows
            && Math.pow(missing + unique, (double) rows) < CHANCE) {
          fault =
              Optional.of(
                  "has only categories that training did not see,"
                      + all
                      + ". Spell them as in training: "
                      + Text.listed(((ColumnEncoder.OfCategory) encoder.orElseThrow()).levels())
                      + ".");
        }
        return fault.map(cause -> "column " + Text.quoted(name) + " " + cause);
      }
    };
  }
}
