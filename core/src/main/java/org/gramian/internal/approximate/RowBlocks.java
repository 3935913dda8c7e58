package org.gramian.internal.approximate;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.internal.solver.Problem;

/** The rows of a problem in blocks, of which each thread needs only one in memory. */
public interface RowBlocks<T> {
  int count();

  /** Returns a block's variables. The problem's sums are of no use. */
  Problem problem(int block);

  /** Takes some of what that problem has for its examples. */
  List<T> examples(int block, int[] positions);

  /** Cuts a problem over examples in memory into blocks. */
  static <T> RowBlocks<T> of(List<T> examples, Problem problem) {
    int size = Math.max(4 * Landmarks.BATCH, Math.min(4096, problem.size() / 16));
    return new RowBlocks<>() {
      @Override
      public int count() {
        return (problem.size() + size - 1) / size;
      }

      @Override
      public Problem problem(int block) {
        return problem.only(
            IntStream.range(block * size, Math.min(problem.size(), (block + 1) * size)).toArray());
      }

      @Override
      public List<T> examples(int block, int[] positions) {
        return Arrays.stream(positions).mapToObj(examples::get).toList();
      }
    };
  }
}
