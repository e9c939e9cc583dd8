package org.lnclink.io.sequence;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.io.table.Headers;
import org.lnclink.io.table.Lines;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Progress;

/** Turns the lines of a FASTA file into one row for each transcript. */
public final class FastaParser {
  public static final List<Table.Column> COLUMNS =
      List.of(
          Table.Column.text("lncrna"), Table.Column.text("sequence"), Table.Column.text("gene_id"));

  private static final Pattern GENE_ID = Pattern.compile("\\bENS[A-Z]*G\\d{11}");

  private static final String BASES = "ACGTRYSWKMBDHVN";

  /** Where the gene's symbol stands in the headers of GENCODE, Ensembl, NCBI and LNCipedia. */
  private static final List<Pattern> SYMBOLS =
      Stream.of(
              "^ENS\\w*T\\d[^|]*(?:\\|[^|]*){4}\\|([^|]+)\\|",
              " gene_symbol:(\\S+)",
              "\\[gene=([^\\]]+)\\]",
              "^[NX][RM]_\\d+\\S* .*\\(([^()\\s]+)\\), ",
              "^[NX][RM]_\\d+\\S* (\\S+) \\[organism=",
              "^(?!chr)([^\\s:]+):\\d+$")
          .map(Pattern::compile)
          .toList();

  /** The sequences, in upper case with T for U, and what was counted. */
  public record Result(Table table, Provenance provenance) {}

  private FastaParser() {}

  public static Result parse(Table input, FastaSettings settings, Progress progress) {
    List<String> names = new ArrayList<>();
    List<String> ids = new ArrayList<>();
    List<StringBuilder> sequences = new ArrayList<>();
    if (input.columns().size() != 1) {
      Table rows = Headers.find(input, "lncrna|symbol|gene|name|id", "sequence|seq");
      for (int r = 0; r < rows.size(); r++) {
        names.add(rows.text(r, rows.require("lncrna")));
        ids.add(geneId(names.get(r)));
        sequences.add(new StringBuilder());
        append(sequences.get(r), rows.text(r, rows.require("sequence")), input, r);
      }
      return result(input, settings, names, ids, sequences);
    }
    List<String> lines = Lines.of(input);
    for (int n = 0; n < lines.size(); n++) {
      progress.check();
      String line = lines.get(n).strip();
      if (line.startsWith(">")) {
        names.add(name(Names.clean(line.substring(1)), settings.naming()));
        ids.add(geneId(line));
        sequences.add(new StringBuilder());
        if (names.get(names.size() - 1).isEmpty()) {
          throw InputException.of("%s, line %d: the header has no name.", input.name(), n + 1);
        }
      } else if (line.isEmpty() || line.startsWith(";") || line.startsWith("#")) {
        continue;
      } else if (names.isEmpty()) {
        throw InputException.of(
            "%s, line %d: this is not FASTA, which starts with a line such as \">H19\".",
            input.name(), n + 1);
      } else {
        append(sequences.get(sequences.size() - 1), line, input, n);
      }
    }
    return result(input, settings, names, ids, sequences);
  }

  private static String name(String header, FastaSettings.Naming naming) {
    if (naming == FastaSettings.Naming.GENE_SYMBOL) {
      for (Pattern pattern : SYMBOLS) {
        Matcher symbol = pattern.matcher(header);
        if (symbol.find()) {
          return symbol.group(1);
        }
      }
    }
    return naming == FastaSettings.Naming.WHOLE_LINE ? header : header.split("[ |]", 2)[0];
  }

  private static String geneId(String header) {
    return GENE_ID.matcher(header).results().map(MatchResult::group).findFirst().orElse("");
  }

  /** The records of one Ensembl gene take the first symbol that any of them has, or else its id. */
  private static void nameByGene(List<String> names, List<String> ids) {
    Map<String, String> symbols = new HashMap<>();
    for (int k = 0; k < names.size(); k++) {
      if (!names.get(k).matches("-|ENS[A-Z]*[GT]\\d{11}.*")) {
        symbols.putIfAbsent(ids.get(k), names.get(k));
      }
    }
    for (int k = 0; k < names.size(); k++) {
      if (!ids.get(k).isEmpty()) {
        names.set(k, symbols.getOrDefault(ids.get(k), ids.get(k)));
      }
    }
  }

  /** Adds the bases of a line, without the spaces, positions and gaps of a pasted sequence. */
  private static void append(StringBuilder sequence, String line, Table input, int index) {
    for (int i = 0; i < line.length(); i++) {
      char c = Character.toUpperCase(line.charAt(i));
      if (c == 'U' || c == 'X') {
        sequence.append(c == 'U' ? 'T' : 'N');
      } else if (BASES.indexOf(c) >= 0) {
        sequence.append(c);
      } else if (c > ' ' && "0123456789-.*\u00A0".indexOf(c) < 0) {
        throw InputException.of(
            "%s, line %d: \"%s\" is not a nucleotide or an ambiguity code.",
            input.name(), index + 1, Character.toString(line.codePointAt(i)));
      }
    }
  }

  private static Result result(
      Table input,
      FastaSettings settings,
      List<String> names,
      List<String> ids,
      List<StringBuilder> sequences) {
    if (settings.naming() == FastaSettings.Naming.GENE_SYMBOL) {
      nameByGene(names, ids);
    }
    Table.Builder table = Table.builder(COLUMNS);
    List<String> empty = new ArrayList<>();
    Set<String> genes = new HashSet<>();
    for (int k = 0; k < names.size(); k++) {
      if (sequences.get(k).length() == 0 || names.get(k).isEmpty()) {
        empty.add(names.get(k));
      } else {
        table.row(names.get(k), sequences.get(k), ids.get(k));
        genes.add(Names.key(names.get(k)));
      }
    }
    if (genes.isEmpty()) {
      throw InputException.of("%s: it holds no sequence.", input.name());
    }
    Provenance.Builder made =
        Provenance.of(settings)
            .source(input.source())
            .fact("sequences", names.size() - empty.size())
            .fact("lncrnas", genes.size());
    if (!empty.isEmpty()) {
      made.warn(
          String.format(
              Locale.ROOT,
              "%s: records without a sequence are left out: %d, such as \"%s\".",
              input.name(),
              empty.size(),
              empty.get(0)));
    }
    return new Result(table.build().readFrom(input.source()), made.build());
  }
}
