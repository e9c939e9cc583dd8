package org.lnclink.io.table;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.openxml4j.exceptions.OpenXML4JException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.util.ZipFileZipEntrySource;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.ss.util.NumberToTextConverter;
import org.apache.poi.util.XMLHelper;
import org.apache.poi.xssf.eventusermodel.ReadOnlySharedStringsTable;
import org.apache.poi.xssf.eventusermodel.XSSFReader;
import org.apache.poi.xssf.eventusermodel.XSSFSheetXMLHandler;
import org.apache.poi.xssf.usermodel.XSSFComment;
import org.jspecify.annotations.Nullable;
import org.lnclink.runtime.InputException;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;

/**
 * Reads Excel workbooks. It is the only class that uses Apache POI, which the KNIME bundle leaves
 * out. Cells give their stored values, whatever their format shows.
 */
final class Workbooks {
  private Workbooks() {}

  /** The rows of the named sheet, or else of the only one that holds a table. */
  static List<String[]> rows(String name, byte[] bytes, boolean old, String sheet) {
    Map<String, List<String[]>> sheets;
    try {
      sheets = old ? xls(name, bytes) : xlsx(name, bytes);
    } catch (InputException e) {
      throw e;
    } catch (EncryptedDocumentException e) {
      throw new InputException(name + ": the workbook has a password. Save it without one.", e);
    } catch (IOException
        | OpenXML4JException
        | SAXException
        | ParserConfigurationException
        | RuntimeException e) {
      throw new InputException(
          name + ": it is cut short or damaged, or is an archive and not an Excel workbook.", e);
    }
    if (!sheet.isEmpty()) {
      List<String[]> rows = sheets.get(sheet);
      if (rows == null) {
        throw InputException.of(
            "%s: there is no such sheet. It has: %s.", name, String.join(", ", sheets.keySet()));
      }
      return rows;
    }
    sheets.values().removeIf(List::isEmpty);
    if (sheets.size() > 1) {
      sheets.values().removeIf(rows -> rows.stream().filter(row -> row.length > 1).count() < 2);
    }
    if (sheets.size() > 1) {
      throw InputException.of(
          "%s: several sheets hold tables (%s). Name one, as in \"%s#%s\".",
          name, String.join(", ", sheets.keySet()), name, sheets.keySet().iterator().next());
    }
    return sheets.values().stream().findFirst().orElse(List.of());
  }

  private static Map<String, List<String[]>> xlsx(String name, byte[] bytes)
      throws IOException, OpenXML4JException, SAXException, ParserConfigurationException {
    Map<String, List<String[]>> sheets = new LinkedHashMap<>();
    try (ZipFile zip =
        ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes)).get()) {
      // The XML of a cell is several times the size of its text.
      Limits.requireBytes(name, zip.stream().mapToLong(ZipArchiveEntry::getSize).sum() / 4);
      OPCPackage parts = OPCPackage.open(new ZipFileZipEntrySource(zip));
      ReadOnlySharedStringsTable strings = new ReadOnlySharedStringsTable(parts, false);
      XSSFReader.SheetIterator each = new XSSFReader(parts).getSheetIterator();
      while (each.hasNext()) {
        try (InputStream in = each.next()) {
          Collector rows = new Collector(name);
          XMLReader xml = XMLHelper.newXMLReader();
          xml.setContentHandler(new XSSFSheetXMLHandler(null, strings, rows, false));
          xml.parse(new InputSource(in));
          sheets.put(each.getSheetName(), rows.rows);
        }
      }
    }
    return sheets;
  }

  private static Map<String, List<String[]>> xls(String name, byte[] bytes) throws IOException {
    Limits.requireHeap(name, 12L * bytes.length);
    Map<String, List<String[]>> sheets = new LinkedHashMap<>();
    try (HSSFWorkbook workbook = new HSSFWorkbook(new ByteArrayInputStream(bytes))) {
      for (Sheet sheet : workbook) {
        Collector rows = new Collector(name);
        for (Row row : sheet) {
          row.forEach(cell -> rows.put(cell.getColumnIndex(), text(cell)));
          rows.endRow(row.getRowNum());
        }
        sheets.put(sheet.getSheetName(), rows.rows);
      }
    }
    return sheets;
  }

  private static String text(Cell cell) {
    CellType type = cell.getCellType();
    return switch (type == CellType.FORMULA ? cell.getCachedFormulaResultType() : type) {
      case STRING -> cell.getStringCellValue();
      case NUMERIC -> NumberToTextConverter.toText(cell.getNumericCellValue());
      case BOOLEAN -> cell.getBooleanCellValue() ? "TRUE" : "FALSE";
      case ERROR -> FormulaError.forInt(cell.getErrorCellValue()).getString();
      default -> "";
    };
  }

  /** Collects one sheet, each row at its own number and without its empty cells at the end. */
  private static final class Collector implements XSSFSheetXMLHandler.SheetContentsHandler {
    private final String name;
    private final List<String[]> rows = new ArrayList<>();
    private final List<String> cells = new ArrayList<>();
    private int column = -1;
    private long memory;

    Collector(String name) {
      this.name = name;
    }

    void put(int at, String text) {
      column = at;
      if (!text.isEmpty()) {
        Limits.requireShape(name, 1, at);
        while (cells.size() <= at) {
          cells.add("");
        }
        cells.set(at, text.startsWith("ERROR:#") ? text.substring("ERROR:".length()) : text);
        memory += Limits.BYTES_PER_TEXT;
      }
    }

    @Override
    public void startRow(int row) {
      column = -1;
    }

    @Override
    public void cell(
        @Nullable String reference, @Nullable String text, @Nullable XSSFComment comment) {
      int at = column + 1;
      if (reference != null) {
        int letters = 0;
        while (letters < reference.length() && reference.charAt(letters) >= 'A') {
          letters++;
        }
        at = CellReference.convertColStringToIndex(reference.substring(0, letters));
      }
      put(at, text == null ? "" : text);
    }

    @Override
    public void endRow(int row) {
      if (!cells.isEmpty()) {
        memory += (long) Limits.BYTES_PER_CELL * cells.size();
        Limits.requireShape(name, row, cells.size());
        Limits.requireHeap(name, memory);
        while (rows.size() < row) {
          rows.add(new String[0]);
        }
        rows.add(cells.toArray(String[]::new));
        cells.clear();
      }
    }
  }
}
