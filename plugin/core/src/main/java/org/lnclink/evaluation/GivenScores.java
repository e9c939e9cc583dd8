package org.lnclink.evaluation;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lnclink.data.Table;
import org.lnclink.data.Tables;
import org.lnclink.elements.Names;
import org.lnclink.evaluation.metric.PairScores;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Source;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;
import org.lnclink.runtime.Words;
import org.lnclink.split.Exam;
import org.lnclink.split.Fold;
import org.lnclink.split.Folds;

/** Scores that were made elsewhere, for one fold or for several. */
public final class GivenScores {
  private static final Pattern SCORE = Pattern.compile("score|p ?\\(.*=(link|1|true)\\).*");
  private static final String EVERY_FOLD = "";

  private final String name;
  private final Table table;
  private final Source source;
  private final int column;
  private final Map<String, int[]> rows = new HashMap<>();

  /**
   * @param name what results call them. Of a table with several models, the rows of this one count.
   * @param scoreColumn a header, or empty text to recognise the column
   */
  public GivenScores(String name, Table given, String scoreColumn) {
    this.name = name;
    table = Folds.cleanPairs(given);
    source = table.source();
    column = scoreColumn.isBlank() ? recognised(table) : table.require(scoreColumn);
    int models = table.indexOf("model");
    int folds = table.indexOf(Folds.FOLD);
    List<String> names =
        IntStream.range(0, table.size())
            .mapToObj(row -> Tables.text(table, row, models))
            .distinct()
            .toList();
    if (names.size() > 1 && !names.contains(name)) {
      throw InputException.of(
          "%s: it holds the scores of %s. Use one of those names, or keep one model's rows.",
          table.name(), Words.some(names));
    }
    Map<String, IntStream.Builder> byFold = new HashMap<>();
    for (int row = 0; row < table.size(); row++) {
      if (names.size() == 1 || Tables.text(table, row, models).equals(name)) {
        byFold
            .computeIfAbsent(
                Folds.whole(Tables.text(table, row, folds)), fold -> IntStream.builder())
            .add(row);
      }
    }
    byFold.forEach((fold, own) -> rows.put(fold, own.build().toArray()));
  }

  /** The score's header under its setting's key, where these columns leave no doubt. */
  public static Map<String, String> recognised(List<Table.Column> columns) {
    int[] found = scoring(columns);
    return found.length == 1 ? Map.of("scoreColumn", columns.get(found[0]).name()) : Map.of();
  }

  private static int[] scoring(List<Table.Column> columns) {
    return IntStream.range(0, columns.size())
        .filter(c -> SCORE.matcher(Names.key(columns.get(c).name())).matches())
        .toArray();
  }

  private static int recognised(Table scored) {
    int[] found = scoring(scored.columns());
    if (found.length != 1) {
      throw InputException.of(
          "%s: %s holds a score or the probability of a link. Choose the score column (evaluation.scoreColumn), or let the predictor append its class probabilities.",
          scored.name(), found.length == 0 ? "no column clearly" : "more than one column");
    }
    return found[0];
  }

  public String name() {
    return name;
  }

  /** Refuses scores that do not say which of these folds they are for, or that lack one. */
  void require(Collection<String> folds) {
    if (rows.containsKey(EVERY_FOLD) && (folds.size() > 1 || rows.size() > 1)) {
      throw InputException.of(
          "%s: every score needs its fold in the column \"fold\", since each fold has its own training links.",
          table.name());
    }
    for (String fold : folds) {
      if (!rows.containsKey(fold) && !rows.containsKey(EVERY_FOLD)) {
        throw InputException.of(
            "%s: there are no scores for fold %s. It has the folds %s.",
            table.name(), fold, Words.some(rows.keySet().stream().sorted(Folds.ORDER).toList()));
      }
    }
  }

  /**
   * The scores of one fold. Their provenance, as far as it can be followed, goes into the builder.
   */
  PairScores on(Fold fold, Exam exam, Provenance.Builder made, Progress progress) {
    require(List.of(fold.name()));
    String header = table.columns().get(column).name();
    List<Provenance> followed = PairFeatures.provenanceIn(table);
    followed.forEach(made::read);
    made.fact("score column", header);
    if (followed.isEmpty()) {
      made.source(source)
          .unchecked("the scores in the column \"" + header + "\" of " + table.name());
    } else {
      made.unchecked("the table that the learner behind \"" + header + "\" was trained on");
    }
    return new TableScores(
        fold,
        exam,
        table,
        Objects.requireNonNull(rows.getOrDefault(fold.name(), rows.get(EVERY_FOLD))),
        column,
        made,
        progress);
  }
}
