package org.gramian.data.internal.cluster;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gramian.data.internal.encode.Example;
import org.gramian.data.internal.store.Pack;
import org.gramian.internal.arithmetic.Backends;
import org.gramian.internal.run.Lazy;
import org.gramian.internal.train.MatrixProducts;

/**
 * Products of a kernel's matrix over examples that the driver holds, of which each partition
 * computes some rows.
 */
final class SpreadProducts implements AutoCloseable {
  private final Cluster cluster;
  private final Cluster.Shared examples;

  /** Asks for some rows of the product with a vector that is zero but at some columns. */
  record Product(String kernel, int[] columns, double[] values, int[] rows)
      implements Serializable {}

  private record Key(long examples, String kernel) {}

  private record Call(Cluster.Shared examples, List<Product> products, int partitions)
      implements Cluster.Task<double[][]> {
    @Override
    public double[][] run(Partition partition) {
      Backends.expectFactorisations();
      Lazy<List<Example>> all = new Lazy<>(() -> partition.unpack(examples.bytes()));
      return products.stream()
          .map(
              product -> {
                Key key = new Key(examples.id(), product.kernel);
                partition.forget(other -> other instanceof Key && !other.equals(key));
                int[] own =
                    Arrays.copyOfRange(
                        product.rows,
                        cut(product, partition.number()),
                        cut(product, partition.number() + 1));
                return own.length == 0 || product.columns.length == 0
                    ? new double[own.length]
                    : partition
                        .kept(
                            key,
                            () -> MatrixProducts.over(partition.kernel(product.kernel), all.get()))
                        .times(product.columns, product.values, own);
              })
          .toArray(double[][]::new);
    }

    private int cut(Product product, int partition) {
      return (int) ((long) product.rows.length * partition / partitions);
    }
  }

  SpreadProducts(Cluster cluster, List<Example> examples) {
    this.cluster = cluster;
    this.examples = cluster.share(Pack.bytes(examples));
  }

  List<double[]> of(List<Product> products) {
    List<double[][]> parts = cluster.ask(new Call(examples, products, cluster.partitions()));
    return IntStream.range(0, products.size())
        .mapToObj(p -> parts.stream().flatMapToDouble(part -> Arrays.stream(part[p])).toArray())
        .toList();
  }

  @Override
  public void close() {
    examples.close();
  }
}
