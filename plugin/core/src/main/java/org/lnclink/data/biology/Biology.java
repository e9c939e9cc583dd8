package org.lnclink.data.biology;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lnclink.data.Network;
import org.lnclink.elements.Fields;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Step;
import org.lnclink.provenance.Value;
import org.lnclink.runtime.InputException;

/** All the tables of link-free biology in a study. */
public record Biology(List<BiologyValue> tables) implements Value {
  public static final Biology NONE = new Biology(List.of());

  public Biology {
    tables = List.copyOf(tables);
    if (tables.stream().filter(GeneCatalogue.class::isInstance).count() > 1) {
      throw new InputException("There are several gene catalogues. Give one.");
    }
  }

  public boolean isEmpty() {
    return tables.isEmpty();
  }

  public Optional<GeneCatalogue> catalogue() {
    return all(GeneCatalogue.class).stream().findFirst();
  }

  /** The tables of one kind, in the order given. */
  public <T extends BiologyValue> List<T> all(Class<T> kind) {
    return tables.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** These tables, and then another. */
  public Biology with(BiologyValue table) {
    return new Biology(Stream.concat(tables.stream(), Stream.of(table)).toList());
  }

  /** These tables, after the catalogue that the network carries if they have none. */
  public Biology withCatalogueOf(Network network) {
    GeneCatalogue carried = network.vocabulary().catalogue();
    return carried == null || catalogue().isPresent()
        ? this
        : new Biology(Stream.<BiologyValue>concat(Stream.of(carried), tables.stream()).toList());
  }

  /** The steps of all tables, of which there must be one at least. */
  @Override
  public Provenance provenance() {
    List<Step> steps =
        tables.stream().flatMap(table -> table.provenance().steps().stream()).toList();
    return new Provenance(steps, List.of(), List.of());
  }

  @Override
  public Fields fields() {
    return new Fields()
        .putParts(
            "tables",
            tables.stream().map(table -> new Fields().put(field(table), table.fields())).toList());
  }

  private static String field(BiologyValue table) {
    return table instanceof GeneCatalogue
        ? "genes"
        : table instanceof Profiles
            ? "profiles"
            : table instanceof Partners ? "partners" : "geneDiseases";
  }

  public static Biology from(Fields fields) {
    return new Biology(fields.parts("tables").stream().map(Biology::table).toList());
  }

  private static BiologyValue table(Fields part) {
    return part.has("genes")
        ? GeneCatalogue.from(part.part("genes"))
        : part.has("profiles")
            ? Profiles.from(part.part("profiles"))
            : part.has("partners")
                ? Partners.from(part.part("partners"))
                : GeneDiseases.from(part.part("geneDiseases"));
  }
}
