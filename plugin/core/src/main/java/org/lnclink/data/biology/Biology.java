package org.lnclink.data.biology;

import java.util.List;
import java.util.Optional;
import org.lnclink.runtime.InputException;

/** All the tables of link-free biology in a study. */
public record Biology(List<BiologyValue> tables) {
  public static final Biology NONE = new Biology(List.of());

  public Biology {
    tables = List.copyOf(tables);
    if (tables.stream().filter(GeneCatalogue.class::isInstance).count() > 1) {
      throw new InputException("There are several gene catalogues. Give one.");
    }
  }

  public static Biology of(BiologyValue... tables) {
    return new Biology(List.of(tables));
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
}
