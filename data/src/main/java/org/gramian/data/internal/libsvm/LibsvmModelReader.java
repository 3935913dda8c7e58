package org.gramian.data.internal.libsvm;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringTokenizer;
import org.gramian.InputException;
import org.gramian.Vector;
import org.gramian.data.internal.io.Decimals;
import org.gramian.data.internal.io.Inputs;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** Reads LIBSVM's model file, as its C and its Java build write it. */
public final class LibsvmModelReader {
  private static final String FIRST_WORD = "svm_type";
  private static final Set<String> WORDS =
      Set.of(
          FIRST_WORD,
          "kernel_type",
          "degree",
          "gamma",
          "coef0",
          "nr_class",
          "total_sv",
          "rho",
          "label",
          "probA",
          "probB",
          "prob_density_marks",
          "nr_sv");
  private static final int MARKS = 10;

  private final LineNumberReader lines;
  private final String name;
  private final Map<String, Line> header = new HashMap<>();

  private record Line(int number, List<String> words) {}

  private LibsvmModelReader(Reader text, String name) {
    this.lines = new LineNumberReader(text, 1 << 16);
    this.name = name;
  }

  /** Says whether a stream that supports marks holds such a model, and leaves it unread. */
  public static boolean isNextIn(InputStream in) throws IOException {
    return new String(Inputs.peek(in, 16), StandardCharsets.UTF_8)
        .matches("(?s)\uFEFF?" + FIRST_WORD + "[ \t].*");
  }

  public static LibsvmModel read(InputStream in, String name) throws IOException {
    return read(new InputStreamReader(in, StandardCharsets.UTF_8), name);
  }

  public static LibsvmModel read(Reader text, String name) throws IOException {
    return new LibsvmModelReader(text, name).model();
  }

  private LibsvmModel model() throws IOException {
    for (Line line = next(); !line.words.get(0).equals("SV"); line = next()) {
      if (!WORDS.contains(line.words.get(0))) {
        throw error(
            line, Text.quoted(line.words.get(0)) + " is no part of a LIBSVM model's header");
      }
      header.put(line.words.get(0), line);
    }
    SvmType type = choice(FIRST_WORD, SvmType.values());
    LibsvmKernel kernel = kernel();
    int classes = counts("nr_class", 1)[0];
    if (type.hasLabels() ? classes < 1 : classes != 2) {
      throw error(line("nr_class"), "this type of model cannot have " + classes + " classes");
    }
    long pairs = (long) classes * (classes - 1) / 2;
    double[] rho = numbers("rho", pairs);
    int[] labels = type.hasLabels() ? wholes("label", classes) : new int[0];
    int[] counts = type.hasLabels() ? counts("nr_sv", classes) : new int[0];
    int total = counts("total_sv", 1)[0];
    if (type.hasLabels() && Arrays.stream(counts).asLongStream().sum() != total) {
      throw error(line("nr_sv"), "these counts do not add up to total_sv");
    }
    if (Arrays.stream(labels).distinct().count() < labels.length) {
      throw error(line("label"), "a label is given twice");
    }
    List<Vector> support = new ArrayList<>();
    double[][] coefficients = vectors(total, classes - 1, kernel, support);
    return new LibsvmModel(
        type, kernel, labels, counts, support, coefficients, rho, probabilities(type, pairs));
  }

  private LibsvmKernel kernel() {
    LibsvmKernel.Type type = choice("kernel_type", LibsvmKernel.Type.values());
    double gamma = type.hasGamma() ? numbers("gamma", 1)[0] : 0;
    if (gamma < 0) {
      throw error(line("gamma"), "gamma is negative");
    }
    return new LibsvmKernel(
        type,
        type == LibsvmKernel.Type.POLYNOMIAL ? counts("degree", 1)[0] : 0,
        gamma,
        type.hasOffset() ? numbers("coef0", 1)[0] : 0);
  }

  private LibsvmModel.Probabilities probabilities(SvmType type, long pairs) {
    boolean any = header.containsKey("probA") && type != SvmType.ONE_CLASS;
    return new LibsvmModel.Probabilities(
        any ? numbers("probA", pairs) : new double[0],
        any && type.hasLabels() ? numbers("probB", pairs) : new double[0],
        header.containsKey("prob_density_marks")
            ? numbers("prob_density_marks", MARKS)
            : new double[0]);
  }

  /**
   * Adds the vectors to a list, and returns their coefficients. Memory grows only as lines arrive.
   */
  private double[][] vectors(int total, int width, LibsvmKernel kernel, List<Vector> support)
      throws IOException {
    List<double[]> byVector = new ArrayList<>();
    while (support.size() < total) {
      Line line = next();
      if (line.words.size() < width) {
        throw error(
            line, "a support vector needs " + Numbers.count(width, "coefficient", "coefficients"));
      }
      byVector.add(
          line.words.stream().limit(width).mapToDouble(word -> number(line, word)).toArray());
      Vector vector = vector(line, width);
      if (kernel.type() == LibsvmKernel.Type.PRECOMPUTED
          && !(vector.get(0) >= 1 && vector.get(0) == (int) vector.get(0))) {
        throw error(
            line, "a support vector of a precomputed kernel is 0:N, its row's number from 1");
      }
      support.add(vector);
    }
    Optional<Line> more = nextIfAny();
    if (more.isPresent()) {
      throw error(more.get(), "there are more support vectors than total_sv says");
    }
    double[][] coefficients = new double[width][];
    Arrays.setAll(coefficients, c -> byVector.stream().mapToDouble(own -> own[c]).toArray());
    return coefficients;
  }

  private Vector vector(Line line, int first) {
    int[] indices = new int[line.words.size() - first];
    double[] values = new double[indices.length];
    for (int k = 0; k < indices.length; k++) {
      String pair = line.words.get(first + k);
      int colon = pair.indexOf(':');
      if (colon < 0) {
        throw error(line, Text.quoted(pair) + " is not an index:value pair");
      }
      indices[k] = whole(line, pair.substring(0, colon));
      values[k] = number(line, pair.substring(colon + 1));
    }
    try {
      return Vector.sparse(indices, values);
    } catch (InputException e) {
      throw error(line, "an index is negative or given twice");
    }
  }

  private Line next() throws IOException {
    return nextIfAny()
        .orElseThrow(
            () -> new InputException(name + " is cut short. Copy it again, or train anew."));
  }

  private Optional<Line> nextIfAny() throws IOException {
    for (String text = lines.readLine(); text != null; text = lines.readLine()) {
      List<String> words = new ArrayList<>();
      for (StringTokenizer tokens = new StringTokenizer(text, " \t\uFEFF");
          tokens.hasMoreTokens(); ) {
        words.add(tokens.nextToken());
      }
      if (!words.isEmpty()) {
        return Optional.of(new Line(lines.getLineNumber(), words));
      }
    }
    return Optional.empty();
  }

  private Line line(String word) {
    Line line = header.get(word);
    if (line == null) {
      throw new InputException(
          name + " is damaged: it has no " + word + " line. Copy it again, or train anew.");
    }
    return line;
  }

  private List<String> values(String word, long count) {
    Line line = line(word);
    if (line.words.size() - 1 != count) {
      throw error(line, word + " needs " + Numbers.count(count, "value", "values"));
    }
    return line.words.subList(1, line.words.size());
  }

  private <E extends Enum<E>> E choice(String word, E[] constants) {
    String value = values(word, 1).get(0);
    return Arrays.stream(constants)
        .filter(constant -> constant.name().toLowerCase(Locale.ROOT).equals(value))
        .findFirst()
        .orElseThrow(() -> error(line(word), "LIBSVM has no " + word + " " + Text.quoted(value)));
  }

  private double[] numbers(String word, long count) {
    return values(word, count).stream().mapToDouble(value -> number(line(word), value)).toArray();
  }

  private int[] wholes(String word, long count) {
    return values(word, count).stream().mapToInt(value -> whole(line(word), value)).toArray();
  }

  private int[] counts(String word, long count) {
    int[] counts = wholes(word, count);
    if (Arrays.stream(counts).anyMatch(value -> value < 0)) {
      throw error(line(word), word + " is negative");
    }
    return counts;
  }

  private double number(Line line, String text) {
    double value = Decimals.parse(text);
    if (!Double.isFinite(value)) {
      throw error(line, Text.quoted(text) + " is not a finite number");
    }
    return value;
  }

  private int whole(Line line, String text) {
    double value = number(line, text);
    if (value != (int) value) {
      throw error(line, Text.quoted(text) + " is not a whole number of 32 bits");
    }
    return (int) value;
  }

  private InputException error(Line line, String cause) {
    return new InputException(
        name + ", line " + line.number + ": " + cause + ". Copy the model again, or train anew.");
  }
}
