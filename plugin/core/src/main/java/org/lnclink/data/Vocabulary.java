package org.lnclink.data;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.biology.GeneCatalogue;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.provenance.Value;
import org.lnclink.settings.Settings;

/**
 * What names are resolved with: an ontology, gene names, a gene catalogue and the user's overrides.
 */
public final class Vocabulary implements Value {
  /**
   * A match of a name that is given, not found.
   *
   * @param target empty where the name is to match nothing
   */
  public record Decision(Side side, String name, String target) {
    private Fields fields() {
      return new Fields().put("side", side.name()).put("name", name).put("target", target);
    }

    private static Decision from(Fields fields) {
      return new Decision(
          Side.valueOf(fields.text("side")), fields.text("name"), fields.text("target"));
    }
  }

  public static final Vocabulary NONE =
      new Vocabulary(null, List.of(), List.of(), NameRules.DEFAULT);

  private final @Nullable Ontology ontology;
  private final List<Gene> genes;
  private final @Nullable GeneCatalogue catalogue;
  private final List<Decision> overrides;
  private final NameRules rules;
  private final List<Decision> learned;
  private final Derived derived = new Derived();

  public Vocabulary(
      @Nullable Ontology ontology, List<Gene> genes, List<Decision> overrides, NameRules rules) {
    this(ontology, genes, overrides, rules, List.of(), null);
  }

  private Vocabulary(
      @Nullable Ontology ontology,
      List<Gene> genes,
      List<Decision> overrides,
      NameRules rules,
      List<Decision> learned,
      @Nullable GeneCatalogue catalogue) {
    this.catalogue = catalogue;
    this.learned = List.copyOf(learned);
    this.ontology = ontology;
    this.genes = List.copyOf(genes);
    this.overrides = List.copyOf(overrides);
    this.rules = rules;
  }

  public @Nullable Ontology ontology() {
    return ontology;
  }

  /** The genes of the alias table, and then those of the catalogue. */
  public List<Gene> genes() {
    return catalogue == null
        ? genes
        : Stream.concat(genes.stream(), catalogue.names().stream()).toList();
  }

  public boolean hasGenes() {
    return catalogue != null || !genes.isEmpty();
  }

  public @Nullable GeneCatalogue catalogue() {
    return catalogue;
  }

  /** The same with this catalogue too. Of a second one it takes the names; null changes nothing. */
  public Vocabulary withCatalogue(@Nullable GeneCatalogue other) {
    if (other == null || other.equals(catalogue)) {
      return this;
    }
    return catalogue == null
        ? new Vocabulary(ontology, genes, overrides, rules, learned, other)
        : withGenes(other.names());
  }

  public List<Decision> overrides() {
    return overrides;
  }

  public NameRules rules() {
    return rules;
  }

  /**
   * The same with this ontology in place of its own; none, or one without terms, changes nothing.
   */
  public Vocabulary withOntology(@Nullable Ontology other) {
    return other == null || other.size() == 0 || holds(other)
        ? this
        : new Vocabulary(other, genes, overrides, rules, learned, catalogue);
  }

  /** The same with these genes after its own. */
  public Vocabulary withGenes(List<Gene> more) {
    List<Gene> all = Stream.concat(genes.stream(), more.stream()).distinct().toList();
    return more.isEmpty() || all.equals(genes)
        ? this
        : new Vocabulary(ontology, all, overrides, rules, learned, catalogue);
  }

  /** What both know. Where they differ, this one decides. */
  public Vocabulary and(Vocabulary other) {
    if (this == NONE || other == NONE || this == other) {
      return this == NONE ? other : this;
    }
    Vocabulary both =
        (ontology == null ? withOntology(other.ontology) : this)
            .withGenes(other.genes)
            .withCatalogue(other.catalogue);
    List<Decision> all =
        Stream.concat(overrides.stream(), other.overrides.stream()).distinct().toList();
    return all.equals(overrides)
        ? both
        : new Vocabulary(both.ontology, both.genes, all, rules, learned, both.catalogue);
  }

  /** The matches that a table gave beside names that match nothing by themselves. */
  public List<Decision> learned() {
    return learned;
  }

  /** These come from rows, so a network that must owe nothing to some rows is given none. */
  public Vocabulary withLearned(List<Decision> other) {
    return other.equals(learned)
        ? this
        : new Vocabulary(ontology, genes, overrides, rules, other, catalogue);
  }

  public Derived derived() {
    return derived;
  }

  private boolean holds(Ontology other) {
    return ontology != null && ontology.isSameAs(other);
  }

  /** Adds an ontology to fields that are stored beside this value, as a mark if it is its own. */
  public Fields put(Fields fields, @Nullable Ontology other) {
    if (other == null) {
      return fields;
    }
    return holds(other)
        ? fields.put("ontologyOfNames", true)
        : fields.put("ontology", other.fields());
  }

  /** The ontology that {@link #put} added. */
  public @Nullable Ontology ontologyIn(Fields fields) {
    if (fields.has("ontologyOfNames")) {
      return ontology;
    }
    return fields.has("ontology") ? Ontology.from(fields.part("ontology")) : null;
  }

  @Override
  public Provenance provenance() {
    return Provenance.of(rules).build();
  }

  @Override
  public Fields fields() {
    Fields ruleFields = new Fields();
    Settings.texts(rules).forEach(ruleFields::put);
    return NONE.put(
            catalogue == null ? new Fields() : new Fields().put("catalogue", catalogue.fields()),
            ontology)
        .put("rules", ruleFields)
        .putTexts("symbols", genes.stream().map(Gene::symbol).toList())
        .putTexts("ensemblIds", genes.stream().map(Gene::ensemblId).toList())
        .put("coding", genes.stream().mapToInt(gene -> gene.coding() ? 1 : 0).toArray())
        .putTexts(
            "formerSymbols",
            genes.stream().map(gene -> String.join("\n", gene.formerSymbols())).toList())
        .putTexts("aliases", genes.stream().map(gene -> String.join("\n", gene.aliases())).toList())
        .putParts("overrides", overrides.stream().map(Decision::fields).toList())
        .putParts("learned", learned.stream().map(Decision::fields).toList());
  }

  public static Vocabulary from(Fields fields) {
    List<String> symbols = fields.texts("symbols");
    List<String> ids = fields.texts("ensemblIds");
    int[] coding = fields.ints("coding");
    List<String> former = fields.texts("formerSymbols");
    List<String> aliases = fields.texts("aliases");
    Fields rules = fields.part("rules");
    return new Vocabulary(
        NONE.ontologyIn(fields),
        IntStream.range(0, symbols.size())
            .mapToObj(
                g ->
                    new Gene(
                        symbols.get(g),
                        ids.get(g),
                        coding[g] == 1,
                        former.get(g).lines().toList(),
                        aliases.get(g).lines().toList()))
            .toList(),
        fields.parts("overrides").stream().map(Decision::from).toList(),
        Settings.of(
            NameRules.class,
            rules.entries().keySet().stream().collect(Collectors.toMap(key -> key, rules::text))),
        fields.parts("learned").stream().map(Decision::from).toList(),
        fields.has("catalogue") ? GeneCatalogue.from(fields.part("catalogue")) : null);
  }
}
