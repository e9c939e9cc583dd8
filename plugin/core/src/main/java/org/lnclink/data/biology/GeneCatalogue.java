package org.lnclink.data.biology;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lnclink.data.Gene;
import org.lnclink.elements.Fields;
import org.lnclink.provenance.Provenance;

/** The genes of a genome: the lncRNAs to rank, and the coding genes around them. */
public record GeneCatalogue(String title, List<Entry> genes, Provenance provenance)
    implements BiologyValue {
  /** The names are stored. */
  public enum Biotype {
    LNCRNA,
    CODING,
    OTHER
  }

  /**
   * One gene. It has a symbol, an Ensembl id or both.
   *
   * @param ensemblId without its version
   * @param otherIds such as its NCBI and HGNC ids
   */
  public record Entry(
      String symbol,
      String ensemblId,
      Biotype biotype,
      Locus locus,
      List<String> otherIds,
      List<String> formerSymbols,
      List<String> aliases) {
    /** Its symbol, or else its id. No two genes of a catalogue have one name. */
    public String name() {
      return symbol.isEmpty() ? ensemblId : symbol;
    }
  }

  private static final String BETWEEN = "|";

  public GeneCatalogue {
    genes = List.copyOf(genes);
  }

  /** The genes' names, for the resolver. Other ids count as aliases. */
  public List<Gene> names() {
    return genes.stream()
        .map(
            gene ->
                new Gene(
                    gene.symbol(),
                    gene.ensemblId(),
                    gene.biotype() == Biotype.CODING,
                    gene.formerSymbols(),
                    Stream.concat(gene.aliases().stream(), gene.otherIds().stream()).toList()))
        .toList();
  }

  @Override
  public Fields fields() {
    return new Fields()
        .put("title", title)
        .putTexts("symbols", texts(Entry::symbol))
        .putTexts("ensemblIds", texts(Entry::ensemblId))
        .putTexts("biotypes", texts(gene -> gene.biotype().name()))
        .putTexts("chromosomes", texts(gene -> gene.locus().chromosome()))
        .put("starts", genes.stream().mapToInt(gene -> gene.locus().start()).toArray())
        .put("ends", genes.stream().mapToInt(gene -> gene.locus().end()).toArray())
        .put("strands", genes.stream().mapToInt(gene -> gene.locus().strand()).toArray())
        .putTexts("otherIds", texts(gene -> String.join(BETWEEN, gene.otherIds())))
        .putTexts("formerSymbols", texts(gene -> String.join(BETWEEN, gene.formerSymbols())))
        .putTexts("aliases", texts(gene -> String.join(BETWEEN, gene.aliases())))
        .put("provenance", provenance.fields());
  }

  private List<String> texts(Function<Entry, String> text) {
    return genes.stream().map(text).toList();
  }

  public static GeneCatalogue from(Fields fields) {
    List<String> symbols = fields.texts("symbols");
    List<String> ids = fields.texts("ensemblIds");
    List<String> biotypes = fields.texts("biotypes");
    List<String> chromosomes = fields.texts("chromosomes");
    int[] starts = fields.ints("starts");
    int[] ends = fields.ints("ends");
    int[] strands = fields.ints("strands");
    List<String> otherIds = fields.texts("otherIds");
    List<String> former = fields.texts("formerSymbols");
    List<String> aliases = fields.texts("aliases");
    List<Entry> genes = new ArrayList<>();
    for (int g = 0; g < symbols.size(); g++) {
      genes.add(
          new Entry(
              symbols.get(g),
              ids.get(g),
              Biotype.valueOf(biotypes.get(g)),
              new Locus(chromosomes.get(g), starts[g], ends[g], strands[g]),
              split(otherIds.get(g)),
              split(former.get(g)),
              split(aliases.get(g))));
    }
    return new GeneCatalogue(
        fields.text("title"), genes, Provenance.from(fields.part("provenance")));
  }

  private static List<String> split(String joined) {
    return List.of(StringUtils.split(joined, BETWEEN));
  }
}
