package org.lnclink.nodes.stage;

import java.util.Objects;
import java.util.function.Function;
import org.lnclink.data.Table;
import org.lnclink.data.biology.Biology;
import org.lnclink.data.biology.BiologyValue;
import org.lnclink.report.page.ValuePages;

/** What the nodes share that each add one table to the biology of the node before them. */
public final class BiologyChain {
  public static final Input<Biology> EARLIER =
      Input.of(Biology.class, "Biology", "The tables so far, from another node of the chain.")
          .optional();
  public static final Output<Biology> ALL =
      Output.of(
          Biology.class,
          "Biology",
          "Those tables and this one, for Link Ranker or the next node of the chain.");
  public static final String VIEW = "What was read, and the tables so far.";

  private BiologyChain() {}

  /**
   * A port has no file name, so reports call the table by its kind, and number any further one.
   *
   * @param title such as "profiles"
   */
  public static <T extends BiologyValue> void add(
      Run run, Input<Table> input, Class<T> kind, String title, Function<Table, T> reader) {
    Biology earlier = given(run, EARLIER);
    int number = earlier.all(kind).size() + 1;
    run.set(
        ALL,
        earlier.with(
            reader.apply(run.get(input).named(number == 1 ? title : title + " " + number))));
  }

  /** What is on an optional port, or no tables. */
  public static Biology given(Run run, Input<Biology> input) {
    return Objects.requireNonNullElse(run.optional(input), Biology.NONE);
  }

  public static String page(Executed node) {
    return ValuePages.of(node.get(ALL));
  }
}
