package org.gramian.internal.approximate;

import com.carrotsearch.hppc.BitMixer;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gramian.internal.arithmetic.Dense;
import org.gramian.internal.fold.Fold;
import org.gramian.internal.run.Interrupts;
import org.gramian.internal.run.Workers;
import org.gramian.internal.solver.Problem;
import org.jspecify.annotations.Nullable;

/**
 * Passes over blocks of rows. Their kernel values are computed anew each time, and only the rows of
 * a narrow focus are kept.
 */
public final class RowPasses<T> implements Passes<T> {
  /**
   * The blocks are summed in up to this many parts whatever the threads, so that the rounding is
   * the same.
   */
  private static final int PARTS = 64;

  private final Landmarks<T> landmarks;
  private final RowBlocks<T> blocks;
  private final long seed;
  private final Workers workers;
  private final AtomicReferenceArray<Chosen> focused;
  private Focus focus = Focus.ALL;

  /** Takes a seed that differs from those of the problem's other rows. */
  public RowPasses(Landmarks<T> landmarks, RowBlocks<T> blocks, long seed, Workers workers) {
    this.landmarks = landmarks;
    this.blocks = blocks;
    this.seed = seed;
    this.workers = workers;
    this.focused = new AtomicReferenceArray<>(blocks.count());
  }

  @Override
  public Totals totals(Focus wanted, Probe probe) {
    turnTo(wanted);
    return inParts(
            probe,
            (block, part) -> {
              Chosen rows = rows(block);
              Problem problem = rows.problem;
              Totals totals = part.totals;
              part.read(
                  rows.examples(),
                  problem,
                  (row, residual, change) -> {
                    double beta = probe.loss().slope(problem, row, residual);
                    totals.count(problem, row, probe.loss(), residual, beta);
                    totals.curvedRows += probe.loss().curve(problem, row, residual);
                    totals.spread.add(problem, row, residual);
                    for (int k = 0; change != 0 && k < Probe.FRACTIONS.length; k++) {
                      totals.derivatives[k] -=
                          change
                              * probe
                                  .loss()
                                  .slope(
                                      problem, row, residual + (1 - Probe.FRACTIONS[k]) * change);
                    }
                    return beta;
                  });
            })
        .stream()
        .map(part -> part.totals)
        .reduce(new Totals(landmarks.size()), Totals::add);
  }

  @Override
  public Rest rest(Focus.Near wanted) {
    focus = Focus.ALL;
    List<Part> parts =
        inParts(
            wanted.machine(),
            (block, part) -> {
              Problem problem = blocks.problem(block);
              IntStream.Builder near = IntStream.builder();
              List<T> examples = new Chosen(block, problem).examples();
              part.read(
                  examples,
                  problem,
                  (row, residual, change) -> {
                    part.loss += problem.hinge(row, residual);
                    double beyond = Math.abs(residual) - problem.epsilon();
                    if (Math.abs(beyond) < wanted.distance()) {
                      near.add(row);
                      return 0;
                    }
                    double beta =
                        beyond <= 0
                            ? 0
                            : residual > 0 ? problem.upper()[row] : problem.lower()[row];
                    part.totals.count(problem, row, Loss.HINGE, residual, beta);
                    return beta;
                  });
              int[] chosen = near.build().toArray();
              focused.set(
                  block,
                  new Chosen(block, problem.only(chosen)).knowing(Fold.select(examples, chosen)));
            });
    focus = wanted;
    return parts.stream()
        .map(part -> new Rest(part.totals, part.loss))
        .reduce(new Rest(new Totals(landmarks.size()), 0), Rest::add);
  }

  @Override
  public List<Curved<T>> curved(Focus wanted, Probe probe, double rate) {
    turnTo(wanted);
    return inParts(
            probe,
            (block, part) -> {
              Chosen rows = rows(block);
              Problem all = rows.problem;
              double[] draws = new SplittableRandom(~seed(block)).doubles(all.size()).toArray();
              int[] candidates =
                  IntStream.range(0, draws.length).filter(row -> draws[row] < rate).toArray();
              Problem problem = all.only(candidates);
              double[] weights = new double[candidates.length];
              List<T> examples =
                  focus.equals(Focus.ALL)
                      ? new Chosen(block, problem).examples()
                      : Fold.select(rows.examples(), candidates);
              part.read(
                  examples,
                  problem,
                  (row, residual, change) -> {
                    double curve = probe.loss().curve(problem, row, residual);
                    double chance = Math.min(1, rate * curve);
                    weights[row] =
                        draws[candidates[row]] < chance
                            ? probe.loss().stiffness(problem, row) * curve / chance
                            : 0;
                    return 0;
                  });
              IntStream.range(0, weights.length)
                  .filter(row -> weights[row] > 0)
                  .forEach(
                      row ->
                          part.curved.add(
                              new Curved<>(examples.get(row), problem.side(row), weights[row])));
            })
        .stream()
        .flatMap(part -> part.curved.stream())
        .toList();
  }

  private long seed(int block) {
    return BitMixer.mix64((seed << Integer.SIZE) + block);
  }

  private Chosen rows(int block) {
    return focus.equals(Focus.ALL) ? new Chosen(block, blocks.problem(block)) : focused.get(block);
  }

  /** Some variables of a block. */
  private final class Chosen {
    final Problem problem;
    private final int block;
    private @Nullable SoftReference<List<T>> known;

    Chosen(int block, Problem problem) {
      this.block = block;
      this.problem = problem;
    }

    Chosen knowing(List<T> examples) {
      known = new SoftReference<>(examples);
      return this;
    }

    /** Those of a focus are asked for in many passes, and stay for as long as the heap has room. */
    List<T> examples() {
      List<T> examples = known == null ? null : known.get();
      examples =
          examples != null
              ? examples
              : problem.size() == 0 ? List.of() : blocks.examples(block, problem.examples());
      if (!focus.equals(Focus.ALL)) {
        known = new SoftReference<>(examples);
      }
      return examples;
    }
  }

  private void turnTo(Focus wanted) {
    if (wanted instanceof Focus.Near near) {
      if (!(focus instanceof Focus.Near known && known.number() == near.number())) {
        rest(near);
      }
    } else if (wanted instanceof Focus.Sample sample && !sample.equals(focus)) {
      focus = Focus.ALL;
      workers.forEach(
          sample.equals(Focus.ALL) ? 0 : blocks.count(),
          block -> {
            Interrupts.check();
            Problem all = blocks.problem(block);
            double[] draws = new SplittableRandom(seed(block)).doubles(all.size()).toArray();
            focused.set(
                block,
                new Chosen(
                    block,
                    all.only(
                            IntStream.range(0, draws.length)
                                .filter(row -> draws[row] < sample.share())
                                .toArray())
                        .withBoundsTimes(1 / sample.share())));
          });
      focus = sample;
    }
  }

  private List<Part> inParts(Probe probe, BiConsumer<Integer, Part> job) {
    int size = Math.max(1, (blocks.count() + PARTS - 1) / PARTS);
    List<Part> parts =
        Stream.generate(() -> new Part(probe)).limit((blocks.count() + size - 1) / size).toList();
    workers.forEachRange(
        blocks.count(),
        size,
        (from, to) -> {
          Part part = parts.get(from / size);
          IntStream.range(from, to).forEach(block -> job.accept(block, part));
          part.putTilesAway();
        });
    return parts;
  }

  /** Hears a row's residual and how the step changed its value, and returns its β. */
  @FunctionalInterface
  private interface Reader {
    double read(int row, double residual, double change);
  }

  /** What one thread gathers from some blocks. */
  private final class Part {
    final Totals totals = new Totals(landmarks.size());
    final List<Curved<T>> curved = new ArrayList<>();
    double loss;
    private final Probe probe;
    private final boolean moved;
    private final Map<Boolean, Landmarks<T>.Tile<?, ?>> tiles = new TreeMap<>();

    Part(Probe probe) {
      this.probe = probe;
      this.moved = Dense.largest(probe.step()) > 0;
    }

    void read(List<T> examples, Problem problem, Reader reader) {
      double[] betas = new double[Landmarks.BATCH];
      for (int first = 0; first < problem.size(); first += Landmarks.BATCH) {
        List<T> batch = examples.subList(first, Math.min(problem.size(), first + Landmarks.BATCH));
        Landmarks<T>.Tile<?, ?> tile = filled(batch, probe.inFloat());
        for (int r = 0; r < batch.size(); r++) {
          int bias = landmarks.size() + problem.side(first + r);
          betas[r] =
              reader.read(
                  first + r,
                  problem.targets()[first + r] - tile.dot(r, 0) - probe.machine()[bias],
                  moved ? tile.dot(r, 1) + probe.step()[bias] : 0);
        }
        tile.addRows(betas, batch.size());
      }
    }

    private Landmarks<T>.Tile<?, ?> filled(List<T> batch, boolean inFloat) {
      Landmarks<T>.Tile<?, ?> tile =
          tiles.computeIfAbsent(inFloat, own -> landmarks.tile(own, probe.machine(), probe.step()));
      return tile.fill(batch) ? tile : filled(batch, false);
    }

    void putTilesAway() {
      tiles.values().forEach(tile -> tile.addSumsTo(totals.pulls));
      tiles.clear();
    }
  }
}
