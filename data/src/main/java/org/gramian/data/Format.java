package org.gramian.data;

/** The formats of data files. Any of them may be gzipped. */
public enum Format {
  /** A label, then {@code index:value} pairs. Its columns are "label" and "features". */
  LIBSVM,
  /** A table separated by commas, semicolons or bars, with quotes as in RFC 4180. */
  CSV,
  /** A table separated by tabs, with one row on each line. */
  TSV
}
