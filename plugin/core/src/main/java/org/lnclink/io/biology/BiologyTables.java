package org.lnclink.io.biology;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Table;
import org.lnclink.data.biology.Biology;
import org.lnclink.data.biology.BiologyValue;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.StageSettings;

/** The tables of link-free biology as they were read. */
public record BiologyTables(
    @Nullable Table genes, List<Table> profiles, List<Table> partners, List<Table> geneDiseases) {
  public static final BiologyTables NONE = new BiologyTables(null, List.of(), List.of(), List.of());

  public static final List<Class<? extends Record>> STAGES =
      List.of(
          CatalogueSettings.class,
          ProfileSettings.class,
          PartnerSettings.class,
          GeneDiseaseSettings.class);

  public List<Table> all() {
    return Stream.of(Stream.ofNullable(genes).toList(), profiles, partners, geneDiseases)
        .flatMap(List::stream)
        .toList();
  }

  public Biology parse(StageSettings settings, Progress progress) {
    requireOne("profiles", settings.get(ProfileSettings.class).name(), profiles);
    requireOne("partners", settings.get(PartnerSettings.class).name(), partners);
    requireOne("gene-diseases", settings.get(GeneDiseaseSettings.class).name(), geneDiseases);
    List<Supplier<List<? extends BiologyValue>>> readers =
        List.of(
            () ->
                Stream.ofNullable(genes)
                    .map(
                        table ->
                            CatalogueReader.read(
                                table, settings.get(CatalogueSettings.class), progress))
                    .toList(),
            () -> ProfileReader.read(profiles, settings.get(ProfileSettings.class), progress),
            () ->
                partners.stream()
                    .map(
                        table ->
                            PartnerReader.read(
                                table, settings.get(PartnerSettings.class), progress))
                    .toList(),
            () ->
                geneDiseases.stream()
                    .map(
                        table ->
                            GeneDiseaseReader.read(
                                table, settings.get(GeneDiseaseSettings.class), progress))
                    .toList());
    return new Biology(
        Parallel.map(readers.size(), r -> readers.get(r).get()).stream()
            .<BiologyValue>flatMap(List::stream)
            .toList());
  }

  private static void requireOne(String stage, String name, List<Table> tables) {
    if (!name.isEmpty() && tables.size() > 1) {
      throw InputException.of(
          "%s.name names one table, and there are %d. Leave it empty, and rename the files.",
          stage, tables.size());
    }
  }
}
