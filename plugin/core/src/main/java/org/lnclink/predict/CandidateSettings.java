package org.lnclink.predict;

import java.util.List;
import org.lnclink.elements.Side;
import org.lnclink.settings.Pick;
import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;
import org.lnclink.settings.Unset;

/** Which candidates to list, and in what order. */
@Stage(key = "candidates", title = "Candidate Ranker")
public record CandidateSettings(
    @Setting(
            title = "One list per",
            help = "Whether to rank lncRNAs for each disease, or diseases for each lncRNA.",
            initial = "disease",
            group = "Lists")
        Side per,
    @Setting(
            title = "Limit the candidates per list",
            help = "How many candidates to keep in each list.",
            initial = "15",
            min = 0,
            unset = @Unset(value = "0", means = "keeps every pair that is not known", start = "15"),
            group = "Lists")
        int top,
    @Setting(
            title = "Diseases",
            help =
                "The diseases to rank: by name, ontology id or label. With the Link Ranker, any term of its ontology will do. With none chosen, all of the network's are ranked.",
            initial = "",
            pick = Pick.DISEASES)
        List<String> diseases,
    @Setting(
            title = "lncRNAs",
            help = "The lncRNAs to rank. With none chosen, all are ranked.",
            initial = "",
            pick = Pick.LNCRNAS)
        List<String> lncrnas,
    @Setting(
            title = "Order by",
            help =
                "score: the likeliest links first, which favours well-studied names. specific: first the best-scoring candidates that rank much higher here than for others.",
            initial = "score",
            group = "Lists")
        Order order,
    @Setting(
            title = "Leave out pairs that the evidence confirms",
            help =
                "Lists only pairs that are new to the evidence too, instead of marking the others.",
            initial = "false",
            group = "Lists")
        boolean leaveOutConfirmed,
    @Setting(
            title = "Leave out pairs known in another form",
            help =
                "Leaves out a pair that is known under another name of the disease, under a subtype, or under another spelling of the gene. Otherwise it is listed, and the column known_as says how it is known.",
            initial = "true",
            group = "Lists")
        boolean leaveOutImplied,
    @Setting(
            title = "Candidates per short list",
            help =
                "How many candidates each of the short lists holds: likely, specific and unstudied.",
            initial = "10",
            min = 0,
            max = 100,
            group = "Short lists",
            unset = @Unset(value = "0", means = "makes none", start = "10"))
        int shortlist,
    @Setting(
            title = "Check on earlier links",
            help =
                "Where the links have years or PubMed ids, trains the model again on the earlier ones, and says how often its short lists then came true. That training is smaller than the first.",
            initial = "true",
            group = "Short lists")
        boolean checkShortlists,
    @Setting(
            title = "Gene column",
            help = "The column of your list that names its genes, by symbol, alias or id.",
            initial = "",
            group = "Your list",
            column = true)
        String amongColumn,
    @Setting(
            title = "Count its fold changes",
            help =
                "Counts the fold changes of your list, disease against control, as a profile of the one chosen disease. The Link Ranker must have been trained with other fold changes.",
            initial = "false",
            group = "Your list")
        boolean amongChanges) {
  /** What separates chosen names. Disease names contain commas. */
  public static final String SEPARATOR = ";";

  /** What a list is sorted by. */
  public enum Order {
    SCORE,
    SPECIFIC
  }

  /** The chosen names of one side; empty for all. */
  public List<String> chosen(Side side) {
    return side == Side.LNCRNA ? lncrnas : diseases;
  }

  /** How many of this many candidates a list keeps. */
  int kept(int candidates) {
    return top == 0 ? candidates : Math.min(top, candidates);
  }
}
