package org.gramian.bench;

import java.io.IOException;
import java.nio.file.Path;
import org.gramian.pipeline.DataSource;
import org.gramian.pipeline.Dataset;

/** Reads one file in a cold JVM, and prints the time that took and the memory that it holds. */
public final class ReadingTimes {
  private ReadingTimes() {}

  public static void main(String[] args) throws IOException {
    long start = System.nanoTime();
    Dataset data = Dataset.read(DataSource.of(Path.of(args[0])));
    System.out.println("seconds: " + (System.nanoTime() - start) / 1e9);
    System.gc();
    System.out.println(
        "held: " + (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()));
    System.out.println("rows: " + data.rows());
  }
}
