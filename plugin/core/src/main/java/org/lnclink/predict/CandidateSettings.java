package org.lnclink.predict;

import java.util.List;
import org.lnclink.elements.Side;
import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

/** Which candidates to list, and in what order. */
@Stage(key = "candidates", title = "Candidate Ranker")
public record CandidateSettings(
    @Setting(
            title = "One list per",
            help = "Whether to rank lncRNAs for each disease, or diseases for each lncRNA.",
            initial = "disease")
        Side per,
    @Setting(
            title = "Candidates per list",
            help =
                "How many candidates to keep in each list. 0 keeps every pair that is not known.",
            initial = "15",
            min = 0)
        int top,
    @Setting(
            title = "Diseases",
            help =
                "Names, ontology ids or labels, separated by semicolons. With the Link Ranker, any"
                    + " term of its ontology will do. Leave empty for all diseases of the network.",
            initial = "")
        List<String> diseases,
    @Setting(
            title = "lncRNAs",
            help = "Names separated by semicolons. Leave empty for all lncRNAs of the network.",
            initial = "")
        List<String> lncrnas,
    @Setting(
            title = "Order by",
            help =
                "Score puts the likeliest links first, which favours well-studied names. Specific"
                    + " puts first the best-scoring candidates that rank at least twice as high as they"
                    + " usually do.",
            initial = "score")
        Order order,
    @Setting(
            title = "Leave out pairs that the evidence confirms",
            help =
                "Lists only pairs that are new to the evidence too, instead of marking the others.",
            initial = "false")
        boolean leaveOutConfirmed,
    @Setting(
            title = "Leave out pairs known in another form",
            help =
                "Leaves out a pair that is known under another name of the disease, under a subtype, or under another spelling of the gene. Otherwise it is listed, and the column known_as says how it is known.",
            initial = "true")
        boolean leaveOutImplied,
    @Setting(
            title = "Length",
            help =
                "How many candidates each of the short lists holds: likely, specific and unstudied. 0 makes none.",
            initial = "10",
            min = 0,
            max = 100,
            group = "Short lists")
        int shortlist,
    @Setting(
            title = "Check on earlier links",
            help =
                "Where the links have years or PubMed ids, trains the model again on the earlier ones, and says how often its short lists then came true. That takes about half as long as the training did.",
            initial = "true",
            group = "Short lists")
        boolean checkShortlists,
    @Setting(
            title = "Gene column",
            help =
                "The column of your list that names its genes, by symbol, alias or id. Empty recognises it.",
            initial = "",
            group = "Your list")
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
