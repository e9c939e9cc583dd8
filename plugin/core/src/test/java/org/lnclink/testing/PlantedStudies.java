package org.lnclink.testing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lnclink.data.Network;
import org.lnclink.data.Paper;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.evaluation.Evaluation;
import org.lnclink.evaluation.EvaluationSettings;
import org.lnclink.evaluation.summary.Series;
import org.lnclink.model.Model;
import org.lnclink.model.baseline.Baseline;
import org.lnclink.model.baseline.BaselineSettings;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.split.Exam;
import org.lnclink.split.Fold;
import org.lnclink.split.Folds;
import org.lnclink.split.HoldOut;
import org.lnclink.split.Partitioner;
import org.lnclink.split.SplitSettings;

/** Inputs that the tests of this package share. */
public final class PlantedStudies {
  private PlantedStudies() {}

  /** A table of text from a header and rows whose cells are separated by commas. */
  public static Table table(String header, String... rows) {
    Table.Builder table =
        Table.builder(Arrays.stream(header.split(",", -1)).map(Table.Column::text).toList());
    Arrays.stream(rows).forEach(row -> table.row((Object[]) row.split(",", -1)));
    return table.build().named("folds.tsv");
  }

  /** Each row as one line. */
  public static List<String> lines(Table table) {
    return IntStream.range(0, table.size())
        .mapToObj(
            row ->
                IntStream.range(0, table.columns().size())
                    .mapToObj(column -> table.text(row, column))
                    .collect(Collectors.joining(",")))
        .toList();
  }

  public static double[] numbers(Table table, String header) {
    return IntStream.range(0, table.size())
        .mapToDouble(row -> table.number(row, table.require(header)))
        .toArray();
  }

  public static List<String> texts(Table table, String header) {
    return IntStream.range(0, table.size())
        .mapToObj(row -> Series.text(table, row, header))
        .toList();
  }

  public static Network grouped() {
    return Samples.grouped(60, 30, 3, 0.3, 0.02, 1);
  }

  public static Table folds(Network network, String... settings) {
    return Partitioner.partition(network, Settings.of(SplitSettings.class, settings), Progress.NONE)
        .table();
  }

  public static List<Fold> allFolds(Network network, String... settings) {
    return Folds.split(folds(network, settings)).values().stream()
        .map(rows -> HoldOut.apply(network, rows))
        .toList();
  }

  public static Fold firstFold(Network network, String... settings) {
    return HoldOut.apply(network, Folds.split(folds(network, settings)).get("1"));
  }

  public static Model walk(Network network, Similarity... similarities) {
    BaselineSettings settings = Settings.of(BaselineSettings.class, "method=random-walk");
    return Baseline.train(network, List.of(similarities), settings, Progress.NONE);
  }

  public static EvaluationSettings evaluation(String... settings) {
    return Settings.of(EvaluationSettings.class, settings);
  }

  /** The score of every pair that the fold ranks. */
  public static Table scores(Fold fold, ToDoubleBiFunction<Integer, Integer> score) {
    Table.Builder table =
        Table.builder(
            Table.Column.text("lncrna"),
            Table.Column.text("disease"),
            Table.Column.number("score"));
    for (int j : fold.exam().ranked().diseases()) {
      for (int i : fold.exam().candidates(j)) {
        Network names = fold.training();
        table.row(names.lncrnas().get(i), names.diseases().get(j), score.applyAsDouble(i, j));
      }
    }
    return table.build();
  }

  /** A network from reports such as "H19,colon cancer,2017", in the order given; 0 is no year. */
  public static Network dated(List<String> reports) {
    Network plain =
        Samples.links(
            reports.stream()
                .map(r -> r.split(",")[0] + "~" + r.split(",")[1])
                .toArray(String[]::new));
    List<List<Paper>> papers = new ArrayList<>();
    IntStream.range(0, plain.cells().size()).forEach(k -> papers.add(new ArrayList<>()));
    for (String report : reports) {
      String[] cells = report.split(",");
      int link =
          plain
              .cells()
              .indexOf(plain.lncrnas().indexOf(cells[0]), plain.diseases().indexOf(cells[1]));
      papers.get(link).add(new Paper("paper " + report, Integer.parseInt(cells[2])));
    }
    Provenance made = Provenance.of("Test").fact("reports", reports.size()).build();
    return new Network(plain.links(), plain.termIds(), papers, plain.reserved(), made);
  }

  /** Random reports between so many names, from these years inclusive. */
  public static List<String> reports(int count, int names, int from, int to, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    return Stream.generate(
            () ->
                "L"
                    + random.nextInt(names)
                    + ",D"
                    + random.nextInt(names)
                    + ","
                    + random.nextInt(from, to + 1))
        .limit(count)
        .collect(Collectors.toCollection(ArrayList::new));
  }

  public static Fold examined(Fold fold, Exam exam) {
    return new Fold(
        fold.name(),
        fold.split(),
        fold.sampling(),
        fold.until(),
        fold.training(),
        exam,
        exam,
        fold.newcomers(),
        fold.provenance());
  }

  /** Evaluates with the default settings. */
  public static Evaluation.Result evaluate(Fold fold, Model model) {
    return Evaluation.ofModel(fold, model, null, null, evaluation(), Progress.NONE);
  }
}
