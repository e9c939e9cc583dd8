package org.lnclink.math.trees;

/** The training rows of a growing tree, kept so that each node's rows are one range. */
final class NodeRows {
  final Binned table;

  /** The rows, in the order of the tree's leaves. */
  final int[] order;

  /** Each row's packed gradient, hessian and count. */
  final long[] packed;

  private final int[] spare;
  private final Items[] sides;

  /** The items behind a range of rows, each with the packed sum of its rows. */
  static final class Items {
    final int[] item;
    final long[] sum;
    int size;

    private final long[] sumOfItem;
    private int from = -1;
    private int to;

    private Items(int capacity, boolean shared) {
      item = new int[capacity + 1];
      sum = new long[capacity];
      sumOfItem = new long[shared ? capacity : 0];
    }
  }

  NodeRows(Binned table) {
    this.table = table;
    order = new int[table.rows];
    packed = new long[table.rows];
    spare = new int[table.rows];
    boolean pairs = table.itemOf.length > 0;
    sides =
        new Items[] {
          new Items(table.bins[0].length, pairs),
          new Items(pairs ? table.bins[table.firstWidth].length : 0, pairs)
        };
  }

  /** Must be called once the order or the packed values have been set for a new tree. */
  void restart() {
    for (Items side : sides) {
      side.from = -1;
    }
  }

  /**
   * The items on one side of a range of rows, valid until that side is asked for again. Adding up
   * the pairs that share an item first makes each feature cost a pass over items, not over pairs.
   */
  Items items(int side, int from, int to) {
    Items items = sides[side];
    if (items.from != from || items.to != to) {
      items.from = from;
      items.to = to;
      if (table.itemOf.length == 0) {
        copy(items, from, to);
      } else {
        merge(items, table.itemOf[side], from, to);
      }
    }
    return items;
  }

  private void copy(Items items, int from, int to) {
    items.size = to - from;
    System.arraycopy(order, from, items.item, 0, items.size);
    for (int k = 0; k < items.size; k++) {
      items.sum[k] = packed[items.item[k]];
    }
  }

  private void merge(Items items, int[] itemOf, int from, int to) {
    long[] sums = items.sumOfItem;
    int[] found = items.item;
    int size = 0;
    for (int k = from; k < to; k++) {
      int row = order[k];
      int item = itemOf[row];
      long before = sums[item];
      sums[item] = before + packed[row];
      found[size] = item;
      size += (int) (~(before | -before) >>> 63);
    }
    for (int k = 0; k < size; k++) {
      items.sum[k] = sums[found[k]];
      sums[found[k]] = 0;
    }
    items.size = size;
  }

  /** Moves the rows up to a bin before the others, and returns where the others start. */
  int partition(int from, int to, int feature, int bin) {
    byte[] bins = table.bins[feature];
    int[] itemOf = table.itemOf.length == 0 ? null : table.itemOf[table.sideOf(feature)];
    int middle = from;
    int others = 0;
    for (int k = from; k < to; k++) {
      int row = order[k];
      int right = (bin - (bins[itemOf == null ? row : itemOf[row]] & 0xFF)) >>> 31;
      order[middle] = row;
      spare[others] = row;
      middle += 1 - right;
      others += right;
    }
    System.arraycopy(spare, 0, order, middle, others);
    return middle;
  }
}
