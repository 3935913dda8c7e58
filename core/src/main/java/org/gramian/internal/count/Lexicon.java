package org.gramian.internal.count;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Numbers keys, which are strings or runs of ints, from 0 in the order in which they are first met.
 * Keys are compared in full, so two different ones never share a number.
 */
public final class Lexicon {
  /** The number of a window that holds a negative value. */
  public static final int NONE = -1;

  private static final long MULTIPLIER = 0x9e3779b97f4a7c15L;

  private final @Nullable Lexicon known;
  private final Map<String, Integer> strings = new HashMap<>();
  private final int[] scratch = new int[3];

  /** The keys' values. Overlapping windows share theirs. */
  private final IntArrayList store = new IntArrayList();

  /** For each slot, a key's hash and number, then its start in the store and its length. */
  private long[] slots = new long[32];

  /**
   * For each number, the first key that starts with it: its place, then its own number. Most
   * colours start only one key, which is then found without hashing and near the last in memory.
   */
  private long[] firstKeys = {};

  /** Keys that start with a value that was not yet a number are hashed, and must stay so. */
  private int highestForeignHead = -1;

  private int occupied;
  private int size;

  public Lexicon() {
    this.known = null;
  }

  private Lexicon(Lexicon known) {
    this.known = known;
    this.size = known.size;
  }

  /**
   * Returns a lexicon that agrees with this one and gives higher numbers to new keys, which it
   * keeps to itself. While this one gets no keys of its own, any threads may extend it.
   */
  public Lexicon extension() {
    return new Lexicon(this);
  }

  public int size() {
    return size;
  }

  public int number(String key) {
    Integer number = known == null ? null : known.strings.get(key);
    return number != null ? number : strings.computeIfAbsent(key, unused -> size++);
  }

  public int number(int first, int second) {
    scratch[0] = first;
    scratch[1] = second;
    return number(scratch, 2);
  }

  public int number(int first, int second, int third) {
    scratch[0] = first;
    scratch[1] = second;
    scratch[2] = third;
    return number(scratch, 3);
  }

  /** Numbers the key that is the first {@code length} values, at least one, of an array. */
  public int number(int[] key, int length) {
    int head = key[0];
    Lexicon owner = known == null ? this : known;
    boolean indexed =
        head >= 0 && 2L * head < owner.firstKeys.length && owner.firstKeys[2 * head] != 0;
    if (indexed && owner.holds(owner.firstKeys[2 * head], key, 0, length)) {
      return (int) owner.firstKeys[2 * head + 1];
    }
    if (!indexed && known == null && head >= 0 && head < size && head > highestForeignHead) {
      return addFirst(key, length);
    }
    if (head >= size) {
      highestForeignHead = Math.max(highestForeignHead, head);
    }
    long polynomial = 0;
    for (int k = 0; k < length; k++) {
      polynomial = polynomial * MULTIPLIER + key[k];
    }
    int hash = hash(polynomial, length);
    int number = find(hash, key, 0, length);
    if (number != NONE) {
      return number;
    }
    store.add(key, 0, length);
    return add(hash, store.size() - length, length);
  }

  private int addFirst(int[] key, int length) {
    if (2L * key[0] >= firstKeys.length) {
      firstKeys = Arrays.copyOf(firstKeys, Math.multiplyExact(4, key[0] + 1));
    }
    firstKeys[2 * key[0]] = (long) store.size() << 32 | length;
    firstKeys[2 * key[0] + 1] = size;
    store.add(key, 0, length);
    return size++;
  }

  private boolean holds(long place, int[] key, int from, int length) {
    int start = (int) (place >> 32);
    if ((int) place != length) {
      return false;
    }
    for (int k = 0; k < length; k++) {
      if (store.buffer[start + k] != key[from + k]) {
        return false;
      }
    }
    return true;
  }

  /**
   * Numbers each window of a text. Memory, and time but for comparisons, ignore their length. A
   * window need not get the number that {@link #number(int[], int)} gives to the same values.
   */
  public int[] windows(int[] text, int length) {
    int[] numbers = new int[Math.max(0, text.length - length + 1)];
    long leaving = 1;
    long polynomial = 0;
    int lastNegative = -1;
    int storedUpTo = 0;
    for (int end = 0; end < text.length; end++) {
      int start = end - length + 1;
      polynomial = polynomial * MULTIPLIER + text[end];
      if (start > 0) {
        polynomial -= leaving * text[start - 1];
      } else {
        leaving *= MULTIPLIER;
      }
      lastNegative = text[end] < 0 ? end : lastNegative;
      if (start < 0) {
        continue;
      }
      int hash = hash(polynomial, length);
      numbers[start] = lastNegative >= start ? NONE : find(hash, text, start, length);
      if (numbers[start] == NONE && lastNegative < start) {
        int from = Math.max(start, storedUpTo);
        storedUpTo = end + 1;
        store.add(text, from, storedUpTo - from);
        numbers[start] = add(hash, store.size() - length, length);
      }
    }
    return numbers;
  }

  private static int hash(long polynomial, int length) {
    long mixed = (polynomial + length) * MULTIPLIER;
    return (int) (((mixed ^ (mixed >>> 29)) * MULTIPLIER) >>> 32);
  }

  private int find(int hash, int[] key, int from, int length) {
    int number = known == null ? NONE : known.find(hash, key, from, length);
    if (number != NONE) {
      return number;
    }
    int mask = slots.length - 2;
    for (int slot = (2 * hash) & mask; slots[slot + 1] != 0; slot = (slot + 2) & mask) {
      if ((int) (slots[slot] >> 32) == hash && holds(slots[slot + 1], key, from, length)) {
        return (int) slots[slot];
      }
    }
    return NONE;
  }

  private int add(int hash, int start, int length) {
    if (3L * ++occupied > slots.length) {
      long[] old = slots;
      slots = new long[Math.multiplyExact(2, old.length)];
      for (int slot = 0; slot < old.length; slot += 2) {
        if (old[slot + 1] != 0) {
          put(old[slot], old[slot + 1]);
        }
      }
    }
    put((long) hash << 32 | size, (long) start << 32 | length);
    return size++;
  }

  private void put(long hashAndNumber, long place) {
    int mask = slots.length - 2;
    int slot = (2 * (int) (hashAndNumber >> 32)) & mask;
    while (slots[slot + 1] != 0) {
      slot = (slot + 2) & mask;
    }
    slots[slot] = hashAndNumber;
    slots[slot + 1] = place;
  }
}
