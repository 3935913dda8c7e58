/**
 * A fit and its predictions over partitions of rows. A system such as Spark provides a {@link
 * org.gramian.data.internal.cluster.Cluster} and a {@link org.gramian.data.internal.cluster.Frame}.
 */
@NullMarked
package org.gramian.data.internal.cluster;

import org.jspecify.annotations.NullMarked;
