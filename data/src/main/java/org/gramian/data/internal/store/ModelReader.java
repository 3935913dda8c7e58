package org.gramian.data.internal.store;

import static org.gramian.data.internal.store.FrameInput.expect;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.gramian.data.ColumnType;
import org.gramian.data.internal.encode.ColumnEncoder;
import org.gramian.data.internal.encode.ColumnsField;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.MatrixField;
import org.gramian.data.internal.encode.NotNegativeField;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.encode.StructureField;
import org.gramian.data.internal.encode.VectorField;
import org.gramian.data.internal.expect.Expectations;
import org.gramian.data.internal.language.FittedKernel;
import org.gramian.data.internal.language.KernelPlan;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Labels;
import org.gramian.internal.gram.Origin;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.learner.Learners;
import org.gramian.internal.machine.Calibration;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.machine.PlattCurve;
import org.gramian.internal.machine.Report;
import org.gramian.internal.text.Text;
import org.gramian.model.FitReport;
import org.gramian.model.Multiclass;

/** Reads the body of a model file, and checks that its parts fit together. */
record ModelReader(FrameInput in, int version) {
  ModelParts read() throws IOException {
    String name = in.getString();
    LearnerType learner =
        Learners.find(name)
            .orElseThrow(
                () -> new FrameInput.Damage("it has an unknown setting " + Text.quoted(name)));
    Map<String, String> settings = new LinkedHashMap<>();
    for (int left = in.getCount(); left > 0; left--) {
      settings.put(in.getString(), in.getString());
    }
    ModelParts.Columns columns =
        new ModelParts.Columns(
            in.getString(),
            in.getList(in::getString).stream().findFirst(),
            in.getCount(),
            version == 1 || in.getBoolean());
    Preprocessing preprocessing = new Preprocessing(in.getList(this::field));
    String kernel = in.getString();
    ModelParts.Output output = output();
    Origin origin = word(Origin.values());
    FitReport report = report();
    List<Field.Kind> kinds =
        preprocessing.fields().stream().map(field -> field.spec().kind()).toList();
    List<Example> support = in.getList(() -> ExampleFormat.read(kinds, in));
    List<Machine> machines = in.getList(() -> machine(support.size()));
    int needed =
        output instanceof ModelParts.Classes classes ? classes.scheme().contests().size() : 1;
    expect(machines.size() == needed, "it has the wrong number of machines");
    FittedKernel restored = KernelPlan.parse(kernel).restore(preprocessing, support);
    Expansion<Example> expansion =
        new Expansion<>(restored.given(), support, machines, origin, report);
    Provenance provenance = provenance(expansion);
    return new ModelParts(
        learner,
        Collections.unmodifiableMap(settings),
        columns,
        preprocessing,
        version > 1
            ? ExpectationsFormat.read(in, preprocessing)
            // A perceptron's vectors may be weights, and no rows.
            : learner.equals(Learners.PERCEPTRON)
                ? Expectations.NONE
                : Expectations.ofSupport(preprocessing, support),
        restored,
        expansion,
        output,
        provenance);
  }

  private Provenance provenance(Expansion<Example> expansion) throws IOException {
    Provenance provenance =
        new Provenance(
            in.getList(in::getString),
            in.getList(in::getString),
            in
                .getList(
                    () ->
                        new Provenance.Searched(
                            in.getString(),
                            in.getBoolean(),
                            in.getList(this::tried),
                            in.getList(this::tried)))
                .stream()
                .findFirst());
    expect(
        provenance.supportNames().isEmpty()
            || provenance.supportNames().size() == expansion.support().size(),
        "a support vector lacks its name");
    expect(
        provenance.mixedKernels().size() == expansion.report().kernelWeights().size(),
        "a kernel lacks its weight");
    return provenance;
  }

  private Provenance.Tried tried() throws IOException {
    return new Provenance.Tried(in.getString(), in.getString(), in.getDouble());
  }

  private Field field() throws IOException {
    String tag = in.getString();
    if (tag.equals("not-negative")) {
      boolean clamps = in.getBoolean();
      return new NotNegativeField(plainField(in.getString()), clamps);
    }
    if (tag.equals("structure")) {
      StructureField structure = new StructureField(in.getString(), word(ColumnType.values()));
      expect(structure.spec().kind().isStructure(), "a structure is of no such type");
      return structure;
    }
    return tag.equals("matrix") ? new MatrixField(in.getCount(), in.getBoolean()) : plainField(tag);
  }

  private Field plainField(String tag) throws IOException {
    if (tag.equals("columns")) {
      return new ColumnsField(in.getList(this::encoder));
    }
    expect(tag.equals("vector"), "it has an unknown field " + Text.quoted(tag));
    VectorField vector =
        new VectorField(
            in.getList(in::getString).stream().findFirst(),
            in.getRisingInts(),
            in.getList(this::scale));
    expect(vector.indices().length == vector.scales().size(), "a feature lacks its scale");
    return vector;
  }

  private ColumnEncoder encoder() throws IOException {
    String column = in.getString();
    return either("number", "category")
        ? new ColumnEncoder.OfNumber(column, in.getDouble(), scale())
        : new ColumnEncoder.OfCategory(column, labels(Label::category));
  }

  private ModelParts.Output output() throws IOException {
    if (either("quantity", "classes")) {
      return new ModelParts.Quantity(scale());
    }
    Labels labels = labels(Label::of);
    ClassScheme scheme =
        new ClassScheme(
            labels.size(),
            word(Multiclass.values()),
            in.getCount(),
            in.getList(this::calibration).stream().findFirst());
    expect(labels.size() >= 2 && scheme.positive() < 2, "its classes are impossible");
    expect(
        scheme.calibration().stream()
            .allMatch(own -> own.sigmoids().size() == scheme.contests().size()),
        "a machine lacks its calibration");
    return new ModelParts.Classes(labels, scheme);
  }

  private Calibration calibration() throws IOException {
    return new Calibration(
        in.getList(() -> new PlattCurve(in.getDouble(), in.getDouble())), in.getDouble());
  }

  private FitReport report() throws IOException {
    return new Report(
        word(FitReport.Stop.values()),
        in.getDouble(),
        in.getCount(),
        optional(),
        optional(),
        in.getList(in::getDouble),
        in.getList(in::getCount));
  }

  private Machine machine(int supportVectors) throws IOException {
    int[] support = in.getRisingInts();
    expect(
        support.length == 0 || support[support.length - 1] < supportVectors,
        "a support vector is missing");
    return new Machine(support, in.getDoubles(support.length), in.getDouble());
  }

  private Labels labels(Function<String, Label> label) throws IOException {
    return new Labels(in.getList(() -> label.apply(in.getString())));
  }

  private Scale scale() throws IOException {
    return new Scale(in.getDouble(), in.getDouble());
  }

  private OptionalDouble optional() throws IOException {
    return in.getList(in::getDouble).stream().mapToDouble(Double::doubleValue).findFirst();
  }

  /** Reads a tag, and says whether it is the first of the two that may stand here. */
  private boolean either(String first, String second) throws IOException {
    String tag = in.getString();
    expect(tag.equals(first) || tag.equals(second), "it has an unknown part " + Text.quoted(tag));
    return tag.equals(first);
  }

  private <E extends Enum<E>> E word(E[] constants) throws IOException {
    String word = in.getString();
    return Arrays.stream(constants)
        .filter(constant -> Text.word(constant).equals(word))
        .findFirst()
        .orElseThrow(() -> new FrameInput.Damage("it has an unknown setting " + Text.quoted(word)));
  }
}
