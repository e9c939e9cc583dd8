package org.lnclink.similarity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lnclink.data.Network;
import org.lnclink.elements.Cells;
import org.lnclink.elements.Side;
import org.lnclink.names.NameIndex;
import org.lnclink.provenance.Sketch;
import org.lnclink.similarity.ComparedPair.Overlap;
import smile.math.MathEx;

/** Recognises a kernel of the links in a similarity that came as plain numbers. */
public final class LinkKernels {
  private static final int FEWEST_PAIRS = 60;

  /** In standard errors, where no rising floor shows the kernel. */
  private static final double BEYOND_DOUBT = 10;

  private final List<ComparedPair> pairs;
  private final double[] values;
  private final int[] lowerHalf;

  private final NeighbourContrasts contrasts;

  private LinkKernels(List<ComparedPair> pairs, int names) {
    contrasts = new NeighbourContrasts(pairs, names);
    this.pairs = pairs;
    values = pairs.stream().mapToDouble(ComparedPair::value).toArray();
    double median = MathEx.median(values.clone());
    lowerHalf = IntStream.range(0, values.length).filter(k -> values[k] <= median).toArray();
  }

  /**
   * The name of the kernel, where the similarity holds one that has seen more than the harmless
   * links.
   *
   * @param network gives the names of both sets of cells
   * @param harmless the links that the similarity may have seen, which are among all of them
   */
  public static Optional<String> find(Sketch sketch, Network network, Cells all, Cells harmless) {
    Side side = sketch.side();
    NameIndex index = NameIndex.of(network, side);
    List<int[]> nodes = sketch.names().list().stream().map(index::find).toList();
    List<BitSet> ofAll = profiles(nodes, all.neighbours(side));
    List<BitSet> ofHarmless = profiles(nodes, harmless.neighbours(side));
    List<ComparedPair> pairs = new ArrayList<>();
    for (int a = 0; a < nodes.size(); a++) {
      for (int b = 0; b < a; b++) {
        Overlap whole = Overlap.of(ofAll.get(a), ofAll.get(b));
        Overlap part = Overlap.of(ofHarmless.get(a), ofHarmless.get(b));
        // Tools differ over names with no link, and a pair that the other links leave alone tells
        // nothing.
        if (whole.first() > 0 && whole.second() > 0 && !whole.equals(part)) {
          pairs.add(new ComparedPair(a, b, sketch.rows()[a][b], whole, part));
        }
      }
    }
    return pairs.size() < FEWEST_PAIRS
        ? Optional.empty()
        : new LinkKernels(pairs, nodes.size())
            .kernel((double) all.neighbours(side).length / all.size());
  }

  private static List<BitSet> profiles(List<int[]> nodes, int[][] neighbours) {
    return nodes.stream()
        .map(
            found -> {
              BitSet partners = new BitSet();
              Arrays.stream(found)
                  .flatMap(node -> Arrays.stream(neighbours[node]))
                  .forEach(partners::set);
              return partners;
            })
        .toList();
  }

  /** A kernel's values at the pairs, from all links and from the harmless ones. */
  private record Candidate(String name, double[] all, Supplier<List<double[]>> harmless) {
    boolean fitsBestWithAll(ToDoubleFunction<double[]> fit) {
      double best = fit.applyAsDouble(all);
      return harmless.get().stream().mapToDouble(fit).allMatch(other -> other < best);
    }
  }

  private Optional<String> kernel(double usualRate) {
    Candidate cosine = candidate("cosine", Overlap::cosine);
    Candidate functional = candidate("functional", Overlap::dice);
    Candidate copiedGip =
        gip(commonestRate(ComparedPair::all), () -> commonestRate(ComparedPair::harmless));
    return Stream.of(copiedGip, cosine, functional)
        .filter(this::isCopied)
        .findFirst()
        .or(() -> mixedIn(usualRate, cosine, functional))
        .map(Candidate::name);
  }

  private boolean isCopied(Candidate kernel) {
    return KernelTraces.isCopied(values, kernel.all())
        && kernel.fitsBestWithAll(one -> KernelTraces.copies(values, one));
  }

  private Optional<Candidate> mixedIn(double usualRate, Candidate cosine, Candidate functional) {
    double rate = closestRate(ComparedPair::all, usualRate);
    Candidate gip = gip(rate, () -> closestRate(ComparedPair::harmless, usualRate));
    // The cheap test goes first, since an honest similarity seldom passes it.
    Predicate<Candidate> followed = one -> contrasts.follow(values, one.all(), 0);
    List<Candidate> found = new ArrayList<>();
    if (followed.test(gip)
        && (KernelTraces.floorRises(values, gip.all(), true)
            || KernelTraces.followsBothParts(pairs, rate))) {
      found.add(gip);
    }
    Stream.of(cosine, functional)
        .filter(followed)
        .filter(one -> KernelTraces.floorRises(values, one.all(), false))
        .forEach(found::add);
    if (contrasts.follow(values, functional.all(), BEYOND_DOUBT)
        && KernelTraces.staysAboveHalf(values, functional.all())) {
      found.add(functional);
    }
    return found.stream()
        .max(Comparator.comparingDouble(one -> likeness(one.all())))
        .filter(one -> one.fitsBestWithAll(this::likeness));
  }

  private Candidate gip(double rate, DoubleSupplier harmlessRate) {
    return new Candidate(
        "GIP", gip(ComparedPair::all, rate), () -> harmlessGips(harmlessRate.getAsDouble()));
  }

  /** Some tools apply GIP to a name with no link, and others make it similar to nothing. */
  private List<double[]> harmlessGips(double harmlessRate) {
    double[] harmless = gip(ComparedPair::harmless, harmlessRate);
    double[] emptyApart =
        IntStream.range(0, harmless.length)
            .mapToDouble(
                k ->
                    pairs.get(k).harmless().first() * pairs.get(k).harmless().second() == 0
                        ? 0
                        : harmless[k])
            .toArray();
    return List.of(harmless, emptyApart);
  }

  private Candidate candidate(String name, ToDoubleFunction<Overlap> kernel) {
    return new Candidate(
        name,
        pairs.stream().map(ComparedPair::all).mapToDouble(kernel).toArray(),
        () -> List.of(pairs.stream().map(ComparedPair::harmless).mapToDouble(kernel).toArray()));
  }

  private double[] gip(Function<ComparedPair, Overlap> links, double rate) {
    return gip(distances(links), rate);
  }

  private int[] distances(Function<ComparedPair, Overlap> links) {
    return pairs.stream().map(links).mapToInt(Overlap::distance).toArray();
  }

  /** Distances are small whole numbers, so each one's kernel is computed once. */
  private static double[] gip(int[] distances, double rate) {
    double[] ofDistance = new double[MathEx.max(distances) + 1];
    Arrays.setAll(ofDistance, distance -> Math.exp(-rate * distance));
    double[] kernel = new double[distances.length];
    for (int k = 0; k < kernel.length; k++) {
      kernel[k] = ofDistance[distances[k]];
    }
    return kernel;
  }

  /**
   * The correlation over all pairs, or over the least similar half, where a sparse view adds
   * nothing.
   */
  private double likeness(double[] kernel) {
    return Math.max(
        correlation(values, kernel),
        correlation(MathEx.slice(values, lowerHalf), MathEx.slice(kernel, lowerHalf)));
  }

  private static double correlation(double[] first, double[] second) {
    double correlation = MathEx.cor(first, second);
    return Double.isNaN(correlation) ? 0 : correlation;
  }

  /** Of the bandwidths from a 32nd to 32 times the usual one, that which fits best. */
  private double closestRate(Function<ComparedPair, Overlap> links, double usual) {
    int[] distances = distances(links);
    double[] fits =
        IntStream.rangeClosed(-10, 10)
            .mapToDouble(step -> likeness(gip(distances, usual * Math.pow(2, step / 2.0))))
            .toArray();
    return usual * Math.pow(2, (MathEx.whichMax(fits) - 10) / 2.0);
  }

  /**
   * A copied cell has the rate −ln(value) / distance. Returns the middle of the densest hundredth
   * of those.
   */
  private double commonestRate(Function<ComparedPair, Overlap> links) {
    double[] rates =
        pairs.stream()
            .filter(
                pair ->
                    pair.value() > 0.005 && pair.value() < 1 && links.apply(pair).distance() > 0)
            .mapToDouble(pair -> -Math.log(pair.value()) / links.apply(pair).distance())
            .sorted()
            .toArray();
    int best = 0;
    int most = 0;
    for (int from = 0, to = 0; from < rates.length; from++) {
      while (to < rates.length && rates[to] < 1.01 * rates[from]) {
        to++;
      }
      if (to - from > most) {
        most = to - from;
        best = from;
      }
    }
    return most == 0 ? 0 : rates[best + most / 2];
  }
}
