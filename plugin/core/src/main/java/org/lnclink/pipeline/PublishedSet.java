package org.lnclink.pipeline;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Table;
import org.lnclink.elements.Side;
import org.lnclink.io.matrix.NameLists;
import org.lnclink.io.table.Orientation;
import org.lnclink.runtime.InputException;

/**
 * Links and a disease similarity, under the names that their files leave to separate lists or to
 * their order.
 */
public record PublishedSet(List<Table> associations, @Nullable Table diseaseSimilarity) {
  public static PublishedSet of(
      List<Table> links,
      @Nullable Table similarity,
      @Nullable Table lncrnaList,
      @Nullable Table diseaseList,
      Orientation orientation) {
    List<String> lncrnas = lncrnaList == null ? List.of() : NameLists.read(lncrnaList);
    List<String> diseases =
        diseaseList == null ? numbered(links, similarity) : NameLists.read(diseaseList);
    if (lncrnas.isEmpty() && diseases.isEmpty()) {
      return new PublishedSet(links, similarity);
    }
    return new PublishedSet(
        links.stream()
            .map(table -> NameLists.links(table, lncrnas, diseases, orientation))
            .toList(),
        similarity == null ? null : NameLists.similarity(similarity, diseases));
  }

  /** A similarity without names shares the order of a matrix without names, and of nothing else. */
  private static List<String> numbered(List<Table> links, @Nullable Table similarity) {
    if (similarity == null || !NameLists.isBare(similarity)) {
      return List.of();
    } else if (links.size() != 1 || NameLists.unnamedRows(links.get(0)) == 0) {
      throw InputException.of(
          "%s: the matrix has no names, and the links are not a matrix without names. Give its names with --disease-names.",
          similarity.name());
    }
    return NameLists.numbered(Side.DISEASE, NameLists.unnamedRows(similarity));
  }
}
