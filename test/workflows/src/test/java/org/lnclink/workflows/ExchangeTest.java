package org.lnclink.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;

/** KNIME downloads a workbook from a local server, and swaps models with the command line. */
@InKnime
class ExchangeTest {
  @Test
  void downloadsAndModelsPassBothWays(Installation knime) throws Exception {
    Path folder = Project.folder("exchange");
    Path trained =
        CommandLine.run("train", List.of("--model", "degree"), Project.folder("exchange-train"));
    Path written = folder.resolve("written.model");
    HttpServer server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (Workbook book = new XSSFWorkbook()) {
            Sheet sheet = book.createSheet();
            for (String[] cells :
                new String[][] {{"lncrna", "disease"}, {"H19", "glioma"}, {"XIST", "gout"}}) {
              Row row = sheet.createRow(sheet.getLastRowNum() + 1);
              row.createCell(0).setCellValue(cells[0]);
              row.createCell(1).setCellValue(cells[1]);
            }
            exchange.sendResponseHeaders(200, 0);
            book.write(exchange.getResponseBody());
          }
          exchange.close();
        });
    server.start();
    try {
      knime.run(
          "nodes.Exchange",
          folder,
          "http://127.0.0.1:" + server.getAddress().getPort() + "/links.xlsx",
          trained,
          written);
    } finally {
      server.stop(0);
    }

    Path results =
        CommandLine.run(
            "predict",
            List.of("--model-file", written.toString()),
            Project.folder("exchange-predict"));
    assertThat(results.resolve("candidates.tsv"))
        .content()
        .contains("glioma\t1\tXIST", "gout\t1\tH19");
  }
}
