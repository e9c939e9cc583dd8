package org.lnclink.model.biology;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Vocabulary;
import org.lnclink.data.biology.Biology;
import org.lnclink.data.biology.GeneCatalogue;
import org.lnclink.data.biology.GeneCatalogue.Biotype;
import org.lnclink.data.biology.GeneCatalogue.Entry;
import org.lnclink.data.biology.GeneDiseases;
import org.lnclink.data.biology.Partners;
import org.lnclink.data.biology.Profiles;
import org.lnclink.elements.Names;
import org.lnclink.names.Resolver;

/** A study's biology, joined by gene and to a network's diseases. Any thread may ask. */
public final class BiologyIndex {
  private final Biology biology;
  private final Vocabulary vocabulary;
  private final List<Entry> catalogue;
  private final GeneNumbers numbers;
  private final GeneLoci loci;
  private final List<GeneProfiles> profiles;
  private final List<GenePartners> partners;
  private final List<DiseaseGenes> diseaseGenes;

  private BiologyIndex(Biology biology, Network network, Resolver resolver) {
    this.biology = biology;
    vocabulary = resolver.vocabulary();
    catalogue = biology.catalogue().map(GeneCatalogue::genes).orElse(List.of());
    numbers = new GeneNumbers(catalogue, resolver);
    loci = new GeneLoci(catalogue);
    DiseasePlaces places = new DiseasePlaces(network, resolver);
    profiles =
        biology.all(Profiles.class).stream()
            .map(table -> new GeneProfiles(table, numbers, places))
            .toList();
    partners =
        biology.all(Partners.class).stream()
            .map(table -> new GenePartners(table, numbers))
            .toList();
    biology.all(GeneDiseases.class).forEach(table -> numbers.addAll(table.genes()));
    BitSet linked = new BitSet();
    network.lncrnas().list().stream()
        .mapToInt(this::lncrna)
        .filter(gene -> gene != Names.ABSENT)
        .forEach(linked::set);
    // Where the catalogue cannot tell, whatever has partners is taken for an lncRNA.
    IntPredicate isLncrna =
        gene ->
            linked.get(gene)
                || (gene < catalogue.size()
                    ? is(gene, Biotype.LNCRNA)
                    : partners.stream().anyMatch(table -> table.of(gene).length > 0));
    diseaseGenes =
        biology.all(GeneDiseases.class).stream()
            .map(table -> new DiseaseGenes(table, numbers, isLncrna, places))
            .toList();
  }

  /**
   * @param ontology takes the place of the network's own
   */
  public static BiologyIndex of(Biology biology, Network network, @Nullable Ontology ontology) {
    Vocabulary vocabulary = network.vocabulary().withOntology(ontology);
    return new BiologyIndex(
        biology, network, Resolver.of(vocabulary.withCatalogue(biology.catalogue().orElse(null))));
  }

  public Biology tables() {
    return biology;
  }

  /** The number of genes. Those of the catalogue come first, in its order. */
  public int size() {
    return numbers.size();
  }

  /** The number of the gene with this name or id, or ABSENT where no table has it. */
  public int gene(String name) {
    return numbers.find(name);
  }

  /** The same for the name of an lncRNA, which cannot stand for a coding gene. */
  public int lncrna(String name) {
    int gene = gene(name);
    return is(gene, Biotype.CODING) ? Names.ABSENT : gene;
  }

  /** The network's vocabulary, with the catalogue's genes. */
  public Vocabulary vocabulary() {
    return vocabulary;
  }

  public String name(int gene) {
    return numbers.name(gene);
  }

  /** Without its version, or empty text where the catalogue has none. */
  public String ensemblId(int gene) {
    return gene >= 0 && gene < catalogue.size() ? catalogue.get(gene).ensemblId() : "";
  }

  /** Whether the catalogue gives a gene this biotype. */
  public boolean is(int gene, Biotype biotype) {
    return gene >= 0 && gene < catalogue.size() && catalogue.get(gene).biotype() == biotype;
  }

  /** The catalogue's lncRNAs. */
  public int[] lncrnas() {
    return IntStream.range(0, catalogue.size()).filter(gene -> is(gene, Biotype.LNCRNA)).toArray();
  }

  public GeneLoci loci() {
    return loci;
  }

  public List<GeneProfiles> profiles() {
    return profiles;
  }

  public List<GenePartners> partners() {
    return partners;
  }

  public List<DiseaseGenes> diseaseGenes() {
    return diseaseGenes;
  }

  /** Every name and id under which a table gives a disease. */
  public Stream<String> diseaseNames() {
    return Stream.concat(
            profiles.stream()
                .flatMap(table -> table.table().conditions().stream())
                .map(Profiles.Condition::diseases),
            diseaseGenes.stream()
                .flatMap(table -> Stream.of(table.table().diseases(), table.table().diseaseIds())))
        .flatMap(List::stream);
  }

  /** The coding genes and miRNAs that any table gives for a disease. */
  public BitSet genesOf(String disease) {
    BitSet genes = new BitSet();
    diseaseGenes.forEach(table -> genes.or(table.genesOf(disease)));
    return genes;
  }
}
