package org.gramian.data.internal.store;

import static org.gramian.data.internal.store.ValueInput.expect;

import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.Preprocessing;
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
import org.gramian.internal.machine.Decision;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.machine.PlattCurve;
import org.gramian.internal.machine.Report;
import org.gramian.internal.text.Text;
import org.gramian.model.FitReport;
import org.gramian.model.Multiclass;

/** Reads the body of a model file, and checks that its parts fit together. */
record ModelReader(ValueInput in, int version) {
  ModelParts read() throws IOException {
    String name = in.getString();
    LearnerType learner =
        Learners.find(name)
            .orElseThrow(
                () -> new ValueInput.Damage("it has an unknown setting " + Text.quoted(name)));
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
    Preprocessing preprocessing = new FieldFormat.Reader(in, version).read();
    String kernel = in.getString();
    ModelParts.Output output = output();
    Origin origin = in.getWord(Origin.values());
    FitReport report = report();
    List<Field.Kind> kinds =
        preprocessing.fields().stream().map(field -> field.spec().kind()).toList();
    List<Example> support = in.getList(() -> ExampleFormat.read(kinds, in, version));
    List<Machine> machines = in.getList(() -> machine(support.size()));
    int needed =
        output instanceof ModelParts.Classes classes ? classes.scheme().contests().size() : 1;
    expect(machines.size() == needed, "it has the wrong number of machines");
    FittedKernel restored = KernelPlan.parse(kernel).restore(preprocessing, support);
    Expansion<Example> expansion =
        new Expansion<>(restored.given(), support, machines, origin, report);
    KeptRows rows = new KeptRows(preprocessing, support);
    Provenance provenance = provenance(expansion, rows);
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
        version > 1
            ? UncertaintyFormat.read(expansion, output instanceof ModelParts.Classes, rows, in)
            : ModelParts.Uncertainty.NONE,
        provenance);
  }

  private Provenance provenance(Expansion<Example> expansion, KeptRows rows) throws IOException {
    Provenance provenance =
        new Provenance(
            in.getList(in::getString),
            version > 1 ? in.getList(in::getString) : List.of(),
            version > 1 ? rows.read(in) : List.of(),
            in.getList(in::getString),
            in
                .getList(
                    () ->
                        new Provenance.Searched(
                            in.getString(),
                            in.getBoolean(),
                            in.getList(this::tried),
                            in.getList(this::tried),
                            version > 1 ? in.getString() : "",
                            version > 1 ? optional() : OptionalDouble.empty()))
                .stream()
                .findFirst());
    expect(
        Stream.of(provenance.supportNames(), provenance.supportTargets())
            .allMatch(texts -> texts.isEmpty() || texts.size() == expansion.support().size()),
        "a support vector lacks its name or its target");
    expect(
        provenance.mixedKernels().size() == expansion.report().kernelWeights().size(),
        "a kernel lacks its weight");
    return provenance;
  }

  private Provenance.Tried tried() throws IOException {
    return new Provenance.Tried(in.getString(), in.getString(), in.getDouble());
  }

  private ModelParts.Output output() throws IOException {
    if (in.getEither("quantity", "classes")) {
      return new ModelParts.Quantity(FieldFormat.scale(in));
    }
    Labels labels = FieldFormat.labels(in, Label::of);
    ClassScheme scheme =
        new ClassScheme(
            labels.size(),
            in.getWord(Multiclass.values()),
            in.getCount(),
            in.getList(this::calibration).stream().findFirst(),
            version > 1
                ? new Decision(in.getBoolean(), in.getList(in::getDouble), optional())
                : Decision.BY_VOTES);
    expect(
        (scheme.decision().weights().isEmpty()
                || scheme.decision().weights().size() == labels.size())
            && (scheme.cut().isEmpty() || labels.size() == 2),
        "its decision does not fit its classes");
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
        in.getWord(FitReport.Stop.values()),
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

  private OptionalDouble optional() throws IOException {
    return in.getList(in::getDouble).stream().mapToDouble(Double::doubleValue).findFirst();
  }
}
