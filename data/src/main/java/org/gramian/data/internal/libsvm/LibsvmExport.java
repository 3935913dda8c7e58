package org.gramian.data.internal.libsvm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.gramian.InputException;
import org.gramian.Message;
import org.gramian.Vector;
import org.gramian.data.Arguments;
import org.gramian.data.internal.encode.ColumnEncoder;
import org.gramian.data.internal.encode.ColumnsField;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Field;
import org.gramian.data.internal.encode.Scale;
import org.gramian.data.internal.encode.VectorField;
import org.gramian.data.internal.io.Decimals;
import org.gramian.data.internal.language.Node;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.machine.Calibration;
import org.gramian.internal.machine.ClassScheme;
import org.gramian.internal.machine.Machine;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Text;
import org.gramian.model.Multiclass;

/** Makes a LIBSVM model of a Gramian one, or names the part of it that LIBSVM lacks. */
public final class LibsvmExport {
  private final ModelParts parts;
  private final Term term;
  private final Field field;

  /** One of LIBSVM's kernels times a weight, which can go into the coefficients. */
  private record Term(double weight, LibsvmKernel kernel) {}

  public LibsvmExport(ModelParts parts) {
    this.parts = parts;
    this.term = term(parts.fitted().plan().root());
    this.field = parts.preprocessing().fields().get(0);
  }

  private static InputException lacks(String part, Object... remedy) {
    return new InputException(
        Message.of("LIBSVM's format cannot express " + part + ". ", Message.of(remedy)));
  }

  /** Each feature's range maps to 0 and 1, which gives any scale. */
  public Ranges ranges() {
    SortedMap<Integer, Scale> scales = new TreeMap<>();
    if (field instanceof VectorField vector) {
      for (int k = 0; k < vector.indices().length; k++) {
        scales.put(vector.indices()[k], vector.scales().get(k));
      }
    } else if (field instanceof ColumnsField table) {
      for (ColumnEncoder encoder : table.encoders()) {
        if (!(encoder instanceof ColumnEncoder.OfNumber number)) {
          throw lacks(
              "the categories of column " + Text.quoted(encoder.column()),
              "Export to ONNX, or train without it.");
        }
        if (number.digitDates()) {
          throw lacks(
              "the dates of column " + Text.quoted(encoder.column()),
              "Export to ONNX, or train without it.");
        }
        scales.put(scales.size() + 1, number.scale());
      }
    }
    SortedMap<Integer, Ranges.Range> ranges = new TreeMap<>();
    if (!scales.values().stream().allMatch(Scale.NONE::equals)) {
      scales.forEach(
          (index, scale) ->
              ranges.put(index, new Ranges.Range(scale.shift(), scale.shift() + scale.unit())));
    }
    return new Ranges(new Ranges.Range(0, 1), ranges, Optional.empty());
  }

  public LibsvmModel model() {
    if (ranges().features().containsKey(0)) {
      throw lacks("the scaling of feature 0", "Export to ONNX, or number the features from 1.");
    }
    Scale scale =
        parts.output() instanceof ModelParts.Quantity quantity ? quantity.scale() : Scale.NONE;
    List<Machine> machines =
        parts.expansion().machines().stream()
            .map(
                machine ->
                    new Machine(
                        machine.support(),
                        Dense.times(term.weight * scale.unit(), machine.coefficients()),
                        scale.invert(machine.bias()) - cut()))
            .toList();
    int[] numbers = featureNumbers();
    List<Vector> support =
        parts.expansion().support().stream().map(example -> vector(example, numbers)).toList();
    if (!(parts.output() instanceof ModelParts.Classes classes)
        || parts.learner().target() == LearnerType.Target.NONE) {
      return new SupportLayout(machines, new int[0], support.size())
          .model(type(), term.kernel, support::get);
    }
    return signsTellClasses(classes.scheme(), machines)
        ? classifier(classes, machines, support)
        : unshared(classes, machines, support);
  }

  /** A threshold on the score can go into the bias. LIBSVM always takes the likeliest class. */
  private double cut() {
    if (!(parts.output() instanceof ModelParts.Classes classes)) {
      return 0;
    }
    ClassScheme scheme = classes.scheme();
    if (scheme.calibration().isPresent()
        && (scheme.cut().isPresent() || !scheme.decision().weights().isEmpty())) {
      throw lacks(
          "probabilities together with a threshold or class weights",
          "Export to ONNX, or train without ",
          Remedies.PROBABILITY,
          ".");
    }
    return scheme.cut().orElse(0);
  }

  private static boolean signsTellClasses(ClassScheme scheme, List<Machine> machines) {
    Map<Integer, Integer> classOf = new HashMap<>();
    List<ClassScheme.Contest> pairs = scheme.contests();
    for (int m = 0; m < machines.size(); m++) {
      Machine machine = machines.get(m);
      for (int k = 0; k < machine.support().length; k++) {
        int side =
            machine.coefficients()[k] > 0 ? pairs.get(m).positive() : pairs.get(m).negative();
        if (classOf.computeIfAbsent(machine.support()[k], unused -> side) != side) {
          return false;
        }
      }
    }
    return true;
  }

  /**
   * LIBSVM gives each vector one class. Landmarks and a perceptron's vectors have none, so each
   * machine gets its own copies.
   */
  private LibsvmModel unshared(
      ModelParts.Classes classes, List<Machine> machines, List<Vector> support) {
    List<Machine> apart = new ArrayList<>();
    List<Vector> vectors = new ArrayList<>();
    for (Machine machine : machines) {
      apart.add(
          new Machine(
              IntStream.range(vectors.size(), vectors.size() + machine.support().length).toArray(),
              machine.coefficients(),
              machine.bias()));
      Arrays.stream(machine.support()).mapToObj(support::get).forEach(vectors::add);
    }
    return classifier(classes, apart, vectors);
  }

  private LibsvmModel classifier(
      ModelParts.Classes classes, List<Machine> machines, List<Vector> support) {
    ClassScheme scheme = classes.scheme();
    if (scheme.classes() > 2 && scheme.multiclass() == Multiclass.ONE_AGAINST_REST) {
      throw lacks(
          "one class against the rest",
          "Export to ONNX, or train without ",
          Remedies.AGAINST_THE_REST,
          ".");
    }
    int[] labels = classes.labels().stream().mapToInt(LibsvmExport::number).toArray();
    if (Arrays.stream(labels).distinct().count() < labels.length) {
      throw lacks(
          "classes that are one number spelt in two ways",
          "Export to ONNX, or number the classes.");
    }
    return new SupportLayout(
            machines,
            labels.length == 2 && scheme.positive() == 1
                ? new int[] {labels[1], labels[0]}
                : labels,
            support.size())
        .model(type(), term.kernel, support::get)
        .with(
            LibsvmModel.Probabilities.of(
                scheme.calibration().map(Calibration::sigmoids).orElse(List.of())));
  }

  private static int number(Label label) {
    double value = Decimals.parse(label.toString());
    if (value != (int) value) {
      throw lacks(
          "the class " + Text.quoted(label) + ", which is not a whole number",
          "Export to ONNX, or number the classes.");
    }
    return (int) value;
  }

  /** A ridge and a perceptron predict as support vector machines do. */
  private SvmType type() {
    return Arrays.stream(SvmType.values())
        .filter(type -> type.learner().equals(parts.learner()))
        .findFirst()
        .orElse(parts.learner().classifies() ? SvmType.C_SVC : SvmType.EPSILON_SVR);
  }

  private Vector vector(Example example, int[] numbers) {
    Vector vector = (Vector) example.fields().get(0);
    if (!(field instanceof ColumnsField)) {
      return vector;
    }
    int[] entries =
        IntStream.range(0, vector.entries())
            .boxed()
            .sorted(Comparator.comparingInt(entry -> numbers[vector.index(entry)]))
            .mapToInt(Integer::intValue)
            .toArray();
    return Vector.sparse(
        Arrays.stream(entries).map(entry -> numbers[vector.index(entry)]).toArray(),
        Arrays.stream(entries).mapToDouble(vector::value).toArray());
  }

  /**
   * Returns LIBSVM's number for each feature of a table. The marks of gaps and wild values come
   * after all the columns, so that an ordinary row need not know of them.
   */
  private int[] featureNumbers() {
    List<ColumnEncoder> encoders =
        field instanceof ColumnsField table ? table.encoders() : List.of();
    IntStream.Builder numbers = IntStream.builder();
    int mark = encoders.size();
    for (int column = 0; column < encoders.size(); column++) {
      numbers.add(column + 1);
      for (int k = 1; k < encoders.get(column).width(); k++) {
        numbers.add(++mark);
      }
    }
    return numbers.build().toArray();
  }

  private static Term term(Node node) {
    Arguments given = node.arguments();
    return switch (node.name()) {
      case "linear" -> term(LibsvmKernel.Type.LINEAR, 0, 0, 0);
      case "precomputed" -> term(LibsvmKernel.Type.PRECOMPUTED, 0, 0, 0);
      case "sigmoid" ->
          term(LibsvmKernel.Type.SIGMOID, 0, given.number("gamma"), given.number("offset"));
      case "gaussian" -> term(LibsvmKernel.Type.RBF, 0, gamma(node), 0);
      case "polynomial" ->
          term(
              LibsvmKernel.Type.POLYNOMIAL,
              given.whole("degree"),
              gamma(node),
              given.number("offset"));
      case Node.WEIGHT -> {
        Term inner = term(node.operands().get(0));
        yield new Term(given.number("value") * inner.weight, inner.kernel);
      }
      case Node.SUM -> throw lacksKernel("a sum of kernels");
      case Node.PRODUCT -> throw lacksKernel("a product of kernels");
      default -> throw lacksKernel(node.name() + "()");
    };
  }

  private static Term term(LibsvmKernel.Type type, int degree, double gamma, double offset) {
    return new Term(1, new LibsvmKernel(type, degree, gamma, offset));
  }

  /** The weight of a linear kernel under a rule can go into its γ. */
  private static double gamma(Node rule) {
    Optional<Term> inner = rule.operands().stream().findFirst().map(LibsvmExport::term);
    if (inner.filter(own -> own.kernel.type() != LibsvmKernel.Type.LINEAR).isPresent()) {
      throw lacksKernel(rule.name() + "() of a kernel other than linear()");
    }
    return rule.arguments().number("gamma") * inner.map(Term::weight).orElse(1.0);
  }

  private static InputException lacksKernel(String kernel) {
    return lacks(
        kernel,
        "Its kernels are linear, polynomial, gaussian, sigmoid and precomputed, each alone.");
  }
}
