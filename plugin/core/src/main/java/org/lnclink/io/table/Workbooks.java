package org.lnclink.io.table;

import com.github.pjfanning.xlsx.StreamingReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.NumberToTextConverter;
import org.jspecify.annotations.Nullable;
import org.lnclink.runtime.InputException;

/** Reads Excel workbooks. Cells give their stored values, whatever their format shows. */
final class Workbooks {
  private Workbooks() {}

  static Map<String, List<String[]>> sheets(String name, byte[] bytes, boolean old)
      throws IOException {
    Limits.requireHeap(name, 12L * bytes.length);
    Map<String, List<String[]>> sheets = new LinkedHashMap<>();
    InputStream in = new ByteArrayInputStream(bytes);
    try (Workbook book =
        old
            ? new HSSFWorkbook(in)
            : StreamingReader.builder().setAvoidTempFiles(true).setReadStyles(false).open(in)) {
      book.forEach(sheet -> sheets.put(sheet.getSheetName(), rows(name, sheet)));
    } catch (EncryptedDocumentException e) {
      throw new InputException(name + ": the workbook has a password. Save it without one.", e);
    }
    return sheets;
  }

  /** Each row at its own number, and without its empty cells at the end. */
  private static List<String[]> rows(String name, Sheet sheet) {
    List<String[]> rows = new ArrayList<>();
    long memory = 0;
    for (Row row : sheet) {
      // From the right, so that the row is allocated once.
      for (int c = row.getLastCellNum() - 1; c >= 0; c--) {
        put(rows, row.getRowNum(), c, text(row.getCell(c)));
      }
      memory +=
          (long) (Limits.BYTES_PER_TEXT + Limits.BYTES_PER_CELL) * row.getPhysicalNumberOfCells();
      Limits.requireHeap(name, memory);
    }
    // A merged cell holds for all its rows. Across columns it is a title, and stays one cell.
    for (CellRangeAddress merged : sheet.getMergedRegions()) {
      int column = merged.getFirstColumn();
      for (int r = merged.getFirstRow(); r < Math.min(merged.getLastRow(), rows.size() - 1); r++) {
        put(rows, r + 1, column, ArrayUtils.get(rows.get(r), column, ""));
      }
    }
    return rows;
  }

  private static void put(List<String[]> rows, int row, int column, String text) {
    if (!text.isEmpty()) {
      rows.addAll(Collections.nCopies(Math.max(0, row + 1 - rows.size()), new String[0]));
      String[] cells = rows.get(row);
      if (cells.length <= column) {
        rows.set(row, Arrays.copyOf(cells, column + 1));
        Arrays.fill(rows.get(row), cells.length, column, "");
      }
      rows.get(row)[column] = text;
    }
  }

  private static String text(@Nullable Cell cell) {
    if (cell == null) {
      return "";
    }
    CellType type = cell.getCellType();
    return switch (type == CellType.FORMULA ? cell.getCachedFormulaResultType() : type) {
      case STRING -> cell.getStringCellValue();
      case NUMERIC -> NumberToTextConverter.toText(cell.getNumericCellValue());
      case BOOLEAN -> cell.getBooleanCellValue() ? "TRUE" : "FALSE";
      case ERROR -> "#VALUE!";
      default -> "";
    };
  }
}
