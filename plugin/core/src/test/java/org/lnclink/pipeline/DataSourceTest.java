package org.lnclink.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lnclink.testing.LocalServer.text;
import static org.lnclink.testing.Texts.rows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lnclink.io.source.Cache;
import org.lnclink.io.source.Download;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.testing.LocalServer;
import org.lnclink.testing.Texts;

class DataSourceTest {
  private static final String LINKS = "ncRNA Symbol\tDisease Name\nH19\tglioma\n";

  @TempDir Path folder;

  private DataSource.Result read(String machine, String... settings) {
    return new DataSource(
            new Cache(folder.resolve(machine)), Download.STANDARD, () -> folder.resolve("workflow"))
        .read(Settings.of(DataSourceSettings.class, settings), Progress.NONE);
  }

  private List<String> warnings(String machine, String again) {
    return read(machine, "associations=lncrnadisease", "again=" + again)
        .provenance()
        .last()
        .warnings();
  }

  @Test
  void oneNodeGivesAnExportAndAnOntologyWithTheirTerms() throws IOException {
    try (LocalServer server = new LocalServer()) {
      server.answer(text(LINKS), text("format-version: 1.2\n\n[Term]\nid: X:1\nname: glioma\n"));
      DataSource.Result result = read("here", "associations=lncrnadisease", "ontology=doid");
      assertThat(server.requests()).containsExactly("/website_alldata.tsv", "/doid.obo");
      assertThat(Texts.links(Texts.build(List.of(result.associations())).network()))
          .containsExactly("H19~glioma");
      assertThat(result.ontology().term(0).label()).isEqualTo("glioma");
      assertThat(
              result
                  .ontology()
                  .provenance()
                  .last()
                  .sources()
                  .get(0)
                  .retrieval()
                  .orElseThrow()
                  .address())
          .isEqualTo(server.url("doid.obo"));
      assertThat(rows(result.sources(), "input", "source", "terms"))
          .hasSize(2)
          .contains("ontology~Disease Ontology~CC0 1.0.");
      assertThat(result.genes().size()).isZero();
    }
  }

  @Test
  void aSharedWorkflowSaysWhenItGotOtherBytes() throws IOException {
    try (LocalServer server = new LocalServer()) {
      server.answer(text(LINKS), text(LINKS), text(LINKS + "MEG3\tgout\n"));
      assertThat(warnings("first", "false")).isEmpty();
      assertThat(warnings("second", "false")).isEmpty();
      for (String again : List.of("false", "false", "true")) {
        assertThat(warnings("third", again))
            .singleElement()
            .asString()
            .contains("website_alldata.tsv gave other bytes");
      }
      assertThat(warnings("third", "false")).isEmpty();
    }
  }

  @Test
  void nothingIsDownloadedUnlessItIsChosen() throws IOException {
    try (LocalServer server = new LocalServer()) {
      Files.writeString(
          Files.createDirectories(folder.resolve("workflow/data")).resolve("a.tsv"), LINKS);
      DataSource.Result own =
          read(
              "here",
              "associations=file-or-url",
              "associationsFile=data/a.tsv",
              "genesFile=" + server.url("idle"));
      assertThat(own.associations().size()).isEqualTo(1);
      assertThat(own.ontology().size()).isZero();
      assertThatThrownBy(() -> read("here")).hasMessageStartingWith("Choose a source");
      assertThatThrownBy(
              () -> read("here", "associations=hmdd", "ontology=file-or-url", "ontologyFile=b.obo"))
          .hasMessageEndingWith("b.obo: there is no such file.");
      assertThat(server.requests()).isEmpty();
    }
  }
}
