package org.lnclink.io.source;

import java.util.Arrays;
import java.util.Optional;
import org.lnclink.settings.Settings;

/** The data that can be asked for by name. Each has a stable address at its publisher. */
public enum PublicSource {
  LNCRNADISEASE(
      "LncRNADisease 3.0",
      "lncRNA and circRNA links",
      "http://www.rnanut.net/lncrnadisease/",
      "http://www.rnanut.net/lncrnadisease/static/download/website_alldata.tsv",
      "disease",
      "No open licence is known; see its page before you pass the data on.",
      "Lin et al. 2024, Nucleic Acids Research 52:D1365"),
  HMDD(
      "HMDD 4.0",
      "miRNA links",
      "http://www.cuilab.cn/hmdd",
      "http://www.cuilab.cn/static/hmdd3/data/alldata_v4.txt",
      "disease",
      "Free for academic use only.",
      "Cui et al. 2024, doi:10.1093/nar/gkad717"),
  DOID(
      "Disease Ontology",
      "ontology",
      "https://disease-ontology.org/",
      "https://purl.obolibrary.org/obo/doid.obo",
      "format-version:",
      "CC0 1.0.",
      "Schriml et al. 2022, doi:10.1093/nar/gkab1063"),
  MONDO(
      "Mondo",
      "ontology",
      "https://mondo.monarchinitiative.org/",
      "https://purl.obolibrary.org/obo/mondo.obo",
      "format-version:",
      "CC BY 4.0.",
      "Vasilevsky et al. 2022, doi:10.1101/2022.04.13.22273750"),
  MESH(
      "MeSH 2025",
      "ontology",
      "https://www.nlm.nih.gov/databases/download/mesh.html",
      "https://nlmpubs.nlm.nih.gov/projects/mesh/2025/meshtrees/mtrees2025.bin",
      ";A01",
      "Free under NLM's terms for MeSH: name NLM and the version.",
      "US National Library of Medicine, Medical Subject Headings 2025"),
  HGNC(
      "HGNC",
      "gene symbols and aliases",
      "https://www.genenames.org/download/statistics-and-files/",
      "https://storage.googleapis.com/public-download-files/hgnc/tsv/tsv/hgnc_complete_set.txt",
      "hgnc_id",
      "CC0 1.0.",
      "Seal et al. 2023, doi:10.1093/nar/gkac888"),
  GENCODE(
      "GENCODE 49",
      "gene catalogue with positions",
      "https://www.gencodegenes.org/",
      "https://ftp.ebi.ac.uk/pub/databases/gencode/Gencode_human/release_49/gencode.v49.basic.annotation.gtf.gz",
      "gene_id",
      "Open access; see its page.",
      "Mudge et al. 2025, doi:10.1093/nar/gkae1078"),
  GTEX(
      "GTEx 10",
      "median expression by tissue",
      "https://gtexportal.org/",
      "https://storage.googleapis.com/adult-gtex/bulk-gex/v10/rna-seq/GTEx_Analysis_v10_RNASeQCv2.4.2_gene_median_tpm.gct.gz",
      "ENSG",
      "Open access, under the terms of the GTEx Portal.",
      "The GTEx Portal, release 10, with the date of the download");

  /**
   * Names a server that holds the same files under the same names, for machines without the
   * internet.
   */
  public static final String MIRROR_PROPERTY = "lnclink.mirror";

  private final String title;
  private final String holds;
  private final String page;
  private final String address;
  private final String mark;
  private final String terms;
  private final String citation;

  /**
   * @param mark text near the start of the file, by which an error page is told from it
   */
  PublicSource(
      String title,
      String holds,
      String page,
      String address,
      String mark,
      String terms,
      String citation) {
    this.title = title;
    this.holds = holds;
    this.page = page;
    this.address = address;
    this.mark = mark;
    this.terms = terms;
    this.citation = citation;
  }

  public static Optional<PublicSource> named(String name) {
    return Arrays.stream(values())
        .filter(source -> source.key().equalsIgnoreCase(name))
        .findFirst();
  }

  public String key() {
    return Settings.text(this);
  }

  public String title() {
    return title;
  }

  public String holds() {
    return holds;
  }

  public String page() {
    return page;
  }

  public String terms() {
    return terms;
  }

  public String citation() {
    return citation;
  }

  String address() {
    String mirror = System.getProperty(MIRROR_PROPERTY, "");
    return mirror.isEmpty()
        ? address
        : mirror.replaceFirst("/+$", "") + address.substring(address.lastIndexOf('/'));
  }

  String mark() {
    return mark;
  }

  /** What a user must know who takes the data. */
  public String notice() {
    return title + ": " + terms + " Cite " + citation + ".";
  }
}
