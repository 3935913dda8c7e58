/**
 * Kernel support vector machines as Spark ML estimators, fitted exactly over the executors or
 * approximately.
 */
@NullMarked
package org.gramian.spark;

import org.jspecify.annotations.NullMarked;
