package org.gramian.data;

/** How a column's values are read. */
public enum ColumnType {
  /** A number or a date. */
  NUMBER,
  /** One of a set of names, each of which becomes a feature that is 0 or 1. */
  CATEGORY,
  /** All the features of a LIBSVM row, or in a table's cell pairs such as {@code 1:0.5 7:2}. */
  VECTOR,
  /** Characters as they are written. */
  TEXT,
  /** Letters such as bases or amino acids, folded to upper case. */
  SEQUENCE,
  /** A tree in brackets. */
  TREE,
  /** The graph of a TU data set or a GraphML file. */
  GRAPH,
  /** SMILES, or the structure of an SDF record, as the graph of its heavy atoms. */
  MOLECULE
}
