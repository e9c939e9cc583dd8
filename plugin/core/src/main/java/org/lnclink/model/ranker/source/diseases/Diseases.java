package org.lnclink.model.ranker.source.diseases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Similarity;
import org.lnclink.data.Vocabulary;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Names;
import org.lnclink.model.ranker.feature.Disease;
import org.lnclink.model.ranker.feature.Disease.Relatives;
import org.lnclink.model.ranker.feature.FeatureGroup;
import org.lnclink.model.ranker.feature.FeatureSource;
import org.lnclink.model.ranker.feature.Graph;
import org.lnclink.model.ranker.feature.Visible;
import org.lnclink.model.ranker.source.MeanSimilarity;
import org.lnclink.names.DiseaseTree;
import org.lnclink.runtime.Parallel;
import org.lnclink.runtime.Progress;
import org.lnclink.settings.Settings;
import org.lnclink.similarity.SemanticSettings;
import org.lnclink.similarity.SemanticSimilarity;

/**
 * What is known of diseases apart from links. Two diseases are as alike as the given similarities
 * say, and where none holds both, as the ontology says.
 */
public final class Diseases implements FeatureSource {
  private final @Nullable Ontology ontology;
  private final Vocabulary vocabulary;
  private final boolean resolved;
  private final @Nullable DiseaseTree tree;
  private final @Nullable Hierarchy hierarchy;
  private final List<Similarity> views;
  private final double semanticWeight;
  private final MeanSimilarity given;
  private final int[] terms;
  private final List<Disease> known;
  private final List<PositionFeatures.Place> places;

  public static Diseases of(
      Network network, @Nullable Ontology ontology, List<Similarity> views, Progress progress) {
    double weight = Settings.of(SemanticSettings.class).weight();
    return new Diseases(network, ontology, true, views, weight, progress);
  }

  /**
   * @param resolved false for a model of format 1, which found its terms by id and label alone
   */
  private Diseases(
      Network network,
      @Nullable Ontology ontology,
      boolean resolved,
      List<Similarity> views,
      double semanticWeight,
      Progress progress) {
    this.ontology = ontology;
    this.views = views;
    this.semanticWeight = semanticWeight;
    Names names = network.diseases();
    given = new MeanSimilarity(views, names);
    vocabulary = network.vocabulary();
    this.resolved = resolved;
    tree =
        ontology == null
            ? null
            : resolved ? DiseaseTree.of(network, ontology) : DiseaseTree.literal(network, ontology);
    terms = tree == null ? absent(names.size()) : tree.terms();
    hierarchy = tree == null ? null : new Hierarchy(tree.ontology(), terms);
    float[][] semantic = semantic(terms, progress.quiet());
    known =
        Parallel.map(
            terms.length,
            j -> {
              progress.check();
              float[] similarity = given.row(names.get(j), semantic[j]);
              similarity[j] = 0;
              return Disease.of(j, similarity, relatives(terms[j]));
            });
    places = Parallel.map(known.size(), j -> PositionFeatures.Place.of(known.get(j), known));
  }

  /** The same knowledge, about the diseases of another network. */
  public Diseases on(Network other, Progress progress) {
    return new Diseases(other, ontology, resolved, views, semanticWeight, progress);
  }

  public @Nullable Ontology ontology() {
    return ontology;
  }

  public boolean hasSimilarity() {
    return ontology != null || !views.isEmpty();
  }

  @Override
  public List<FeatureGroup> groups(Visible visible, Progress progress) {
    List<FeatureGroup> groups = new ArrayList<>();
    Graph graph = visible.graph();
    if (hasSimilarity()) {
      groups.add(
          new SimilarDiseaseFeatures(graph, this, visible.heavyEase(), visible.weightedDegrees()));
      groups.add(new PositionFeatures(graph, places));
    }
    if (ontology != null) {
      groups.add(new HierarchyFeatures(graph, this));
    }
    return groups;
  }

  public int size() {
    return known.size();
  }

  public Disease get(int column) {
    return known.get(column);
  }

  /** A disease that the network lacks. */
  public Disease describe(String name) {
    int term = tree == null ? Names.ABSENT : tree.term(name);
    float[] semantic = semantic(new int[] {term}, Progress.NONE)[0];
    return Disease.of(Names.ABSENT, given.row(name, semantic), relatives(term));
  }

  /** The ontology's id for a name, or empty text. */
  public String termId(String name) {
    int term = tree == null ? Names.ABSENT : tree.term(name);
    return tree == null || term == Names.ABSENT ? "" : tree.ontology().term(term).id();
  }

  private float[][] semantic(int[] rowTerms, Progress progress) {
    if (tree != null) {
      return SemanticSimilarity.between(tree.ontology(), rowTerms, terms, semanticWeight, progress);
    }
    float[][] zeros = new float[rowTerms.length][];
    Arrays.fill(zeros, new float[terms.length]);
    return zeros;
  }

  private Relatives relatives(int term) {
    return hierarchy == null ? Relatives.NONE : hierarchy.relatives(term);
  }

  private static int[] absent(int size) {
    int[] terms = new int[size];
    Arrays.fill(terms, Names.ABSENT);
    return terms;
  }

  public Fields fields() {
    Fields fields =
        new Fields()
            .putParts("similarities", views.stream().map(Similarity::fields).toList())
            .put("semanticWeight", semanticWeight);
    return vocabulary.put(fields.put("resolved", resolved), ontology);
  }

  public static Diseases from(Fields fields, Network network) {
    return new Diseases(
        network,
        network.vocabulary().ontologyIn(fields),
        fields.has("resolved") && fields.flag("resolved"),
        fields.parts("similarities").stream().map(Similarity::from).toList(),
        fields.number("semanticWeight"),
        Progress.NONE);
  }
}
