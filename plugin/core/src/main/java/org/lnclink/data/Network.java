package org.lnclink.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Links;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Fact;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Value;

/** The known links between lncRNAs and diseases, with the papers behind them. */
public final class Network implements Value {
  /** How many links a fold has taken out of a network at random. A cut in time records none. */
  public static final Fact<Integer> HIDDEN_LINKS = Fact.count("hidden links");

  /** The name of the fold that a network is the training part of. */
  public static final Fact<String> IN_FOLD = Fact.text("fold");

  /** The species whose rows were kept, where the input stated any. */
  public static final Fact<String> SPECIES = Fact.text("species");

  private final Links links;
  private final List<String> termIds;
  private final List<List<Paper>> papers;
  private final Reserved reserved;
  private final Provenance provenance;
  private final Vocabulary vocabulary;

  /**
   * @param termIds for each disease, the ontology id that its name was matched to, or empty text
   * @param papers for each link, in the order of its cells, the papers behind it
   * @param provenance how it was made; the network has seen exactly the links that it holds,
   *     whatever this has seen
   */
  public Network(
      Links links,
      List<String> termIds,
      List<List<Paper>> papers,
      Reserved reserved,
      Provenance provenance) {
    this(links, termIds, papers, reserved, provenance, Vocabulary.NONE);
  }

  private Network(
      Links links,
      List<String> termIds,
      List<List<Paper>> papers,
      Reserved reserved,
      Provenance provenance,
      Vocabulary vocabulary) {
    if (papers.size() != links.cells().size() || termIds.size() != links.diseases().size()) {
      throw new IllegalArgumentException("Each link needs its papers, and each disease an id.");
    }
    this.links = links;
    this.termIds = List.copyOf(termIds);
    this.papers = papers.stream().map(List::copyOf).toList();
    this.reserved = reserved;
    this.vocabulary = vocabulary;
    this.provenance = provenance.seeingOnly(links);
  }

  /** A network with no ontology ids, no papers and nothing reserved. */
  public static Network of(Links links, Provenance provenance) {
    Cells cells = links.cells();
    return new Network(
        links,
        Collections.nCopies(cells.columns(), ""),
        Collections.nCopies(cells.size(), List.of()),
        Reserved.nothing(),
        provenance);
  }

  public Network withVocabulary(Vocabulary other) {
    return new Network(links, termIds, papers, reserved, provenance, other);
  }

  public Network withProvenance(Provenance other) {
    return new Network(links, termIds, papers, reserved, other, vocabulary);
  }

  /** What its names were resolved with, and what later names are to be resolved with. */
  public Vocabulary vocabulary() {
    return vocabulary;
  }

  public Names lncrnas() {
    return links.lncrnas();
  }

  public Names diseases() {
    return links.diseases();
  }

  public Names names(Side side) {
    return side == Side.LNCRNA ? lncrnas() : diseases();
  }

  /** The links with their names. */
  public Links links() {
    return links;
  }

  @Override
  public Links ownLinks() {
    return links;
  }

  /** The links as cells of the lncRNA × disease matrix. */
  public Cells cells() {
    return links.cells();
  }

  /** For each disease, the ontology id that its name was matched to, or empty text. */
  public List<String> termIds() {
    return termIds;
  }

  /** The papers behind the link with this number in {@link #cells}. */
  public List<Paper> papers(int link) {
    return papers.get(link);
  }

  public Reserved reserved() {
    return reserved;
  }

  /** Whether a learner may take this pair as a negative: it is neither a link nor reserved. */
  public boolean mayBeNegative(int lncrna, int disease) {
    return !cells().contains(lncrna, disease) && !reserved.contains(lncrna, disease);
  }

  @Override
  public Provenance provenance() {
    return provenance;
  }

  @Override
  public Fields fields() {
    List<Paper> all = papers.stream().flatMap(List::stream).toList();
    return new Fields()
        .put("links", links.fields())
        .putTexts("termIds", termIds)
        .put("paperCounts", papers.stream().mapToInt(List::size).toArray())
        .putTexts("pubmedIds", all.stream().map(Paper::pubmedId).toList())
        .put("years", all.stream().mapToInt(Paper::year).toArray())
        .put("reservedLncrnas", reserved.lncrnas().stream().toArray())
        .put("reservedDiseases", reserved.diseases().stream().toArray())
        .put("vocabulary", vocabulary.fields())
        .put("provenance", provenance.fields());
  }

  public static Network from(Fields fields) {
    Links links = Links.from(fields.part("links"));
    List<String> pubmedIds = fields.texts("pubmedIds");
    int[] years = fields.ints("years");
    List<List<Paper>> papers = new ArrayList<>();
    int next = 0;
    for (int count : fields.ints("paperCounts")) {
      List<Paper> ofLink = new ArrayList<>();
      for (int k = 0; k < count; k++, next++) {
        ofLink.add(new Paper(pubmedIds.get(next), years[next]));
      }
      papers.add(ofLink);
    }
    Reserved reserved =
        new Reserved(bits(fields.ints("reservedLncrnas")), bits(fields.ints("reservedDiseases")));
    return new Network(
        links,
        fields.texts("termIds"),
        papers,
        reserved,
        Provenance.from(fields.part("provenance")),
        fields.has("vocabulary") ? Vocabulary.from(fields.part("vocabulary")) : Vocabulary.NONE);
  }

  private static BitSet bits(int[] indices) {
    BitSet bits = new BitSet();
    Arrays.stream(indices).forEach(bits::set);
    return bits;
  }

  /** The names that a fold holds out whole. Their pairs are no negatives. */
  public record Reserved(BitSet lncrnas, BitSet diseases) {
    public static Reserved nothing() {
      return new Reserved(new BitSet(), new BitSet());
    }

    public boolean contains(int lncrna, int disease) {
      return lncrnas.get(lncrna) || diseases.get(disease);
    }
  }
}
