package org.lnclink.io.biology;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Table;
import org.lnclink.data.biology.Biology;
import org.lnclink.data.biology.BiologyValue;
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

  public Biology parse(StageSettings settings, Progress progress) {
    List<BiologyValue> values = new ArrayList<>();
    if (genes != null) {
      values.add(CatalogueReader.read(genes, settings.get(CatalogueSettings.class), progress));
    }
    values.addAll(ProfileReader.read(profiles, settings.get(ProfileSettings.class), progress));
    partners.forEach(
        table ->
            values.add(PartnerReader.read(table, settings.get(PartnerSettings.class), progress)));
    geneDiseases.forEach(
        table ->
            values.add(
                GeneDiseaseReader.read(table, settings.get(GeneDiseaseSettings.class), progress)));
    return new Biology(values);
  }
}
