package org.gramian.data.internal.cluster;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.gramian.Listener;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.encode.Tallies;
import org.gramian.data.internal.fit.Features;
import org.gramian.data.internal.fit.Recipe;
import org.gramian.data.internal.fit.SampleFitting;
import org.gramian.data.internal.store.ModelParts;
import org.gramian.data.internal.store.Pack;
import org.gramian.internal.fit.Advice;
import org.gramian.internal.fit.Calibrator;
import org.gramian.internal.fit.Fit;
import org.gramian.internal.fit.Fitted;
import org.gramian.internal.fit.WarmStart;
import org.gramian.internal.fit.WeightLearning;
import org.gramian.internal.option.Option;
import org.gramian.internal.option.Options;
import org.gramian.internal.run.Deadline;
import org.gramian.internal.run.Run;
import org.gramian.internal.run.Stage;
import org.gramian.internal.train.RidgeEngine;
import org.gramian.internal.train.Solved;
import org.gramian.internal.train.Tasks;
import org.gramian.kernel.Kernel;

/** Fits a model to rows that are in partitions, of which the driver has only a sample. */
public final class ClusterFit {
  private final SampleFitting sample;
  private final Features.Encoded encoded;
  private final Cluster cluster;
  private final Outline outline;
  private final Options options;
  private final int mostRounds;

  /** Asks for all of a partition's rows. */
  private record Gather() implements Cluster.Task<List<RowStore.Block>> {
    @Override
    public List<RowStore.Block> run(Partition partition) {
      RowStore store = partition.store();
      return IntStream.range(0, store.count())
          .mapToObj(block -> new RowStore.Block(store.outcomes(block), store.examples(block)))
          .toList();
    }
  }

  /**
   * Reads all the rows once to settle their preprocessing, if that learns from rows, and once to
   * encode them.
   *
   * @param inOrder the number of records, if they are in the order of their source
   * @param mostRounds for each machine of an exact fit
   */
  public ClusterFit(
      SampleFitting sample, Cluster.Tables tables, OptionalLong inOrder, int mostRounds) {
    this.sample = sample;
    this.encoded =
        sample.encoded(
            sample.watching().learnsFromRows()
                ? tables.tally(new Encoding(sample, sample.watching(), inOrder))
                : new Tallies());
    Encoding encoding = new Encoding(sample, encoded.preprocessing(), inOrder);
    this.cluster = tables.encode(encoding, encoded.kernel().inputCheck());
    this.outline = sample.naming(() -> new Outline(sample, encoding, cluster.census()));
    outline.warn(sample, encoding, cluster.census());
    this.options = outline.options();
    this.mostRounds = mostRounds;
  }

  /** Returns the number of classes, which is 1 without any. */
  int classes() {
    return outline.syllabus().factors().length;
  }

  public ModelParts model() {
    Fitted<Example> fitted = sample.naming(this::fit);
    boolean inSample = options.has(Option.APPROXIMATE);
    return sample.model(
        options,
        encoded,
        inSample
            ? fitted
            : new Fitted<>(
                fitted.expansion(),
                new int[0],
                fitted.solved(),
                fitted.factors(),
                fitted.scheme(),
                fitted.belief()),
        outline.output(fitted.scheme()));
  }

  private Fit<Example> over(List<Example> examples) {
    return new Fit<>(options, encoded.kernel().choice(), examples, outline.lesson(Share.WHOLE));
  }

  private Fitted<Example> fit() {
    Tasks tasks = over(List.of()).tasks();
    Recipe.checkThreshold(
        options,
        () -> over(List.of()).scheme().filter(scheme -> scheme.classes() == 2).isPresent());
    if (tasks.loss().squared() && !options.has(Option.APPROXIMATE)) {
      return ridge();
    }
    Advice.ofValidity(
        encoded.kernel().choice().parts().stream().reduce(Kernel::plus).orElseThrow(),
        options.resources().listener());
    try (Run run = new Run(options.resources())) {
      Listener first =
          options.get(Option.PROBABILITY)
              ? new Stage(run.listener(), 0, Fit.BEFORE_CALIBRATION, note -> true)
              : run.listener();
      return options.has(Option.APPROXIMATE)
          ? approximate(tasks, first, run)
          : exact(tasks, first, run);
    }
  }

  /** Every row is a support vector, so the driver holds them all, and the partitions multiply. */
  private Fitted<Example> ridge() {
    List<RowStore.Block> blocks = cluster.ask(new Gather()).stream().flatMap(List::stream).toList();
    List<Example> examples =
        blocks.stream()
            .flatMap(block -> new Pack(block.examples()).examples(fields()).stream())
            .toList();
    try (SpreadProducts products = new SpreadProducts(cluster, examples)) {
      Options spread =
          options.with(
              RidgeEngine.ELSEWHERE,
              kernel ->
                  (columns, values, rows) ->
                      products
                          .of(
                              List.of(
                                  new SpreadProducts.Product(
                                      kernel.toString(), columns, values, rows)))
                          .get(0));
      return new Fit<>(
              spread,
              encoded.kernel().choice(),
              examples,
              outline.lesson(
                  Outcomes.joined(blocks.stream().map(RowStore.Block::outcomes).toList())))
          .run();
    }
  }

  private int fields() {
    return encoded.preprocessing().fields().size();
  }

  private int rows() {
    return (int) Math.min(Integer.MAX_VALUE, cluster.census().rows());
  }

  private Fitted<Example> exact(Tasks tasks, Listener listener, Run run) {
    ExactRounds rounds = new ExactRounds(cluster, outline.syllabus(), fields(), mostRounds, run);
    Fit<Example> fit = over(rounds.support());
    List<Rounds.Assignment> machines = outline.assignments(Share.WHOLE);
    double tolerance = options.get(Option.TOLERANCE);
    Fitted<Example> plain;
    if (fit.kernel().learnsWeights()) {
      MixedRounds mixed = new MixedRounds(cluster, rounds, machines, fit.kernel().parts());
      plain = new WeightLearning<>(fit, rows(), mixed.mixture(), mixed, tasks, run).solve();
    } else {
      plain =
          fit.gather(
              rounds.solve(machines, fit.kernel().parts().get(0), List.of(), tolerance, listener),
              tasks,
              rows());
    }
    return finished(
        fit,
        tasks,
        plain,
        (folds, later) ->
            rounds.solve(folds, plain.expansion().kernel(), List.of(), tolerance, later));
  }

  private Fitted<Example> approximate(Tasks tasks, Listener listener, Run run) {
    ApproximateRounds rounds = new ApproximateRounds(cluster, outline, encoded, tasks.loss(), run);
    Fit<Example> fit = over(encoded.examples());
    List<Solved> solved =
        rounds.solve(
            outline.assignments(Share.WHOLE),
            WarmStart.over(rounds.landmarks(), fit.lesson(), sample.earlier(encoded)),
            listener);
    return finished(
        fit,
        tasks,
        fit.gather(solved, tasks, rows()),
        (folds, later) ->
            rounds.solve(
                folds,
                k -> Optional.of(solved.get(folds.get(k).share().machine()).machine()),
                later));
  }

  /** Gives advice, and adds any probabilities. Takes what solves the machines of inner folds. */
  private Fitted<Example> finished(
      Fit<Example> fit,
      Tasks tasks,
      Fitted<Example> plain,
      BiFunction<List<Rounds.Assignment>, Listener, List<Solved>> solver) {
    Listener listener = options.resources().listener();
    new Advice(fit, listener).ofMargin(tasks, plain.solved());
    Listener later = new Stage(listener, Fit.BEFORE_CALIBRATION, 1, note -> false);
    return !options.get(Option.PROBABILITY)
        ? plain
        : Calibrator.calibrated(
            fit,
            plain,
            Deadline.attempt(
                () ->
                    new SpreadCalibrator(cluster, outline, fit, tasks)
                        .sigmoids(plain, folds -> solver.apply(folds, later), listener)),
            listener);
  }
}
