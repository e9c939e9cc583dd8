package org.lnclink.nodes.candidateranker;

import java.util.List;
import org.lnclink.association.EvidenceNetwork;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.data.Tables;
import org.lnclink.model.Model;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.CandidateDialog;
import org.lnclink.nodes.port.Preview;
import org.lnclink.nodes.stage.Executed;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.Pages;
import org.lnclink.nodes.stage.PortSpecs;
import org.lnclink.nodes.stage.Run;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.pipeline.Models;
import org.lnclink.predict.AmongTable;
import org.lnclink.predict.CandidateRanker;
import org.lnclink.predict.CandidateSettings;
import org.lnclink.predict.Candidates;
import org.lnclink.predict.HitList;
import org.lnclink.predict.Shortlists;
import org.lnclink.provenance.Provenance;
import org.lnclink.report.page.CandidatePage;
import org.lnclink.runtime.InputException;
import org.lnclink.settings.Settings;

public final class CandidateRankerNodeFactory extends StageNodeFactory {
  private static final Input<Ontology> ONTOLOGY =
      Input.of(
              Ontology.class, "Ontology", "Takes the place of the ontology that the model carries.")
          .optional();
  private static final Input<Table> EVIDENCE =
      Input.table("Evidence", "Add a port for each other database to check the candidates against.")
          .withRowIds()
          .repeated(0, 0);
  private static final Input<Table> HITS =
      Input.table("Your list", "Your own genes, such as a DESeq2 result. Only they are ranked.")
          .withRowIds()
          .optional();
  private static final Output<Table> AMONG =
      Output.of(
              Table.class,
              "Your list, ranked",
              "Every row of your list for each disease: known, a candidate with its rank, or not recognised.")
          .addedLater();
  private static final Output<Table> CANDIDATES =
      Output.table("Candidates", "The best unknown pairs, with reasons.", CandidateRanker.COLUMNS);
  private static final Output<Table> CONFIRMED =
      Output.table(
          "Confirmed",
          "The share of the top candidates that the evidence confirms.",
          CandidateRanker.CONFIRMED_COLUMNS);

  private static final Output<Table> SHORTLIST =
      Output.table(
              "Short lists",
              "The likely, specific and unstudied candidates of each disease, and how often such lists came true.",
              Shortlists.COLUMNS)
          .addedLater();

  public static final StageNode<?> NODE =
      StageNode.of(CandidateDialog::new, Role.PREDICTOR)
          .describe(
              "Lists the top new lncRNAs for each disease, or the reverse, and says why.",
              """
              Known links are left out, also those known under another name, subtype or spelling. Each candidate comes with the known links that support it,
              how stable its rank is, and whether it ranks higher than it usually does. Three short lists lead the
              view: likely next, specific to the disease, and unstudied in any disease.

              Evidence tables mark the candidates that they confirm, with PubMed ids.  Their names are matched as the network's were.
              """)
          .keywords("predict", "shortlist", "report", "top")
          .survey(
              survey ->
                  survey
                      .tables()
                      .forEach(
                          table ->
                              survey.recognise(
                                  HitList.read(table, survey.settings(CandidateSettings.class))
                                      .recognised())))
          .configure(CandidateRankerNodeFactory::configure)
          .inputs(Input.MODEL, ONTOLOGY, EVIDENCE, HITS)
          .outputs(CANDIDATES, CONFIRMED, Output.REPORT, SHORTLIST, AMONG)
          .view("The candidate report, to search and sort.", CandidateRankerNodeFactory::page)
          .execute(CandidateRankerNodeFactory::rank);

  public CandidateRankerNodeFactory() {
    super(NODE);
  }

  private static void rank(Run run, CandidateSettings settings) {
    Model model = run.get(Input.MODEL);

    List<Network> evidence =
        run.all(EVIDENCE).stream()
            .map(table -> EvidenceNetwork.read(table, model.network(), run.progress().quiet()))
            .toList();
    Table hits = run.optional(HITS);
    Candidates candidates =
        CandidateRanker.rank(
            model,
            run.optional(ONTOLOGY),
            evidence,
            hits == null ? null : HitList.read(hits, settings),
            settings,
            run.progress());
    run.set(CANDIDATES, candidates.table());
    run.set(CONFIRMED, candidates.confirmed());
    run.set(SHORTLIST, candidates.shortlist());
    run.set(
        AMONG,
        hits == null
            ? candidates.among()
            : Tables.lastColumns(
                candidates.among(), AmongTable.columns(Tables.withoutRowIds(hits.columns()))));
    run.set(Output.REPORT, Pages.asTable(CandidatePage.html(candidates)));
    run.madeBy(candidates.provenance());
  }

  private static String page(Executed node) {
    Model model = node.get(Input.MODEL);
    Provenance made = node.provenance();
    CandidateSettings settings = made.settings(CandidateSettings.class).orElseThrow();
    return CandidatePage.html(
        new Candidates(
            node.get(CANDIDATES),
            node.get(CONFIRMED),
            node.get(SHORTLIST),
            Table.builder(AmongTable.ADDED).build(),
            model.name(),
            model
                .network()
                .withVocabulary(model.network().vocabulary().withOntology(node.optional(ONTOLOGY))),
            settings,
            made));
  }

  private static void configure(PortSpecs wiring, CandidateSettings settings) {
    wiring.set(
        AMONG,
        AmongTable.columns(
            wiring.has(HITS) ? Tables.withoutRowIds(wiring.columns(HITS)) : List.of()));
    Preview known = wiring.inputs();
    if (known.scope() == Preview.Scope.FOLD) {
      wiring.warn(
          "The model was trained on a fold, so the links that the fold hides are listed as if they were new. For real candidates, train on the whole network.");
    }
    Network network = known.network();
    if (network != null && !network.diseases().list().containsAll(settings.diseases())) {
      try {
        CandidateRanker.requireNames(
            network.withVocabulary(network.vocabulary().withOntology(known.ontology())),
            List.of(),
            Models.DEFAULT,
            Settings.of(
                CandidateSettings.class,
                "diseases=" + String.join(CandidateSettings.SEPARATOR, settings.diseases())));
      } catch (InputException unknown) {
        wiring.doubt(String.valueOf(unknown.getMessage()));
      }
    }
  }
}
