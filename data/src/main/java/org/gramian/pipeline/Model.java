package org.gramian.pipeline;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.gramian.Graph;
import org.gramian.InputException;
import org.gramian.Resources;
import org.gramian.Tree;
import org.gramian.Vector;
import org.gramian.data.Learner;
import org.gramian.data.Threshold;
import org.gramian.data.internal.fit.FitWarnings;
import org.gramian.data.internal.io.Inputs;
import org.gramian.data.internal.libsvm.LibsvmImport;
import org.gramian.data.internal.libsvm.LibsvmModelReader;
import org.gramian.data.internal.output.Output;
import org.gramian.data.internal.predict.AnswerStream;
import org.gramian.data.internal.predict.Answering;
import org.gramian.data.internal.predict.ScoredRows;
import org.gramian.data.internal.read.MemoryData;
import org.gramian.data.internal.read.Source;
import org.gramian.data.internal.report.Gathering;
import org.gramian.data.internal.report.ReportPage;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.store.ModelFile;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Place;
import org.gramian.data.internal.table.Table;
import org.gramian.internal.learner.LearnerType;
import org.gramian.internal.machine.Plane;
import org.gramian.internal.run.Lazy;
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
  private final Lazy<Answering> own;

  Model(ModelParts parts) {
    this.parts = parts;
    this.ownColumns =
        parts.preprocessing().takesVectors()
            ? Header.ofVectors(GIVEN.source(), Header.Shape.VECTORS)
            : Header.ofTable(GIVEN.source(), parts.preprocessing().columns());
    this.own = new Lazy<>(() -> new Answering(parts, ownColumns, false, Resources.defaults()));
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

  /**
   * Writes a file all at once. The same converged fit gives the same bytes.
   *
   * @throws InputException if the file exists and holds anything but a model
   */
  public void save(Path file) throws IOException {
    Output.MODEL.write(file, this::save);
  }

  /** Writes the same bytes to a stream, and leaves it open. */
  public void save(OutputStream out) throws IOException {
    ModelFile.write(parts, out);
  }

  /**
   * Returns the same model with a cut between its two classes.
   *
   * @throws InputException if it has not two, or the threshold does not suit it
   */
  public Model withThreshold(Threshold threshold) {
    return new Model(parts.with(threshold));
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
      cells.add(MemoryData.cellOf(row.get(column)));
    }
    return predictCells(cells);
  }

  /**
   * Predicts one row for a model that was trained on a LIBSVM file, with that file's indices.
   *
   * @throws InputException if they are shifted by one
   */
  public Prediction predict(Vector features) {
    if (!parts.preprocessing().takesVectors()) {
      throw new InputException("this model was trained on a table. Give it values by column name.");
    }
    return predictCells(List.of("", features));
  }

  private Prediction predictCells(List<Object> cells) {
    return new Prediction(own.get().answerOne(Table.of(ownColumns, GIVEN, cells)));
  }

  /**
   * Predicts each record of data in memory, in order.
   *
   * @throws InputException if a whole column cannot be what the model expects
   */
  public List<Prediction> predict(Dataset data, Resources resources) {
    Header header = data.table().header();
    Source source = data.contents().source();
    AnswerStream.checkColumns(parts, source, header);
    return new Answering(parts, header, source.skipsBadRows(), resources)
        .answer(data.table(), row -> {}, true).answers().stream().map(Prediction::new).toList();
  }

  /** Opens a source for prediction. Its columns are matched by name, in any order. */
  public PredictionStream predict(DataSource source, Resources resources) throws IOException {
    return new PredictionStream(new AnswerStream(parts, source.settings(), resources));
  }

  /**
   * Scores the predictions for a source against its target, by default the column that training
   * had.
   */
  public Evaluation evaluate(DataSource source, Resources resources) throws IOException {
    try (AnswerStream answers = new AnswerStream(parts, source.settings(), resources)) {
      return new Evaluation(answers.scores());
    }
  }

  /** Returns the way to what the model has learned, and to the reasons for its predictions. */
  public Explanation explain() {
    return new Explanation(this);
  }

  /**
   * Returns the weights of words and the scores of variants.
   *
   * @throws InputException unless it is a model of DNA alone, with one score
   */
  public Variants variants(Resources resources) {
    return new Variants(parts(), resources);
  }

  /** Writes one HTML page on the model and its predictions for a source that has targets. */
  public void writeReport(DataSource source, Resources resources, OutputStream out)
      throws IOException {
    out.write(
        ReportPage.html(
                new Gathering(
                        parts, ScoredRows.read(parts, source.settings(), resources), resources)
                    .findings())
            .getBytes(StandardCharsets.UTF_8));
  }

  /** Returns the signs of a poor fit that the model shows by itself. */
  public List<String> warnings() {
    return FitWarnings.of(parts);
  }

  /** Returns the kind of machine. */
  public Learner learner() {
    return kindOf(parts.learner());
  }

  /** A learner without a constant of its own counts as the usual one for its target. */
  static Learner kindOf(LearnerType learner) {
    return Arrays.stream(Learner.values())
        .filter(kind -> Text.word(kind).equals(learner.name()))
        .findFirst()
        .orElse(learner.classifies() ? Learner.SVC : Learner.SVR);
  }

  /** Returns the learner's name, as {@link Trainer#set} takes it. */
  public String learnerName() {
    return parts.learner().name();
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
    return parts.preprocessing().columns();
  }

  /**
   * Says whether it was trained on a LIBSVM file, and so predicts a {@link Vector} rather than
   * columns.
   */
  public boolean takesVectors() {
    return parts.preprocessing().takesVectors();
  }

  /**
   * Returns the index from which its vectors count: 0 if any of training had that, and otherwise 1.
   */
  public int firstIndex() {
    return parts.expectations().vectors().stream().anyMatch(own -> own.lowest() == 0) ? 0 : 1;
  }

  /**
   * Returns the number of columns, with the target, if it was trained on a table without a header.
   */
  public OptionalInt width() {
    return parts.columns().unnamed() > 0
        ? OptionalInt.of(parts.columns().unnamed())
        : OptionalInt.empty();
  }

  /** Says whether its predictions have probabilities. */
  public boolean calibrated() {
    return parts.output() instanceof ModelParts.Classes classes
        && classes.scheme().calibration().isPresent();
  }

  /**
   * Says whether its predictions have a {@link Prediction#sd}, as those of a Gaussian process do.
   */
  public boolean hasSd() {
    return parts.uncertainty().posterior().isPresent();
  }

  /** Returns that of a Gaussian process's training rows, for the scaled target. */
  public OptionalDouble logMarginalLikelihood() {
    return parts.uncertainty().posterior().stream()
        .mapToDouble(own -> own.belief().logLikelihood())
        .findFirst();
  }

  /**
   * Returns what a Gaussian process added to its matrix's diagonal beyond the noise, which is zero
   * unless that was singular.
   */
  public OptionalDouble jitter() {
    return parts.uncertainty().posterior().stream()
        .mapToDouble(own -> own.belief().jitter())
        .findFirst();
  }

  /** Returns the share of the targets that its intervals or sets are to hold, if it has any. */
  public OptionalDouble coverage() {
    return parts.uncertainty().coverage().stream()
        .mapToDouble(own -> own.parts().level())
        .findFirst();
  }

  /** Returns the classes, sorted unless they are from a LIBSVM file; for regression, none. */
  public List<String> classes() {
    return parts.classes().stream().map(Label::toString).toList();
  }

  /** Returns the class that a score above zero stands for, if there are just two. */
  public Optional<String> positiveClass() {
    return parts.positiveClass();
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
