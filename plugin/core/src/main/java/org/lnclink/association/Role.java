package org.lnclink.association;

import java.util.List;
import java.util.function.Function;

/** What a column of a list of pairs can hold, with its headers from the surest down. */
enum Role {
  LNCRNA(
      Layout::lncrnaColumn,
      "lncrna,lncrna symbol,lncrna name,ncrna symbol,rna symbol,ncrna,ncrna name,lncrnas,lincrna,"
          + "rna name,rna,gene symbol,symbol,gene name,gene,mirna,mir,mirna name,circrna,"
          + "circrna name,lncrna id,ncrna id,name"),
  DISEASE(
      Layout::diseaseColumn,
      "disease,disease name,diseases,disease term,cancer type,cancer name,cancer,tumor type,"
          + "phenotype,trait,condition,disorder"),
  DISEASE_ID(layout -> "", "disease id,do id,mesh id,term id"),
  SPECIES(Layout::speciesColumn, "species,specise,organism,species name,taxon,tax id,taxon id"),
  RNA_TYPE(
      Layout::rnaTypeColumn,
      "ncrna category,rna type,rna category,ncrna type,biotype,gene type,category,type"),
  LABEL(
      Layout::labelColumn,
      "label,association,associated,is associated,link,linked,known,class,y,interaction"),
  PUBMED(Layout::pubmedColumn, "pubmed id,pmid,pubmed,pmids,pubmed ids,reference"),
  YEAR(Layout::yearColumn, "year,publication year,pub year,published,publication date"),
  METHOD(
      Layout::methodColumn,
      "validated method,methods,method,experimental method,detection method,validation method");

  private final Function<Layout, String> choice;
  private final String headers;

  Role(Function<Layout, String> choice, String headers) {
    this.choice = choice;
    this.headers = headers;
  }

  List<String> headers() {
    return List.of(headers.split(","));
  }

  /** What the user chose for it, or empty text. */
  String chosen(Layout layout) {
    return choice.apply(layout).strip();
  }
}
