package org.gramian.data.internal.store;

import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.expect.Expectations;
import org.gramian.data.internal.expect.ExpectedColumn;
import org.gramian.data.internal.expect.ExpectedVectors;
import org.gramian.data.internal.expect.Sizes;

/** How a model file holds what the model expects of new rows. */
final class ExpectationsFormat {
  private ExpectationsFormat() {}

  static void write(Expectations expectations, ValueOutput out) throws IOException {
    out.putList(
        expectations.columns(),
        column -> {
          out.putString(column.name());
          out.putDouble(column.missing());
          out.putDouble(column.unique());
          write(column.sizes(), out);
          out.putString(column.currency());
        });
    out.putList(
        expectations.vectors(),
        vectors -> {
          out.putString(vectors.name());
          out.putInt(vectors.lowest());
          out.putInt(vectors.highest());
          out.putList(
              vectors.features(),
              feature -> {
                out.putInt(feature.index());
                out.putDouble(feature.share());
                write(feature.sizes(), out);
              });
        });
  }

  private static void write(Optional<Sizes> known, ValueOutput out) throws IOException {
    out.putList(
        known.stream().toList(),
        sizes -> {
          out.putDouble(sizes.least());
          out.putDouble(sizes.most());
          out.putDouble(sizes.typical());
        });
  }

  static Expectations read(ValueInput in, Preprocessing preprocessing) throws IOException {
    Set<String> known = Set.copyOf(preprocessing.columns());
    return new Expectations(
        in.getList(
            () ->
                new ExpectedColumn(
                    name(in, known), in.getDouble(), in.getDouble(), sizes(in), in.getString())),
        in.getList(
            () ->
                new ExpectedVectors(
                    name(in, known),
                    in.getCount(),
                    in.getCount(),
                    in.getList(
                        () ->
                            new ExpectedVectors.Feature(
                                in.getCount(), in.getDouble(), sizes(in))))));
  }

  private static String name(ValueInput in, Set<String> known) throws IOException {
    String name = in.getString();
    ValueInput.expect(known.contains(name), "it describes a column that it does not read");
    return name;
  }

  private static Optional<Sizes> sizes(ValueInput in) throws IOException {
    return in.getList(() -> new Sizes(in.getDouble(), in.getDouble(), in.getDouble())).stream()
        .findFirst();
  }
}
