package org.lnclink.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.elements.Fields;
import org.lnclink.elements.Links;
import org.lnclink.elements.Names;
import org.lnclink.model.Model;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.Progress;

/** Models whose scores a test dictates. */
public final class RankedFixtures {
  public static final Ontology ONTOLOGY =
      new Ontology(
          List.of(
              Ontology.Term.of("DOID:1", "disease"),
              Ontology.Term.of("DOID:2", "lung cancer", 0),
              Ontology.Term.of("DOID:3", "lung adenocarcinoma", 1),
              new Ontology.Term(
                  "DOID:4",
                  "stomach cancer",
                  List.of(),
                  List.of("gastric cancer"),
                  List.of(),
                  new int[] {0},
                  new int[0][]),
              Ontology.Term.of("DOID:5", "glioma", 0)),
          Samples.made());

  private RankedFixtures() {}

  public static Given model(Network network, IntBinaryOperator rule, IntBinaryOperator... members) {
    return new Given(network, rule, List.of(members), false, ConcurrentHashMap.newKeySet());
  }

  /** A model that takes in any term of {@link #ONTOLOGY}. */
  public static Given extensible(Network network, IntBinaryOperator rule) {
    return new Given(network, rule, List.of(), true, ConcurrentHashMap.newKeySet());
  }

  public static List<String> column(Table table, String header) {
    int column = table.require(header);
    return IntStream.range(0, table.size()).mapToObj(row -> table.text(row, column)).toList();
  }

  /**
   * @param asked the diseases that were scored
   */
  public record Given(
      Network network,
      IntBinaryOperator rule,
      List<IntBinaryOperator> members,
      boolean extensible,
      Set<Integer> asked)
      implements Model {
    @Override
    public String name() {
      return "given";
    }

    @Override
    public float[] score(int[] lncrnas, int[] diseases, Progress progress) {
      float[] scores = new float[lncrnas.length];
      for (int k = 0; k < scores.length; k++) {
        scores[k] = rule.applyAsInt(lncrnas[k], diseases[k]);
        asked.add(diseases[k]);
      }
      return scores;
    }

    @Override
    public Scores scoreDiseaseByMember(int disease, Progress progress) {
      return new Scores(
          scoreDisease(disease, progress),
          members.stream()
              .map(one -> model(network, one).scoreDisease(disease, progress))
              .toList());
    }

    @Override
    public Model including(Names lncrnas, Names diseases) {
      List<String> names = new ArrayList<>(network.diseases().list());
      diseases.list().stream()
          .filter(name -> extensible && Texts.term(ONTOLOGY, name) != Names.ABSENT)
          .forEach(names::add);
      if (names.size() == network.diseases().size()) {
        return this;
      }
      Names wider = Names.of(names);
      Links links =
          new Links(network.lncrnas(), wider, network.links().on(network.lncrnas(), wider));
      return model(Network.of(links, Samples.made()), rule);
    }

    @Override
    public Provenance provenance() {
      return Provenance.of("Given").read(network).build();
    }

    @Override
    public Fields fields() {
      return network.fields();
    }
  }
}
