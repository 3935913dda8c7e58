package org.gramian.data.internal.encode;

import java.util.List;
import org.gramian.Vector;

/** A row after preprocessing: one vector for each {@link Field}. */
public record Example(List<Vector> fields) {}
