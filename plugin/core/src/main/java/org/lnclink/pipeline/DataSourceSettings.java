package org.lnclink.pipeline;

import org.lnclink.settings.Setting;
import org.lnclink.settings.Stage;

/** What to download or open. Nothing is, until it is chosen. */
@Stage(key = "source", title = "Data Source")
public record DataSourceSettings(
    @Setting(
            title = "Associations",
            help =
                "Known links. Lnc2Cancer has no stable address: download it by hand and choose the file.",
            initial = "none",
            group = "Links and diseases",
            labels = {
              "lncrnadisease=LncRNADisease 3.0",
              "hmdd=HMDD (miRNAs)",
              "file-or-url=File or URL"
            })
        LinkSource associations,
    @Setting(
            title = "File or URL of the associations",
            help = DataSourceSettings.OWN_HELP,
            initial = "",
            when = "associations=file-or-url",
            group = "Links and diseases")
        String associationsFile,
    @Setting(
            title = "Ontology",
            help = "The hierarchy and the synonyms of diseases.",
            initial = "none",
            group = "Links and diseases",
            labels = {"doid=Disease Ontology", "mesh=MeSH", "file-or-url=File or URL"})
        OntologySource ontology,
    @Setting(
            title = "File or URL of the ontology",
            help = DataSourceSettings.OWN_HELP,
            initial = "",
            when = "ontology=file-or-url",
            group = "Links and diseases")
        String ontologyFile,
    @Setting(
            title = "Genes",
            help = "A gene catalogue. GENCODE has positions, and HGNC has aliases.",
            initial = "none",
            group = "Biology",
            labels = {"gencode=GENCODE", "hgnc=HGNC", "file-or-url=File or URL"})
        GeneSource genes,
    @Setting(
            title = "File or URL of the genes",
            help = DataSourceSettings.OWN_HELP,
            initial = "",
            when = "genes=file-or-url",
            group = "Biology")
        String genesFile,
    @Setting(
            title = "Profiles",
            help = "Expression or fold changes by gene and condition.",
            initial = "none",
            group = "Biology",
            labels = {"gtex=GTEx", "file-or-url=File or URL"})
        ProfileSource profiles,
    @Setting(
            title = "File or URL of the profiles",
            help = DataSourceSettings.OWN_HELP,
            initial = "",
            when = "profiles=file-or-url",
            group = "Biology")
        String profilesFile,
    @Setting(
            title = "Download again",
            help =
                "Asks the publisher anew at each execution, and accepts what has changed. Otherwise the copy on this machine is used.",
            initial = "false",
            group = "Downloads")
        boolean again) {
  static final String OWN_HELP =
      "An http or https address, a full path, or one from the workflow's folder such as data/links.xlsx. Text, Excel, MATLAB, NumPy, gzip and zip are read; name a sheet as in book.xlsx#Sheet2.";

  /** Where the known links come from. */
  public enum LinkSource {
    NONE,
    LNCRNADISEASE,
    HMDD,
    FILE_OR_URL
  }

  /** Where the ontology comes from. */
  public enum OntologySource {
    NONE,
    DOID,
    MONDO,
    MESH,
    FILE_OR_URL
  }

  /** Where the gene catalogue comes from. */
  public enum GeneSource {
    NONE,
    GENCODE,
    HGNC,
    FILE_OR_URL
  }

  /** Where the profiles come from. */
  public enum ProfileSource {
    NONE,
    GTEX,
    FILE_OR_URL
  }
}
