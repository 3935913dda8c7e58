package org.gramian.data.internal.cluster;

import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What some training rows teach, as they were written.
 *
 * @param spellings those of their classes. Without classes there is one, which is empty
 * @param codes each row's position among those
 * @param targets none, unless they are quantities
 * @param folds the inner fold that holds each row out
 */
public record Outcomes(
    List<String> spellings, int[] codes, double[] targets, double[] weights, byte[] folds)
    implements Serializable {
  int size() {
    return codes.length;
  }

  static Outcomes joined(List<Outcomes> all) {
    Map<String, Integer> places = new LinkedHashMap<>();
    int[] codes =
        all.stream()
            .flatMapToInt(
                one -> {
                  int[] own =
                      one.spellings.stream()
                          .mapToInt(text -> places.computeIfAbsent(text, unused -> places.size()))
                          .toArray();
                  return Arrays.stream(one.codes).map(code -> own[code]);
                })
            .toArray();
    ByteBuffer folds = ByteBuffer.allocate(codes.length);
    all.forEach(one -> folds.put(one.folds));
    return new Outcomes(
        List.copyOf(places.keySet()),
        codes,
        all.stream().flatMapToDouble(one -> Arrays.stream(one.targets)).toArray(),
        all.stream().flatMapToDouble(one -> Arrays.stream(one.weights)).toArray(),
        folds.array());
  }
}
