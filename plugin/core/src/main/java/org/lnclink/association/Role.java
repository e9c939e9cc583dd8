package org.lnclink.association;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lnclink.io.table.Headers;

/**
 * What a column of a list of pairs can hold, with its headers from the surest down. They are
 * patterns of a header's letters and digits.
 */
enum Role {
  // An RNA beats a gene, which is often its host or its target.
  LNCRNA(
      Layout::lncrnaColumn,
      "(li?nc|longnoncoding)rnas?(official|gene)?(symbol|name)?s?|lnc(name|symbol)?",
      "(nc)?rnas?(symbol|name)?s?",
      "(li?nc|nc)rnaids?",
      "circ(ular)?(rnas?)?(symbol|name)?",
      "circ(rna|base)?id",
      "(mir|mirnas?|micrornas?|pirna)(symbol|name|id)?",
      "(official|gene|hgnc)?symbol",
      "genename",
      "genes?",
      "name"),
  DISEASE(
      Layout::diseaseColumn,
      "(associated|related|human)?diseases?(name|term)?s?",
      "(cancer|tumou?r|disease)(type|name)?s?",
      "(phenotype|trait|condition|disorder)s?"),
  DISEASE_ID(layout -> "", "diseaseid", "doid", "(mesh|term|mondo|efo)id"),
  SPECIES(Layout::speciesColumn, "(species|specise|organism)(name)?", "tax(on)?(id)?"),
  RNA_TYPE(
      Layout::rnaTypeColumn,
      "((nc)?rna|regulator)(category|type|class)",
      "(gene)?biotype|genetype",
      "category|type"),
  LABEL(
      Layout::labelColumn,
      "label",
      "(is|has)?(associat(ion|ed)|link(ed)?|known)(yn)?|class|y|interaction"),
  PUBMED(Layout::pubmedColumn, "(pubmed|pm)ids?|pubmed", "references?"),
  YEAR(Layout::yearColumn, "(pub(lication)?)?years?", "published|publicationdate"),
  METHOD(
      Layout::methodColumn,
      "(validated|validation|experimental|detection)?(method|technique)s?(predictionmethod|forlncrnatarget|ofcircrnadetection)?");

  private final Function<Layout, String> choice;
  private final List<Pattern> headers;

  Role(Function<Layout, String> choice, String... headers) {
    this.choice = choice;
    this.headers = Stream.of(headers).map(Pattern::compile).toList();
  }

  /** The cells that are such a header, the surest first. */
  IntStream columnsIn(List<String> cells) {
    // A row of a matrix has hundreds of cells, and few that differ.
    Set<String> distinct = new HashSet<>(cells);
    return headers.stream()
        .map(
            header ->
                distinct.stream()
                    .filter(cell -> header.matcher(Headers.key(cell)).matches())
                    .toList())
        .filter(found -> !found.isEmpty())
        .flatMapToInt(
            found -> IntStream.range(0, cells.size()).filter(c -> found.contains(cells.get(c))));
  }

  boolean isIn(List<String> cells) {
    return columnsIn(cells).findAny().isPresent();
  }

  /** What the user chose for it, or empty text. */
  String chosen(Layout layout) {
    return choice.apply(layout).strip();
  }
}
