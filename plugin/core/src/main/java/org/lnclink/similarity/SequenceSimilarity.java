package org.lnclink.similarity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lnclink.data.Network;
import org.lnclink.data.Similarity;
import org.lnclink.data.Table;
import org.lnclink.elements.Names;
import org.lnclink.elements.Side;
import org.lnclink.provenance.Provenance;
import org.lnclink.runtime.InputException;
import org.lnclink.runtime.Memory;
import org.lnclink.runtime.Progress;

/**
 * MAGCNSE's sequence view: 1 − cost / (length + length), where a substitution costs 2 and an
 * insertion or deletion 1. That equals 2 · longest common subsequence / (length + length).
 */
public final class SequenceSimilarity {
  private static final String NUCLEOTIDES = "ACGTRYSWKMBDHVN";

  private static final Comparator<byte[]> BY_LENGTH =
      Comparator.<byte[]>comparingInt(sequence -> sequence.length).thenComparing(Arrays::compare);

  private SequenceSimilarity() {}

  /**
   * Compares the lncRNAs that have a sequence: those of the network where there is one, and else
   * all. Later stages keep the others, as similar to nothing.
   */
  public static Similarity compute(
      Table sequences, @Nullable Network network, SequenceSettings settings, Progress progress) {
    Map<String, List<byte[]>> genes = transcripts(sequences, network, settings);
    Names names = Names.of(genes.keySet());
    Provenance.Builder provenance = Provenance.of(settings).source(sequences.source());
    if (network != null) {
      int covered = network.lncrnas().size() - network.lncrnas().missingFrom(names).size();
      provenance
          .readNames(network)
          .join(Side.LNCRNA, network.lncrnas(), "sequence table", names)
          .fact("lncRNAs with a sequence", covered + " of " + network.lncrnas().size());
    } else if (genes.isEmpty()) {
      throw InputException.of("%s: there are no sequences.", sequences.name());
    }
    Memory.requireMatrices("A sequence similarity", 1, names.size(), names.size());
    float[][] values = TranscriptPairs.compare(List.copyOf(genes.values()), progress);
    return new Similarity(Side.LNCRNA, "sequence", names, values, provenance.build());
  }

  private static Map<String, List<byte[]>> transcripts(
      Table table, @Nullable Network network, SequenceSettings settings) {
    int nameColumn = table.require(orElse(settings.nameColumn(), "lncrna"));
    int sequenceColumn = table.require(orElse(settings.sequenceColumn(), "sequence"));
    Map<String, String> spellings = new LinkedHashMap<>();
    Map<String, List<byte[]>> genes = new LinkedHashMap<>();
    for (int row = 0; row < table.size(); row++) {
      String given = Names.clean(table.text(row, nameColumn));
      int known = network == null ? Names.ABSENT : network.lncrnas().indexOf(given);
      if (network != null && known == Names.ABSENT && !settings.newLncrnas()) {
        continue;
      }
      byte[] letters = letters(table, row, sequenceColumn, given);
      if (letters.length == 0) {
        continue;
      } else if (given.isEmpty()) {
        throw InputException.of("%s, row %d: the sequence has no name.", table.name(), row + 1);
      }
      String name =
          network != null && known != Names.ABSENT
              ? network.lncrnas().get(known)
              : spellings.computeIfAbsent(Names.key(given), key -> given);
      List<byte[]> transcripts = genes.computeIfAbsent(name, gene -> new ArrayList<>());
      if (transcripts.isEmpty() || settings.transcripts() != SequenceSettings.Transcripts.LONGEST) {
        transcripts.add(letters);
      } else if (BY_LENGTH.compare(letters, transcripts.get(0)) > 0) {
        transcripts.set(0, letters);
      }
    }
    return genes;
  }

  private static String orElse(String column, String usual) {
    return column.isBlank() ? usual : column;
  }

  /** U counts as T, gaps are skipped, and an ambiguity code matches only itself. */
  private static byte[] letters(Table table, int row, int column, String name) {
    String text = table.text(row, column);
    byte[] letters = new byte[text.length()];
    int length = 0;
    for (int i = 0; i < text.length(); i++) {
      char letter = Character.toUpperCase(text.charAt(i));
      int code = NUCLEOTIDES.indexOf(letter == 'U' ? 'T' : letter == 'X' ? 'N' : letter);
      if (code >= 0) {
        letters[length++] = (byte) code;
      } else if (letter != '-' && letter != '.' && !Character.isWhitespace(letter)) {
        throw InputException.of(
            "%s, row %d: the sequence of %s has \"%s\" at position %d, which is no nucleotide.",
            table.name(), row + 1, name, text.charAt(i), i + 1);
      }
    }
    return Arrays.copyOf(letters, length);
  }
}
