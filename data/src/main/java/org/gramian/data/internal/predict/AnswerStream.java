package org.gramian.data.internal.predict;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import org.gramian.InputException;
import org.gramian.Listener;
import org.gramian.Message;
import org.gramian.Resources;
import org.gramian.data.Format;
import org.gramian.data.Role;
import org.gramian.data.internal.read.Batches;
import org.gramian.data.internal.read.Source;
import org.gramian.data.internal.schema.ColumnRef;
import org.gramian.data.internal.schema.Label;
import org.gramian.data.internal.schema.Target;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.table.Header;
import org.gramian.data.internal.table.Row;
import org.gramian.data.internal.table.Table;
import org.gramian.internal.setting.Remedies;
import org.gramian.internal.text.Numbers;
import org.gramian.internal.text.Text;

/** Answers the records of a source a batch at a time, so that its size does not matter. */
public final class AnswerStream implements Closeable {
  private static final int BATCH = 4096;

  /** In characters, nodes and edges: long sequences come in smaller batches. */
  private static final int BATCH_SIZE = 16 << 20;

  private final ModelParts model;
  private final Source source;
  private final Batches batches;
  private final Listener listener;
  private final Answering answering;
  private final Optional<ColumnRef> id;

  public AnswerStream(ModelParts model, Source source, Resources resources) throws IOException {
    this.model = model;
    this.source = source;
    this.listener = resources.listener();
    this.batches = new Batches(asInTraining(source, model), model.settings(), BATCH, BATCH_SIZE);
    try {
      checkColumns(model, source, header());
      this.answering = new Answering(model, header(), source.skipsBadRows(), resources);
      this.id =
          source
              .column(Role.ID)
              .or(() -> model.columns().id().flatMap(header()::spelling))
              .or(() -> header().own(Role.ID))
              .map(name -> ColumnRef.in(header(), name, "to take as the id"));
    } catch (InputException e) {
      batches.close();
      throw e;
    }
  }

  private static Source asInTraining(Source given, ModelParts model) {
    Source source =
        model.columns().unnamed() > 0
            ? given.positional()
            : given.header(given.header().orElse(true));
    if (model.preprocessing().takesMatrix() && source.format().isEmpty()) {
      source = source.format(Format.MATRIX);
    }
    String nodeAttribute = model.settings().get(Remedies.NODE_ATTRIBUTE.name());
    if (nodeAttribute != null && source.nodeAttribute().isEmpty()) {
      source = source.nodeAttribute(nodeAttribute);
    }
    if (source.nodeNumbers().isEmpty()) {
      source =
          source.nodeNumbers(
              List.of(
                  model.settings().getOrDefault(Remedies.NODE_NUMBERS.name(), "").split(",", -1)));
    }
    String edgeAttribute = model.settings().get(Remedies.EDGE_ATTRIBUTE.name());
    return edgeAttribute != null && source.edgeAttribute().isEmpty()
        ? source.edgeAttribute(edgeAttribute)
        : source;
  }

  public static void checkColumns(ModelParts model, Source source, Header header) {
    ModelParts.Columns trained = model.columns();
    int width = header.width();
    boolean lacksOnlyLast =
        width == trained.unnamed() - 1
            && trained.target().equals(String.valueOf(trained.unnamed()));
    if (trained.unnamed() > 0
        && header.shape() == Header.Shape.UNTITLED_TABLE
        && width != trained.unnamed()
        && !lacksOnlyLast) {
      throw new InputException(
          header.source()
              + " has "
              + Numbers.count(width, "column", "columns")
              + ", and the training data had "
              + trained.unnamed()
              + ". Without a header they go by position, so keep them all, with the target's empty if need be.");
    }
    model.preprocessing().in(header);
    for (String column : model.preprocessing().columns()) {
      if (source.roles().entrySet().stream()
          .anyMatch(
              role ->
                  role.getValue() == Role.IGNORED
                      && header.spelling(role.getKey()).equals(header.spelling(column)))) {
        throw new InputException(
            "the model reads column "
                + Text.quoted(column)
                + ", so it cannot be ignored. Train without it.");
      }
    }
  }

  public Header header() {
    return batches.header();
  }

  public Optional<ColumnRef> id() {
    return id;
  }

  public boolean ended() {
    return batches.ended();
  }

  /** Returns the next batch that has records, once its rows have passed a further check. */
  public Optional<Answering.Answered> next(Consumer<Row> check) throws IOException {
    while (!batches.ended()) {
      Table table = batches.next();
      Answering.Answered batch = answering.answer(table, check, batches.ended());
      if (table.records() > 0) {
        return Optional.of(batch);
      }
      if (table.recordNumber(0) == 1) {
        listener.note("Warning: " + header().source() + " has no rows, so nothing is predicted.");
      }
    }
    return Optional.empty();
  }

  void drain(Consumer<Row> check, BiConsumer<List<Row>, List<Answer>> action) throws IOException {
    for (Optional<Answering.Answered> batch = next(check); batch.isPresent(); batch = next(check)) {
      action.accept(batch.get().table().rows(), batch.get().ofRows());
    }
  }

  /** Returns the name of the target that the source itself names or has. */
  Optional<String> ownTarget() {
    return source.column(Role.TARGET).or(() -> header().own(Role.TARGET));
  }

  Target target(String name) {
    if (!header().hasVectors() && model.preprocessing().columns().contains(name)) {
      throw new InputException(
          Message.of(
              "the model learned from "
                  + Text.quoted(name)
                  + ", so scores against that column would flatter it. Train again, naming it with ",
              Remedies.TARGET,
              "."));
    }
    return Target.of(
        ColumnRef.in(
            header(),
            name,
            "to compare the predictions with (",
            Remedies.TARGET,
            ", ",
            Remedies.CLASS,
            ")"),
        model.classes());
  }

  /** Scores all the answers, without holding on to their rows. */
  public Scores scores() throws IOException {
    String name = ownTarget().orElse(model.columns().target());
    if (name.isEmpty()) {
      throw new InputException(
          Message.of(
              "the model was trained without a target. Name the column that marks the outliers (",
              Remedies.TARGET,
              ")."));
    }
    Target target = target(name);
    boolean classifies = model.learner().classifies();
    List<Label> labels = new ArrayList<>();
    DoubleStream.Builder numbers = DoubleStream.builder();
    List<Answer> all = new ArrayList<>();
    drain(
        row -> target.check(row, !classifies),
        (rows, answers) -> {
          if (classifies) {
            labels.addAll(target.labels(rows));
          } else {
            Arrays.stream(target.numbers(rows)).forEach(numbers);
          }
          all.addAll(answers);
        });
    if (all.isEmpty()) {
      throw new InputException(header().source() + " has no rows to score. Give it at least one.");
    }
    Scores scores =
        Scores.of(
            classifies
                ? Truth.of(model.learner(), model.positiveClass(), target.name(), labels, listener)
                : Truth.of(numbers.build().toArray()),
            all);
    List<String> unknown =
        scores.classes().stream().filter(label -> model.classes().exactly(label) < 0).toList();
    if (!unknown.isEmpty()) {
      listener.note(
          "Training did not see these classes, so their rows count as wrong: "
              + Text.listed(unknown)
              + ".");
    }
    return scores;
  }

  @Override
  public void close() throws IOException {
    batches.close();
  }
}
