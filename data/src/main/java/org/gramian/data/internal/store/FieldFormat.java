package org.gramian.data.internal.store;

import static org.gramian.data.internal.store.ValueInput.expect;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.gramian.data.ColumnType;
import org.gramian.data.internal.encode.Bounds;
import org.gramian.data.internal.encode.ColumnEncoder;
import org.gramian.data.internal.encode.ColumnEncoder.OfNumber.Mark;
import org.gramian.data.internal.encode.ColumnsField;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.GraphField;
import org.gramian.data.internal.encode.MatrixField;
import org.gramian.data.internal.encode.NotNegativeField;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.encode.StructureField;
import org.gramian.data.internal.encode.VectorField;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Labels;
import org.gramian.internal.text.Text;

/**
 * How a model file holds the fields and their encoders. The output shares their scales and labels.
 */
final class FieldFormat {
  private FieldFormat() {}

  static void write(Preprocessing preprocessing, ValueOutput out) throws IOException {
    out.putList(preprocessing.fields(), field -> write(field, out));
  }

  private static void write(Field field, ValueOutput out) throws IOException {
    if (field instanceof ColumnsField table) {
      out.putString("columns");
      out.putList(table.encoders(), encoder -> write(encoder, out));
    } else if (field instanceof VectorField vector) {
      out.putString("vector");
      out.putList(vector.column().stream().toList(), out::putString);
      out.putInts(vector.indices());
      out.putList(vector.scales(), scale -> write(scale, out));
      for (Bounds bounds : vector.bounds()) {
        write(bounds, out);
      }
    } else if (field instanceof NotNegativeField notNegative) {
      out.putString("not-negative");
      out.putBoolean(notNegative.clamps());
      write(notNegative.inner(), out);
    } else if (field instanceof MatrixField matrix) {
      out.putString("matrix");
      out.putInt(matrix.width());
      out.putBoolean(matrix.orWider());
    } else if (field instanceof StructureField structure) {
      out.putString("structure");
      out.putString(structure.column());
      out.putString(Text.word(structure.type()));
      out.putBoolean(structure.normalises());
    } else if (field instanceof GraphField graphs) {
      write(graphs.structure(), out);
      out.putList(graphs.scales(), scale -> write(scale, out));
      out.putBoolean(graphs.readsEdgeLabels());
    }
  }

  private static void write(ColumnEncoder encoder, ValueOutput out) throws IOException {
    out.putString(encoder.column());
    if (encoder instanceof ColumnEncoder.OfNumber number) {
      out.putString("number");
      out.putDouble(number.fill());
      write(number.scale(), out);
      write(number.bounds(), out);
      out.putList(number.marks(), mark -> out.putString(Text.word(mark)));
      out.putBoolean(number.digitDates());
    } else if (encoder instanceof ColumnEncoder.OfCategory category) {
      out.putString("category");
      write(category.levels(), out);
    }
  }

  private static void write(Bounds bounds, ValueOutput out) throws IOException {
    out.putList(
        bounds.equals(Bounds.NONE) ? List.<Bounds>of() : List.of(bounds),
        own -> {
          out.putDouble(own.floor());
          out.putDouble(own.least());
          out.putDouble(own.most());
          out.putDouble(own.ceiling());
        });
  }

  static void write(List<Label> labels, ValueOutput out) throws IOException {
    out.putList(labels, label -> out.putString(label.toString()));
  }

  static void write(Scale scale, ValueOutput out) throws IOException {
    out.putDouble(scale.shift());
    out.putDouble(scale.unit());
  }

  static Labels labels(ValueInput in, Function<String, Label> label) throws IOException {
    return new Labels(in.getList(() -> label.apply(in.getString())));
  }

  static Scale scale(ValueInput in) throws IOException {
    return new Scale(in.getDouble(), in.getDouble());
  }

  /** Reads the fields of one version of the format. */
  record Reader(ValueInput in, int version) {
    Preprocessing read() throws IOException {
      return new Preprocessing(in.getList(this::field));
    }

    private Field field() throws IOException {
      String tag = in.getString();
      if (tag.equals("not-negative")) {
        boolean clamps = in.getBoolean();
        return new NotNegativeField(plainField(in.getString()), clamps);
      }
      if (tag.equals("structure")) {
        StructureField structure =
            new StructureField(
                in.getString(), in.getWord(ColumnType.values()), version > 1 && in.getBoolean());
        expect(structure.spec().kind().isStructure(), "a structure is of no such type");
        if (structure.spec().kind() != Field.Kind.GRAPH) {
          return structure;
        }
        return version == 1
            ? new GraphField(structure, List.of(), true)
            : new GraphField(structure, in.getList(() -> scale(in)), in.getBoolean());
      }
      return tag.equals("matrix")
          ? new MatrixField(in.getCount(), in.getBoolean())
          : plainField(tag);
    }

    private Field plainField(String tag) throws IOException {
      if (tag.equals("columns")) {
        return new ColumnsField(in.getList(this::encoder));
      }
      expect(tag.equals("vector"), "it has an unknown field " + Text.quoted(tag));
      Optional<String> column = in.getList(in::getString).stream().findFirst();
      int[] indices = in.getRisingInts();
      List<Scale> scales = in.getList(() -> scale(in));
      expect(indices.length == scales.size(), "a feature lacks its scale");
      List<Bounds> bounds = new ArrayList<>();
      while (bounds.size() < indices.length) {
        bounds.add(bounds());
      }
      return new VectorField(column, indices, scales, bounds);
    }

    private Bounds bounds() throws IOException {
      if (version == 1) {
        return Bounds.NONE;
      }
      return in
          .getList(() -> new Bounds(in.getDouble(), in.getDouble(), in.getDouble(), in.getDouble()))
          .stream()
          .findFirst()
          .orElse(Bounds.NONE);
    }

    private List<Mark> marks() throws IOException {
      return version == 1 ? List.of() : in.getList(() -> in.getWord(Mark.values()));
    }

    private ColumnEncoder encoder() throws IOException {
      String column = in.getString();
      return in.getEither("number", "category")
          ? new ColumnEncoder.OfNumber(
              column, in.getDouble(), scale(in), bounds(), marks(), version > 1 && in.getBoolean())
          : new ColumnEncoder.OfCategory(column, labels(in, Label::category));
    }
  }
}
