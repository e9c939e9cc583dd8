package org.lnclink.nodes.adapter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpecCreator;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.LongValue;
import org.knime.core.data.RowKey;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.StringCell;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionContext;
import org.lnclink.data.Table;
import org.lnclink.data.Table.Column;
import org.lnclink.nodes.stage.Pages;
import org.lnclink.runtime.Progress;

class KnimeTablesTest {
  private static final ExecutionContext CONTEXT = new ExecutionContext();
  private static final Column MARKED = new Column("name", Table.Type.TEXT, Map.of("key", "value"));

  private static BufferedDataTable column(DataType type, String firstId, DataCell... cells) {
    List<DataRow> rows = new ArrayList<>();
    for (DataCell cell : cells) {
      rows.add(new DefaultRow(new RowKey(rows.isEmpty() ? firstId : "id" + rows.size()), cell));
    }
    return new BufferedDataTable(
        new DataTableSpec(new DataColumnSpecCreator("a", type).createSpec()), rows, true);
  }

  private static Table read(BufferedDataTable table, boolean rowIds) {
    return KnimeTables.read(table, rowIds, Progress.NONE);
  }

  @Test
  void typesPropertiesAndMissingCellsComeBack() {
    Table table =
        Table.builder(MARKED, Column.integer("year"), Column.number("score"))
            .row("?", 2020, 0.1)
            .row(null, null, null)
            .row("007", -1, 1e-300)
            .build();
    BufferedDataTable written = KnimeTables.write(table, CONTEXT);

    assertThat(((DefaultRow) written.rows().get(0)).cells())
        .hasExactlyElementsOfTypes(StringCell.class, IntCell.class, DoubleCell.class);
    assertThat(((DefaultRow) written.rows().get(1)).cells()).allMatch(DataCell::isMissing);
    assertThat(written.rows())
        .extracting(row -> row.getKey().getString())
        .containsExactly("Row0", "Row1", "Row2");
    assertThat(read(written, true).columns()).isEqualTo(table.columns());
    assertThat(read(written, true).source()).isEqualTo(table.source());
  }

  @Test
  void blankAndRepeatedHeadersGetNamesThatKnimeTakes() {
    List<Column> columns = Stream.of("a", " a ", "", "a", " ").map(Column::text).toList();
    assertThat(KnimeTables.spec(columns).getColumnNames())
        .containsExactly("a", "a (#1)", "column", "a (#2)", "column (#1)");
  }

  @Test
  void aLongKeepsEveryDigit() {
    DataType longs = new DataType(Set.of(LongValue.class, DoubleValue.class));
    Table table = read(column(longs, "Row0", new StringCell("9007199254740993")), false);
    assertThat(table.text(0, 0)).isEqualTo("9007199254740993");
  }

  @ParameterizedTest
  @CsvSource({"MALAT1, 2", "Rowena, 2", "Row0, 1", "Row0_dup, 1", "Row12#3, 1"})
  void onlyTheUsersOwnRowIdsBecomeAColumn(String id, int columns) {
    BufferedDataTable table = column(DoubleCell.TYPE, id, new DoubleCell(0.5));
    assertThat(read(table, true).columns()).hasSize(columns);
    assertThat(read(table, true).text(0, 0)).isEqualTo(columns == 2 ? id : "0.5");
    assertThat(read(table, false).columns()).hasSize(1);
  }

  @Test
  void appendingKeepsTheCellsAndRowIdsOnTheLeft() throws Exception {
    DataCell foreign = new StringCell("a date");
    BufferedDataTable left =
        column(new DataType(Set.of()), "first", foreign, DataType.getMissingCell());
    BufferedDataTable joined =
        KnimeTables.append(
            left, Table.builder(Column.number("score")).row(1.5).row(2.5).build(), CONTEXT);

    assertThat(joined.rows().get(0).getCell(0)).isSameAs(foreign);
    assertThat(read(joined, true).text(0, 0)).isEqualTo("first");
    assertThat(read(joined, false).number(1, 1)).isEqualTo(2.5);
  }

  @Test
  void aReportGetsNoDomain() {
    assertThat(KnimeTables.write(Pages.asTable("x".repeat(20_000)), CONTEXT).hasDomain()).isFalse();
    assertThat(KnimeTables.write(Pages.asTable("x"), CONTEXT).hasDomain()).isTrue();
  }
}
