package org.gramian.data.internal.encode;

import java.util.List;

/** A row after preprocessing: for each {@link Field} a vector, a string, a tree or a graph. */
public record Example(List<Object> fields) {}
