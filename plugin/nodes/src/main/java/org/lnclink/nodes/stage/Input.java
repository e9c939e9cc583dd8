package org.lnclink.nodes.stage;

import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.lnclink.data.Embedding;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.data.biology.Biology;
import org.lnclink.elements.Side;
import org.lnclink.evaluation.PairFeatures;
import org.lnclink.model.Model;

/**
 * An input port, or a group of them that the user can add to. Workflows store its name.
 *
 * @param type a value's class, {@code Table}, or {@code Value} for a port that takes any
 * @param sides what a similarity or embedding here must cover
 * @param rowIds whether RowIDs that the user gave arrive as a first column
 * @param skipped the columns of a table that are not read
 */
public record Input<T>(
    Class<T> type,
    String name,
    String description,
    Count count,
    List<Side> sides,
    boolean rowIds,
    Predicate<Table.Column> skipped) {
  public static final Input<Network> NETWORK =
      of(
          Network.class,
          "Network",
          "The known links. Inside cross-validation, take them from Hold Out.");

  public static final Input<Similarity> LNCRNA_SIMILARITY =
      of(Similarity.class, "lncRNA similarity", "Functional, sequence or GIP, or a fusion of them.")
          .covering(Side.LNCRNA);
  public static final Input<Similarity> DISEASE_SIMILARITY =
      of(Similarity.class, "Disease similarity", "Semantic or GIP, or a fusion of them.")
          .covering(Side.DISEASE);
  public static final Input<Embedding> EMBEDDINGS =
      of(Embedding.class, "Embeddings", "Together they cover both sides. Add ports for more.")
          .repeated(1, 1);
  public static final Input<Biology> CATALOGUE =
      of(
              Biology.class,
              "Genes",
              "From Gene Catalogue. Its symbols, aliases and Ensembl ids are matched, and the network carries it on.")
          .optional();
  public static final Input<Biology> BIOLOGY =
      of(
              Biology.class,
              "Biology",
              "From the last of a chain of Gene Catalogue, Profiles, Partners and Gene Diseases nodes.")
          .optional();
  public static final Input<Biology> GENOME =
      of(
              Biology.class,
              "Biology",
              "With a gene catalogue in it, a time split ranks the whole genome and reports first links apart.")
          .optional();
  public static final Input<Table> SCORED =
      table(
              "Scored pairs",
              "In place of a model: pairs that something else has scored. Where it has a column \"fold\", this fold's rows count.")
          .optional()
          .skipping(PairFeatures::isFeature);
  public static final Input<Model> MODEL =
      of(Model.class, "Model", "From any LncLink learner, or from Model Reader.");

  /** How many ports there are, and whether each needs a connection. */
  public record Count(int least, int initial, boolean extendable, boolean optional) {}

  public static <T> Input<T> of(Class<T> type, String name, String description) {
    Count one = new Count(1, 1, false, false);
    return new Input<>(type, name, description, one, List.of(), false, column -> false);
  }

  public static Input<Table> table(String name, String description) {
    return of(Table.class, name, description);
  }

  public Input<T> optional() {
    return counted(new Count(1, 1, false, true));
  }

  /** A group that starts with {@code initial} ports, of which {@code least} cannot be removed. */
  public Input<T> repeated(int least, int initial) {
    return counted(new Count(least, initial, true, false));
  }

  private Input<T> counted(Count newCount) {
    return new Input<>(type, name, description, newCount, sides, rowIds, skipped);
  }

  public Input<T> covering(Side... needed) {
    return new Input<>(type, name, description, count, List.of(needed), rowIds, skipped);
  }

  public Input<T> withRowIds() {
    return new Input<>(type, name, description, count, sides, true, skipped);
  }

  public Input<T> skipping(Predicate<Table.Column> columns) {
    return new Input<>(type, name, description, count, sides, rowIds, columns);
  }

  /** The input behind each of a node's ports. At most one of the inputs is a group. */
  public static List<Input<?>> perPort(List<Input<?>> inputs, int ports) {
    return inputs.stream()
        .<Input<?>>flatMap(
            input ->
                Collections.nCopies(
                    input.count().extendable() ? ports - inputs.size() + 1 : 1, input)
                    .stream())
        .toList();
  }
}
