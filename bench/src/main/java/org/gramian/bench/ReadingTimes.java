package org.gramian.bench;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;

/** Reads one file in a cold JVM, and prints the time that took and the memory that it holds. */
public final class ReadingTimes {
  private ReadingTimes() {}

  public static void main(String[] args) throws IOException {
    // Two rows load the classes, as the peers' imports are not timed either.
    String twoRows = args[0].endsWith(".csv") ? "x,y\n0.5,1\n1.5,0" : "1 1:0.5\n0 1:1.5";
    Dataset.read(
        DataSource.of(
            new ByteArrayInputStream(twoRows.getBytes(StandardCharsets.US_ASCII)), args[0]));
    long start = System.nanoTime();
    Dataset data = Dataset.read(DataSource.of(Path.of(args[0])));
    System.out.println("seconds: " + (System.nanoTime() - start) / 1e9);
    System.gc();
    System.out.println(
        "held: " + (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()));
    System.out.println("rows: " + data.rows());
  }
}
