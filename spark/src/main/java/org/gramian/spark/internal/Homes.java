package org.gramian.spark.internal;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkEnv;
import org.apache.spark.storage.BlockManagerId;
import scala.jdk.javaapi.CollectionConverters;

/** Gives each partition an executor, evenly, and keeps it there for as long as that lives. */
final class Homes {
  private final SparkContext context;
  private final Home[] homes;
  private final Set<Home> shunned = new HashSet<>();

  /** An executor, or any if its id is empty. */
  record Home(String host, String id) implements Serializable {
    static final Home ANY = new Home("", "");

    /** This is how Spark's scheduler spells an executor. */
    List<String> locations() {
      return id.isEmpty() ? List.of() : List.of("executor_" + host + "_" + id);
    }

    boolean isHere() {
      return id.isEmpty() || id.equals(SparkEnv.get().executorId());
    }
  }

  Homes(SparkContext context, int partitions) {
    this.context = context;
    this.homes = new Home[partitions];
    Arrays.fill(homes, Home.ANY);
  }

  /** Returns them for the executors that there are now. */
  Home[] current() {
    Map<Home, Integer> loads = new TreeMap<>(Comparator.comparing(Home::id));
    for (BlockManagerId manager :
        CollectionConverters.asJava(context.env().blockManager().master().getMemoryStatus())
            .keySet()) {
      Home home = new Home(manager.host(), manager.executorId());
      if ((context.isLocal() || !manager.isDriver()) && !shunned.contains(home)) {
        loads.put(home, 0);
      }
    }
    int most = loads.isEmpty() ? 0 : (homes.length + loads.size() - 1) / loads.size();
    for (int p = 0; p < homes.length; p++) {
      if (loads.getOrDefault(homes[p], most) < most) {
        loads.merge(homes[p], 1, Integer::sum);
      } else {
        homes[p] = Home.ANY;
      }
    }
    for (int p = 0; p < homes.length && !loads.isEmpty(); p++) {
      if (homes[p].equals(Home.ANY)) {
        homes[p] = Collections.min(loads.entrySet(), Map.Entry.comparingByValue()).getKey();
        loads.merge(homes[p], 1, Integer::sum);
      }
    }
    return homes.clone();
  }

  /** Gives up on a partition's executor, which lives but takes no tasks. */
  void shun(int partition) {
    shunned.add(homes[partition]);
  }
}
