package org.gramian.data;

/** The formats of data files. Any of them may be gzipped. */
public enum Format {
  /** A label, then {@code index:value} pairs. Its columns are "label" and "features". */
  LIBSVM,
  /** A table separated by commas, semicolons or bars, with quotes as in RFC 4180. */
  CSV,
  /** A table separated by tabs, with one row on each line. */
  TSV,
  /**
   * A kernel matrix, with a row for each example and a column for each training row: as text, as
   * NumPy's .npy, or in LIBSVM's form. Its columns are "label" and "features".
   */
  MATRIX
}
