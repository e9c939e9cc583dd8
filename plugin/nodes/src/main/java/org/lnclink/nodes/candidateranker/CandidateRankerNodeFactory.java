package org.lnclink.nodes.candidateranker;

import java.util.List;
import org.lnclink.association.EvidenceNetwork;
import org.lnclink.data.Network;
import org.lnclink.data.Ontology;
import org.lnclink.data.Table;
import org.lnclink.model.Model;
import org.lnclink.nodes.adapter.StageNodeFactory;
import org.lnclink.nodes.dialog.CandidateDialog;
import org.lnclink.nodes.stage.Executed;
import org.lnclink.nodes.stage.Input;
import org.lnclink.nodes.stage.Output;
import org.lnclink.nodes.stage.Pages;
import org.lnclink.nodes.stage.Run;
import org.lnclink.nodes.stage.StageNode;
import org.lnclink.nodes.stage.StageNode.Role;
import org.lnclink.predict.CandidateRanker;
import org.lnclink.predict.CandidateSettings;
import org.lnclink.predict.Candidates;
import org.lnclink.predict.Shortlists;
import org.lnclink.provenance.Provenance;
import org.lnclink.report.page.CandidatePage;

public final class CandidateRankerNodeFactory extends StageNodeFactory {
  private static final Input<Ontology> ONTOLOGY =
      Input.of(
              Ontology.class,
              "Ontology",
              "Adds labels, and shows which candidates follow from a known subtype.")
          .optional();
  private static final Input<Table> EVIDENCE =
      Input.table("Evidence", "Add a port for each other database to check the candidates against.")
          .withRowIds()
          .repeated(0, 0);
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
              Known links are left out. Each candidate comes with the known links that support it,
              how stable its rank is, and whether it ranks higher than it usually does. Three short lists lead the
              view: likely next, specific to the disease, and unstudied in any disease.

              Evidence tables mark the candidates that they confirm, with PubMed ids.  Their names are matched as the network's were.
              """)
          .inputs(Input.MODEL, ONTOLOGY, EVIDENCE)
          .outputs(CANDIDATES, CONFIRMED, Output.REPORT, SHORTLIST)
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
    Candidates candidates =
        CandidateRanker.rank(model, run.optional(ONTOLOGY), evidence, settings, run.progress());
    run.set(CANDIDATES, candidates.table());
    run.set(CONFIRMED, candidates.confirmed());
    run.set(SHORTLIST, candidates.shortlist());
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
            model.name(),
            model
                .network()
                .withVocabulary(model.network().vocabulary().withOntology(node.optional(ONTOLOGY))),
            settings,
            made));
  }
}
