package org.lnclink.scenarios;

/** Factory names of KNIME's own nodes. */
public final class KnimeNodes {
  private static final String BASE = "org.knime.base.node.";

  public static final String CSV_READER =
      BASE + "io.filehandling.csv.reader.CSVTableReaderNodeFactory";
  public static final String LINE_READER =
      BASE + "io.filehandling.linereader.LineReaderNodeFactory2";
  public static final String TABLE_CREATOR = BASE + "io.tablecreator.TableCreator2NodeFactory";
  public static final String MODEL_READER =
      BASE + "io.filehandling.model.reader.ModelReaderNodeFactory";
  public static final String MODEL_WRITER =
      BASE + "io.filehandling.model.writer.ModelWriterNodeFactory";
  public static final String ROW_FILTER = BASE + "preproc.filter.row3.RowFilterNodeFactory";
  public static final String CONCATENATE = BASE + "preproc.append.row.AppendedRowsNodeFactory";
  public static final String COUNTING_LOOP_START =
      BASE + "meta.looper.LoopStartCountDynamicNodeFactory";
  public static final String GROUP_LOOP_START =
      BASE + "meta.looper.group.GroupLoopStartNodeFactory";
  public static final String INTERVAL_LOOP_START =
      BASE + "meta.looper.LoopStartIntervalDynamicNodeFactory";
  public static final String COLUMN_APPENDER =
      BASE + "preproc.columnappend2.ColumnAppender2NodeFactory";
  public static final String SCORER = BASE + "mine.scorer.accuracy.AccuracyScorer2NodeFactory";
  public static final String LOOP_END = BASE + "meta.looper.LoopEndDynamicNodeFactory";
  public static final String LOGISTIC_LEARNER =
      BASE + "mine.regression.logistic.learner4.LogRegLearnerNodeFactory4";
  public static final String LOGISTIC_PREDICTOR =
      BASE + "mine.regression.logistic.predictor.LogisticRegressionPredictorNodeFactory";
  public static final String TREE_LEARNER =
      BASE + "mine.decisiontree2.learner2.DecisionTreeLearnerNodeFactory3";
  public static final String TREE_PREDICTOR =
      BASE + "mine.decisiontree2.predictor2.DecTreePredictorNodeFactory";
  public static final String EXCEL_READER =
      "org.knime.ext.poi3.node.io.filehandling.excel.reader.ExcelTableReaderNodeFactory";

  private KnimeNodes() {}
}
