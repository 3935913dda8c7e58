package org.gramian.internal.arithmetic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.ThreadMXBean;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeepCallerTest {
  @ParameterizedTest
  @ValueSource(strings = {"gaussian", "search"})
  void simdLoopsAllocateNothingDeepInAProgramWithoutTheLaunchersOptions(String loop)
      throws Exception {
    assumeTrue(Backend.hasSimd(), "This processor has no SIMD back end.");
    Process program =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xbatch",
                "--add-modules=jdk.incubator.vector",
                "-cp",
                Path.of("target", "classes")
                    + File.pathSeparator
                    + Path.of("target", "test-classes"),
                Program.class.getName(),
                loop)
            .redirectErrorStream(true)
            .start();
    assertThat(new String(program.getInputStream().readAllBytes(), UTF_8))
        .contains("allocated 0 bytes");
  }

  /** Calls a loop through as many methods as a solver does. */
  static final class Program {
    private static final int WIDTH = Arithmetic.PADDING;

    private final Arithmetic<float[]> floats = Backends.warmUp().floats();
    private final PairSearch<float[]> search = floats.pairSearch();
    private final float[][] tile = floats.rows(2, WIDTH);
    private final Runnable loop;

    Program(String name) {
      loop =
          name.equals("gaussian")
              ? () -> floats.gaussian(tile[0], 1, tile[1], 1, WIDTH)
              : () -> search.findFaller(tile[1], tile[1], 2, 1, tile[1], tile[1], 1, 1, WIDTH);
    }

    public static void main(String[] args) {
      Program program = new Program(args[0]);
      ThreadMXBean meter = (ThreadMXBean) ManagementFactory.getThreadMXBean();
      for (int turn = 0; turn < 20_000; turn++) {
        program.first();
      }
      long before = meter.getCurrentThreadAllocatedBytes();
      program.first();
      long allocated = meter.getCurrentThreadAllocatedBytes() - before;
      System.out.println("allocated " + allocated + " bytes");
    }

    private void first() {
      second();
    }

    private void second() {
      third();
    }

    private void third() {
      fourth();
    }

    private void fourth() {
      fifth();
    }

    private void fifth() {
      sixth();
    }

    private void sixth() {
      seventh();
    }

    private void seventh() {
      eighth();
    }

    private void eighth() {
      loop.run();
    }
  }
}
