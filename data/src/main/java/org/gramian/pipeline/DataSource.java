package org.gramian.pipeline;

import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gramian.Vector;
import org.gramian.data.ColumnType;
import org.gramian.data.Format;
import org.gramian.data.Role;
import org.gramian.data.internal.read.Dialect;
import org.gramian.data.internal.read.MemoryData;
import org.gramian.data.internal.read.Source;

/**
 * Where data is and how to read it. Whatever is not set is found from the file. It is immutable,
 * and reads nothing by itself.
 */
public final class DataSource {
  private final Source settings;

  private DataSource(Source settings) {
    this.settings = settings;
  }

  /**
   * Returns the source of a file, of the folder of a TU data set, or of a folder that Spark wrote.
   */
  public static DataSource of(Path file) {
    return new DataSource(Source.of(file));
  }

  /** Returns a source that can be read once, and is closed then. The name is for messages. */
  public static DataSource of(InputStream stream, String name) {
    return new DataSource(Source.of(stream, name));
  }

  /** Returns the rows of all the files, with their classes in a target column named "class". */
  public static DataSource ofClasses(Map<String, Path> fileOfEachClass) {
    return new DataSource(Source.ofClasses(fileOfEachClass));
  }

  /**
   * Returns the source of a table with an array or a list for each column. A value is a number, a
   * text, a {@link Vector}, a {@link org.gramian.Tree}, a {@link org.gramian.Graph}, or null or NaN
   * for a missing one; any other is read as its text would be in a file.
   */
  public static DataSource ofColumns(Map<String, ?> columns) {
    return new DataSource(Source.of(MemoryData.ofColumns(columns)));
  }

  /**
   * Returns the source of a table with such values by name for each row. An absent one is missing.
   */
  public static DataSource ofMaps(List<? extends Map<String, ?>> rows) {
    return new DataSource(Source.of(MemoryData.ofMaps(rows)));
  }

  /**
   * Returns the source of a table with a column for each component of some records of one class.
   */
  public static DataSource ofRecords(List<? extends Record> rows) {
    return new DataSource(Source.of(MemoryData.ofRecords(rows)));
  }

  /** Returns the source of a table without a header, whose columns are named 1, 2 and so on. */
  public static DataSource ofArrays(double[][] rows) {
    return new DataSource(Source.of(MemoryData.ofArrays(rows, Optional.empty())));
  }

  /** Returns the same with a last column of targets. */
  public static DataSource ofArrays(double[][] rows, List<?> targets) {
    return new DataSource(Source.of(MemoryData.ofArrays(rows, Optional.of(targets))));
  }

  /** Returns the same for targets that are numbers. */
  public static DataSource ofArrays(double[][] rows, double[] targets) {
    return new DataSource(Source.of(MemoryData.ofArrays(rows, Optional.of(targets))));
  }

  /** Returns a source like a LIBSVM file without labels. */
  public static DataSource ofVectors(List<Vector> rows) {
    return new DataSource(Source.of(MemoryData.ofVectors(rows, Optional.empty())));
  }

  /** Returns a source like a LIBSVM file. */
  public static DataSource ofVectors(List<Vector> rows, List<?> targets) {
    return new DataSource(Source.of(MemoryData.ofVectors(rows, Optional.of(targets))));
  }

  /** Returns the same for targets that are numbers. */
  public static DataSource ofVectors(List<Vector> rows, double[] targets) {
    return new DataSource(Source.of(MemoryData.ofVectors(rows, Optional.of(targets))));
  }

  /** Names the column to predict, which in a table is by default the last. */
  public DataSource target(String column) {
    return role(column, Role.TARGET);
  }

  /** Names the column that identifies each row in predictions and explanations. */
  public DataSource id(String column) {
    return role(column, Role.ID);
  }

  /** Names the column with each row's factor on C. */
  public DataSource weight(String column) {
    return role(column, Role.WEIGHT);
  }

  /** Names a column whose equal values keep rows in the same fold. */
  public DataSource group(String column) {
    return role(column, Role.GROUP);
  }

  /** Gives each row of data in memory its factor on C. */
  public DataSource weights(double[] ofRows) {
    return new DataSource(settings.supplying(Role.WEIGHT, ofRows));
  }

  /** Gives each row of data in memory a value. Rows with equal ones share a fold. */
  public DataSource groups(List<?> ofRows) {
    return new DataSource(settings.supplying(Role.GROUP, ofRows));
  }

  /** Leaves a column out, beside any that were left out before. */
  public DataSource ignore(String column) {
    return role(column, Role.IGNORED);
  }

  private DataSource role(String column, Role role) {
    return new DataSource(settings.role(column, role));
  }

  /** Overrides the type that a column's values suggest. */
  public DataSource type(String column, ColumnType type) {
    return new DataSource(settings.type(column, type));
  }

  /** Overrides the format that the name and the content suggest. */
  public DataSource format(Format format) {
    return new DataSource(settings.format(format));
  }

  /** Reads a kernel matrix, whose rows' labels are in this file, one on each line. */
  public DataSource labels(Path file) {
    return new DataSource(settings.labels(file));
  }

  /** Takes a table's first row as data, and names its columns 1, 2 and so on. */
  public DataSource noHeader() {
    return new DataSource(settings.header(false));
  }

  /** Takes a table's first row as the names of its columns, even if it looks like data. */
  public DataSource header() {
    return new DataSource(settings.header(true));
  }

  /** Reads only the first rows of each file. */
  public DataSource head(long rows) {
    return new DataSource(settings.head(rows));
  }

  /** Skips malformed records and rows with unusable values. The listener hears how many. */
  public DataSource skipBadRows() {
    return new DataSource(settings.skipBadRows());
  }

  /** Names the GraphML attribute that labels nodes. The default is "label", or the only one. */
  public DataSource nodeAttribute(String name) {
    return new DataSource(settings.nodeAttribute(name));
  }

  /**
   * Names the GraphML attributes that are the nodes' real numbers. The default is all the
   * fractions. With no names, none are read, of a TU set either.
   */
  public DataSource nodeNumbers(String... names) {
    return new DataSource(settings.nodeNumbers(List.of(names)));
  }

  /** Names the GraphML attribute that labels edges. The default is "label", or the only one. */
  public DataSource edgeAttribute(String name) {
    return new DataSource(settings.edgeAttribute(name));
  }

  /** Sets the encoding of a file that has no byte-order mark. */
  public DataSource encoding(Charset charset) {
    return written(settings.dialect().encoding(charset));
  }

  /** Sets what separates a table's fields. A space stands for any run of spaces and tabs. */
  public DataSource separator(char between) {
    return written(settings.dialect().separator(between));
  }

  /** Says whether a table writes 1.234,5 rather than 1,234.5. */
  public DataSource decimalComma(boolean comma) {
    return written(settings.dialect().decimalComma(comma));
  }

  /** Says whether 01/02/2024 is in February rather than in January. */
  public DataSource dayFirst(boolean first) {
    return written(settings.dialect().dayFirst(first));
  }

  /** Sets the number of lines above a table. */
  public DataSource skipLines(int lines) {
    return written(settings.dialect().skippedLines(lines));
  }

  private DataSource written(Dialect dialect) {
    return new DataSource(settings.dialect(dialect));
  }

  Source settings() {
    return settings;
  }
}
