package org.gramian.data;

/** The formats of data files. Any of them may be packed. */
public enum Format {
  /** A label, then {@code index:value} pairs. Its columns are "label" and "features". */
  LIBSVM,
  /** A table separated by commas, semicolons or any other character, with quotes as in RFC 4180. */
  CSV,
  /** A table separated by tabs, with one row on each line. */
  TSV,
  /** Weka's tables, with dense or sparse rows. */
  ARFF,
  /**
   * A kernel matrix, with a row for each example and a column for each training row: as text, as
   * NumPy's .npy, or in LIBSVM's form. Its columns are "label" and "features".
   */
  MATRIX,
  /**
   * Sequences, each after a line that starts with {@code >}. Its columns are "header" and
   * "sequence".
   */
  FASTA,
  /** The zip file or the folder of a TU graph data set. Its columns are "graph" and "label". */
  TU,
  /**
   * Graphs in XML, in one file or a folder of them. Its columns are "id", "graph" and the graphs'
   * attributes.
   */
  GRAPHML,
  /** Molecules with data fields. Its columns are "title", "molecule" and those fields. */
  SDF,
  /**
   * A molecule on each line, with an optional name after a space. Its columns are "name" and
   * "smiles".
   */
  SMILES,
  /** Trees in brackets or in Newick's notation, each starting a line. Its column is "tree". */
  TREES
}
