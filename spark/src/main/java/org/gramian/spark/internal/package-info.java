/** How a fit and a prediction run on partitions. None of it is for use outside Gramian. */
@NullMarked
package org.gramian.spark.internal;

import org.jspecify.annotations.NullMarked;
