package org.gramian.pipeline;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gramian.Graph;
import org.gramian.InputException;
import org.gramian.Resources;
import org.gramian.Tree;
import org.gramian.Vector;
import org.gramian.data.Format;
import org.gramian.data.Learner;
import org.gramian.data.Role;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Preprocessing;
import org.gramian.data.internal.io.AtomicFile;
import org.gramian.data.internal.io.Inputs;
import org.gramian.data.internal.io.Remarks;
import org.gramian.data.internal.libsvm.LibsvmImport;
import org.gramian.data.internal.libsvm.LibsvmModelReader;
import org.gramian.data.internal.read.Header;
import org.gramian.data.internal.read.Place;
import org.gramian.data.internal.read.Row;
import org.gramian.data.internal.report.ReportPage;
import org.gramian.data.internal.store.ModelFile;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Column;
import org.gramian.data.internal.table.Label;
import org.gramian.internal.machine.Expansion;
import org.gramian.internal.machine.Plane;
import org.gramian.internal.text.Text;
import org.gramian.model.FitReport;
import org.gramian.model.Hyperplane;
import org.jspecify.annotations.Nullable;

/**
 * A trained machine with its preprocessing, as {@code gramian train} saves it. It is immutable and
 * may serve any number of threads. A row's prediction has the same bits however it is asked for.
 */
public final class Model {
  private static final Place GIVEN = new Place("the row", 0);

  private final ModelParts parts;
  private final Header ownColumns;
  private final Preprocessing.Encoder ownEncoder;

  Model(ModelParts parts) {
    this.parts = parts;
    Format format = parts.preprocessing().takesVectors() ? Format.LIBSVM : Format.CSV;
    this.ownColumns =
        new Header(GIVEN.source(), format, parts.preprocessing().columns(), Optional.empty());
    this.ownEncoder = parts.preprocessing().in(ownColumns);
  }

  /**
   * Reads a model file, of Gramian or of LIBSVM.
   *
   * @throws InputException if it is absent, damaged or from a newer Gramian
   */
  public static Model load(Path file) throws IOException {
    try (InputStream in = Inputs.open(file)) {
      return load(in, file.toString());
    }
  }

  /** Reads a model from a stream, to its end. The name is for messages. */
  public static Model load(InputStream in, String name) throws IOException {
    InputStream bytes = Inputs.unpacked(in, name);
    return new Model(
        LibsvmModelReader.isNextIn(bytes)
            ? LibsvmImport.of(LibsvmModelReader.read(bytes, name), name)
            : ModelFile.read(bytes, name));
  }

  /** Replaces a file with this model, all at once. The same converged fit gives the same bytes. */
  public void save(Path file) throws IOException {
    AtomicFile.write(file, this::save);
  }

  /** Writes the same bytes to a stream, and leaves it open. */
  public void save(OutputStream out) throws IOException {
    ModelFile.write(parts, out);
  }

  /** Returns the model in the formats of other tools. */
  public Export export() {
    return new Export(parts);
  }

  /**
   * Predicts one row, given as values by column name: numbers, text, a {@link Vector}, a {@link
   * Tree}, a {@link Graph}, or null for a missing one.
   *
   * @throws InputException if a column that the model reads is not in the map
   */
  public Prediction predict(Map<String, ? extends @Nullable Object> row) {
    if (parts.preprocessing().takesVectors()) {
      throw new InputException("this model was trained on LIBSVM vectors. Give it a Vector.");
    }
    List<Object> cells = new ArrayList<>();
    for (String column : ownColumns.names()) {
      if (!row.containsKey(column)) {
        throw new InputException(
            "the row has no column "
                + Text.quoted(column)
                + ". Add it, with null if it is missing.");
      }
      Object value = row.get(column);
      cells.add(
          value == null
              ? ""
              : value instanceof Tree || value instanceof Graph || value instanceof Vector
                  ? value
                  : value.toString());
    }
    return predict(new Row(GIVEN, cells));
  }

  /** Predicts one row for a model that was trained on a LIBSVM file, with that file's indices. */
  public Prediction predict(Vector features) {
    if (!parts.preprocessing().takesVectors()) {
      throw new InputException("this model was trained on a table. Give it values by column name.");
    }
    return predict(new Row(GIVEN, List.of("", features)));
  }

  private Prediction predict(Row row) {
    return answer(parts.expansion().values(ownEncoder.encode(row, new Remarks())), row);
  }

  List<Prediction> predict(Header header, List<Row> rows, Resources resources, Remarks remarks) {
    List<Example> examples =
        parts.preprocessing().in(header).encode(rows, resources.threads(), remarks);
    examples.forEach(example -> parts.inputCheck().check(example, remarks));
    return parts
        .expansion()
        .map(examples, resources, (values, row) -> answer(values, rows.get(row)));
  }

  Prediction answer(double[] values, Row row) {
    if (parts.output() instanceof ModelParts.Quantity quantity) {
      values[0] = quantity.scale().invert(values[0]);
    }
    if (!Expansion.areFinite(values)) {
      throw row.error(Expansion.TOO_LARGE);
    }
    return parts.output() instanceof ModelParts.Classes classes
        ? new Prediction(classes.scheme().classify(classes.labels(), values))
        : new Prediction(values[0]);
  }

  /**
   * Predicts rows that are already in memory, in their order. Each row gets a prediction, so one
   * with an unusable value is an error even under {@link DataSource#skipBadRows}. To leave such
   * rows out, use {@link #predict(DataSource, Resources)}.
   */
  public List<Prediction> predict(Dataset data, Resources resources) {
    Remarks remarks = new Remarks();
    List<Prediction> predictions =
        predict(data.table().header(), data.table().rows(), resources, remarks);
    remarks.report(resources.listener());
    return predictions;
  }

  /** Opens a source for prediction. Its columns are matched by name, in any order. */
  public PredictionStream predict(DataSource source, Resources resources) throws IOException {
    return new PredictionStream(this, source.settings(), resources);
  }

  /**
   * Scores the predictions for a source against its target, by default the column that training
   * had.
   */
  public Evaluation evaluate(DataSource source, Resources resources) throws IOException {
    try (PredictionStream stream = predict(source, resources)) {
      Header header = stream.header();
      String target =
          PredictionStream.named(source.settings(), Role.TARGET)
              .or(header::ownTarget)
              .orElse(target());
      if (target.isEmpty()) {
        throw new InputException(
            "the model was trained without a target. Name the column that marks usual rows with 1 and outliers with -1 (--target).");
      }
      Evaluation.Tally tally =
          new Evaluation.Tally(
              Column.in(header, target, "to compare the predictions with (--target, --class)"),
              !classes().isEmpty());
      if (!stream.drainInto(tally)) {
        throw new InputException(header.source() + " has no rows to score. Give it at least one.");
      }
      Evaluation evaluation = tally.evaluation();
      List<String> unknown = new ArrayList<>(evaluation.classes());
      unknown.removeAll(new HashSet<>(classes()));
      if (!unknown.isEmpty()) {
        resources
            .listener()
            .note(
                "Training did not see these classes, so their rows count as wrong: "
                    + Text.listed(unknown)
                    + ".");
      }
      return evaluation;
    }
  }

  /** Returns the way to what the model has learned, and to the reasons for its predictions. */
  public Explanation explain() {
    return new Explanation(this);
  }

  /** Writes one HTML page on the model and its predictions for a source that has targets. */
  public void writeReport(DataSource source, Resources resources, OutputStream out)
      throws IOException {
    out.write(
        ReportPage.html(
                new Reporting(this, Scored.read(this, source, resources), resources).findings())
            .getBytes(StandardCharsets.UTF_8));
  }

  /** Returns the signs of a poor fit that the model shows by itself. */
  public List<String> warnings() {
    return FitWarnings.of(parts);
  }

  /** Returns the kind of machine. */
  public Learner learner() {
    return parts.learner();
  }

  /** Returns the kernel in the kernel language, with every parameter as it was fitted. */
  public String kernel() {
    return parts.kernel();
  }

  /** Returns the other options that made the model, by the names of their flags. */
  public Map<String, String> settings() {
    return parts.settings();
  }

  /** Returns the name of the target, which is empty if a one-class model had none. */
  public String target() {
    return parts.columns().target();
  }

  /** Returns the columns that a row must have. */
  public List<String> columns() {
    return ownColumns.names();
  }

  /**
   * Says whether it was trained on a LIBSVM file, and so predicts a {@link Vector} rather than
   * columns.
   */
  public boolean takesVectors() {
    return parts.preprocessing().takesVectors();
  }

  /** Says whether its predictions have probabilities. */
  public boolean calibrated() {
    return parts.output() instanceof ModelParts.Classes classes
        && classes.scheme().calibration().isPresent();
  }

  /** Returns the classes, sorted unless they are from a LIBSVM file; for regression, none. */
  public List<String> classes() {
    return parts.output() instanceof ModelParts.Classes classes
        ? classes.labels().stream().map(Label::toString).toList()
        : List.of();
  }

  /** Returns the class that a score above zero stands for, if there are just two. */
  public Optional<String> positiveClass() {
    return parts.output() instanceof ModelParts.Classes classes && classes.labels().size() == 2
        ? Optional.of(classes.labels().get(classes.scheme().positive()).toString())
        : Optional.empty();
  }

  /**
   * Returns each machine as w · Φ(x) + b, as {@link org.gramian.model.KernelMachine#hyperplanes}
   * does. The features are those of the preprocessed columns; a regression's result is in the
   * target's own units.
   */
  public List<Hyperplane> hyperplanes() {
    List<Hyperplane> planes = Plane.of(parts.expansion());
    if (parts.output() instanceof ModelParts.Quantity quantity) {
      Map<String, Double> weights = new LinkedHashMap<>(planes.get(0).weights());
      weights.replaceAll((name, weight) -> weight * quantity.scale().unit());
      return List.of(
          new Plane(
              Collections.unmodifiableMap(weights), quantity.scale().invert(planes.get(0).bias())));
    }
    return planes;
  }

  /** Returns the number of support vectors. */
  public int supportVectors() {
    return parts.expansion().support().size();
  }

  /**
   * Returns how the fit ended. For regression its numbers are in the units of the scaled target. A
   * LIBSVM file does not say, and then has no rows and no gap.
   */
  public FitReport report() {
    return parts.expansion().report();
  }

  ModelParts parts() {
    return parts;
  }
}
