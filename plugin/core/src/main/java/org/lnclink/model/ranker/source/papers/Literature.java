package org.lnclink.model.ranker.source.papers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.lnclink.data.Network;
import org.lnclink.data.Paper;
import org.lnclink.elements.Cells;
import org.lnclink.model.ranker.feature.FeatureGroup;
import org.lnclink.model.ranker.feature.FeatureSource;
import org.lnclink.model.ranker.feature.Graph;
import org.lnclink.model.ranker.feature.Visible;
import org.lnclink.runtime.Progress;

/**
 * The papers behind the links, in order of time. A paper's time is the number of papers before it,
 * so that a mistyped year cannot stretch the scale. The order is by year and then by PubMed id,
 * since ids are given out in order.
 */
public final class Literature implements FeatureSource {
  /** The share of the papers that must have a year, or else an id, for their order to count. */
  private static final double MOST = 0.9;

  /** A paper with up to the square of so many links counts in full. */
  private static final float FOCUSED = 3;

  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
  private static final long YEAR = 1_000_000_000L;

  private final Cells links;

  /** For each link, the numbers of its papers. A link without any has one of its own. */
  private final int[][] papers;

  /** For each paper. One that cannot be placed is as old as the oldest. */
  private final int[] times;

  public Literature(Network network) {
    links = network.cells();
    List<Paper> distinct = new ArrayList<>();
    Map<String, Integer> byId = new HashMap<>();
    papers = new int[links.size()][];
    for (int link = 0; link < papers.length; link++) {
      List<Paper> own = network.papers(link);
      papers[link] =
          (own.isEmpty() ? List.of(new Paper("", Paper.NO_YEAR)) : own)
              .stream().mapToInt(paper -> number(paper, distinct, byId)).distinct().toArray();
    }
    boolean years = distinct.stream().filter(Paper::hasYear).count() >= MOST * distinct.size();
    boolean ids =
        distinct.stream().filter(paper -> id(paper) > 0).count() >= MOST * distinct.size();
    long[] keys =
        distinct.stream()
            .mapToLong(paper -> (years ? YEAR * paper.year() : 0) + (ids ? id(paper) : 0))
            .toArray();
    long[] sorted = Arrays.stream(keys).sorted().toArray();
    Map<Long, Integer> before = new HashMap<>();
    for (int p = 0; p < sorted.length; p++) {
      before.putIfAbsent(sorted[p], p);
    }
    times = Arrays.stream(keys).mapToInt(key -> before.getOrDefault(key, 0)).toArray();
  }

  private static int number(Paper paper, List<Paper> distinct, Map<String, Integer> byId) {
    int number = distinct.size();
    if (!paper.pubmedId().isEmpty()) {
      number = byId.computeIfAbsent(paper.pubmedId(), id -> distinct.size());
    }
    if (number == distinct.size()) {
      distinct.add(paper);
    }
    return number;
  }

  private static long id(Paper paper) {
    return NUMBER.matcher(paper.pubmedId()).matches() ? Long.parseLong(paper.pubmedId()) : 0;
  }

  /** Whether the papers tell any two links apart. */
  public boolean isInformative() {
    return isDated()
        || times.length != papers.length
        || Arrays.stream(papers).anyMatch(own -> own.length > 1);
  }

  public boolean isDated() {
    return Arrays.stream(times).anyMatch(time -> time > 0);
  }

  /** The numbers of the papers behind a link. */
  public int[] papers(int link) {
    return papers[link];
  }

  /**
   * For each link, min(1, Σ 3 / √n) over its papers of n links each: small where only screens
   * report it.
   */
  public float[] focus() {
    Report[] reports = reports(links, end());
    float[] focus = new float[reports.length];
    for (int link = 0; link < focus.length; link++) {
      for (float weight : reports[link].weights()) {
        focus[link] = Math.min(1, focus[link] + FOCUSED * weight);
      }
    }
    return focus;
  }

  /** The time after the last paper. */
  public int end() {
    return times.length;
  }

  /** For each link, the time of its first paper. */
  public int[] firstTimes() {
    return Arrays.stream(papers)
        .mapToInt(own -> Arrays.stream(own).map(p -> times[p]).min().orElse(0))
        .toArray();
  }

  @Override
  public List<FeatureGroup> groups(Visible visible, Progress progress) {
    Graph graph = visible.graph();
    return isInformative()
        ? List.of(new PaperFeatures(graph, reports(graph.links, visible.now())))
        : List.of();
  }

  /** What the papers before a time say of some of the links, each of which must have one. */
  private Report[] reports(Cells visible, int now) {
    int[][] own = new int[visible.size()][];
    int[] reported = new int[times.length];
    for (int link = 0; link < own.length; link++) {
      int[] all = papers[links.indexOf(visible.rowOf(link), visible.columnOf(link))];
      own[link] = Arrays.stream(all).filter(p -> times[p] < now).toArray();
      Arrays.stream(own[link]).forEach(p -> reported[p]++);
    }
    Report[] reports = new Report[own.length];
    for (int link = 0; link < own.length; link++) {
      float[] ages = new float[own[link].length];
      float[] weights = new float[ages.length];
      for (int p = 0; p < ages.length; p++) {
        ages[p] = 1 - times[own[link][p]] / (float) now;
        weights[p] = (float) (1 / Math.sqrt(reported[own[link][p]]));
      }
      reports[link] = new Report(ages, weights);
    }
    return reports;
  }

  /**
   * The papers behind one link.
   *
   * @param ages for each, the share of all papers that are at least as new
   * @param weights for each, one over the root of the number of links that it reports
   */
  record Report(float[] ages, float[] weights) {}
}
