package org.lnclink.nodes.stage;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Table;
import org.lnclink.model.Model;

/**
 * An output port. Workflows store its name.
 *
 * @param type a value's class, {@code Table} or {@code Png}
 * @param columns a table's columns, where they never change
 * @param appendedTo the input table whose rows, cells and RowIDs stand before these columns
 * @param added whether the node was released without it. A node that was saved then lacks the port,
 *     and so keeps its results. Only a node's last outputs can be such.
 */
public record Output<T>(
    Class<T> type,
    String name,
    String description,
    @Nullable List<Table.Column> columns,
    @Nullable Input<Table> appendedTo,
    boolean added) {
  public static final Output<Model> MODEL =
      of(Model.class, "Model", "For Candidate Ranker, Predictor, Evaluation or Model Writer.");

  public static final Output<Table> REPORT =
      table(
          "Report",
          "One cell with the view as a self-contained HTML page, for Report Writer.",
          Pages.COLUMNS);

  /** A picture. */
  public static final class Png {
    private final byte[] bytes;

    public Png(byte[] bytes) {
      this.bytes = bytes;
    }

    public byte[] bytes() {
      return bytes;
    }
  }

  public static <T> Output<T> of(Class<T> type, String name, String description) {
    return new Output<>(type, name, description, null, null, false);
  }

  public static Output<Table> table(String name, String description, List<Table.Column> columns) {
    return new Output<>(Table.class, name, description, columns, null, false);
  }

  public Output<T> appendedTo(Input<Table> input) {
    return new Output<>(type, name, description, columns, input, added);
  }

  public Output<T> addedLater() {
    return new Output<>(type, name, description, columns, appendedTo, true);
  }
}
