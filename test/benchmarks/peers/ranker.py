"""The Link Ranker at LncLink's defaults, in NumPy, SciPy and scikit-learn.

It covers what a benchmark set has: links and a disease similarity, with no hierarchy or papers.
Folds over pairs need only the head for missing links.
"""

import warnings

import numpy as np
from scipy import linalg, sparse, special
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from common import evaluate, timed

ROUNDS = 30
PARTS = 10
NEGATIVES = 6
MEMBERS = 2
TREES = 100
BATCH = 512


def ratio(part, whole):
    return part / np.where(whole > 0, whole, np.float32(np.inf))


def log(values):
    return np.copysign(np.log1p(np.abs(values)), values)


class Links:
    """For each pair (row, column), reduces a table's [column, k] over the row's links k."""

    def __init__(self, matrix, rows, columns):
        own = matrix[rows]
        self.counts = np.diff(own.indptr).astype(np.float32)
        self.some = self.counts > 0
        self.starts = own.indptr[:-1][self.some]
        self.others = own.indices
        self.columns = np.repeat(columns, np.diff(own.indptr))
        self.cells = self.columns * matrix.shape[1] + self.others

    def pick(self, table):
        return table.take(self.cells)

    def reduce(self, operation, values):
        result = np.zeros(len(self.counts), np.float32)
        result[self.some] = operation.reduceat(values, self.starts)
        return result

    def sum(self, values):
        return self.reduce(np.add, values)

    def max(self, values):
        return self.reduce(np.maximum, values)

    def mean(self, values):
        return ratio(self.sum(values), self.counts)


def overlaps(links, shared, degrees, columns):
    """The features that either side draws from its counts of shared links."""
    inverse = ratio(np.float32(1), degrees)
    counts, other = links.pick(shared), degrees[links.others]
    logs = np.log1p(degrees)[links.others]
    cosines = counts * np.sqrt(inverse[links.others] * inverse[links.columns])
    squares = cosines * cosines
    confidences = counts / (other + 1)
    all_squares = (shared * shared) @ inverse * inverse
    return [
        np.log1p(links.counts),
        links.mean(logs),
        links.reduce(np.minimum, logs),
        links.max(logs),
        links.mean(cosines),
        links.max(cosines),
        np.log1p(10 * links.sum(squares * cosines)),
        np.sqrt(ratio(links.sum(squares), all_squares[columns])),
        links.mean(confidences),
        links.max(confidences),
        np.log1p(10 * links.sum(np.square(np.square(confidences)))),
        links.max(counts) / (degrees[columns] + 1),
    ]


def ease(matrix, gram, penalty):
    """The weights of each disease, and the diagonals that the two sides divide by."""
    linked = np.ix_(*2 * [gram.diagonal() > 0])
    inverse = np.eye(len(gram), dtype=np.float32) / penalty
    part = gram[linked]
    part[np.diag_indices_from(part)] += penalty
    inverse[linked] = linalg.inv(part, assume_a="pos")
    own = inverse.diagonal()
    by_lncrna = np.maximum(1e-6, 1 - matrix.multiply(matrix @ inverse).sum(1))
    return hollow(-inverse / own[:, None]), penalty * own, by_lncrna


def hollow(square):
    square = square.copy()
    np.fill_diagonal(square, 0)
    return square


def similar_diseases(links, similarity, degrees, shares, shared, weights, columns):
    typical = similarity.mean(1)
    linked = similarity * (degrees > 0)
    cubed = linked * linked * linked
    nearest = np.argpartition(-linked, 10, axis=1)[:, :10]
    top = np.take_along_axis(cubed, nearest, 1)
    top = ratio(top, top.sum(1, keepdims=True))
    starts = np.arange(0, top.size + 1, 10)
    smoothing = sparse.csr_array((top.ravel(), nearest.ravel(), starts), linked.shape)
    eighths = np.square(np.square(np.square(np.where(linked < 1e-4, 0, linked))))
    s, other = links.pick(similarity), degrees[links.others]
    rarer = other <= degrees[links.columns]
    above = typical > typical[:, None]
    more_typical = links.pick(above)
    greatest, mean = links.max(s), links.mean(s)
    fourths = np.square(np.square(similarity))
    of_disease = [
        typical,
        linked.max(1),
        ratio(cubed @ np.log1p(degrees), cubed.sum(1)),
        np.log1p(degrees[linked.argmax(1)]),
        (similarity * above).max(1),
        (similarity * ~above).max(1),
        np.log1p((fourths * above).sum(1)),
        np.log1p((fourths * ~above).sum(1)),
        (similarity - linked).max(1),
        ratio(fourths @ (degrees == 0), fourths.sum(1)),
    ]
    return [values[columns] for values in of_disease] + [
        greatest,
        mean,
        np.log1p(links.sum(s * s)),
        np.log1p(ratio(mean, (linked @ shares)[columns])),
        *(
            np.sqrt(ratio(links.sum(links.pick(power)), power.sum(1)[columns]))
            for power in (linked, cubed, eighths)
        ),
        *(links.max(s * kept) for kept in (rarer, ~rarer, more_typical, ~more_typical)),
        of_disease[1][columns] - greatest,
        log(20 * links.sum(links.pick(smoothing @ weights))),
        links.mean(links.pick(smoothing @ shared) / (other + 1)),
        links.max(s * links.pick(shared) / (other + 1)),
    ]


def features(visible, similarity, rows, columns):
    matrix = sparse.csr_array(visible)
    turned = matrix.T.tocsr()
    r, c = matrix.sum(1), matrix.sum(0)
    scaled = sparse.diags_array(ratio(np.float32(1), np.sqrt(r))) @ matrix
    gram, weighted = (turned @ matrix).toarray(), (scaled.T @ scaled).toarray()
    shared = hollow(gram)
    by_disease, by_lncrna = Links(matrix, rows, columns), Links(turned, columns, rows)
    walks = by_disease.sum(by_disease.pick(hollow(weighted)) / c[by_disease.others])
    values = [
        *overlaps(by_disease, shared, c, columns),
        *overlaps(by_lncrna, hollow((matrix @ turned).toarray()), r, rows),
        np.log1p(by_disease.sum(by_disease.pick(shared))),
        np.log1p(100 * ratio(walks, r[rows])),
        np.log1p(100 * ratio(walks, c[columns])),
    ]
    regressions = ease(matrix, gram, 10), ease(matrix, gram, 100), ease(scaled, weighted, 3)
    for weights, of_disease, of_lncrna in regressions:
        predicted = 20 * by_disease.sum(by_disease.pick(weights))
        values += [log(predicted), log(predicted * of_disease[columns] / of_lncrna[rows])]
    shares = weighted.diagonal() / weighted.trace()
    heavy = regressions[1][0]
    values += similar_diseases(by_disease, similarity, c, shares, shared, heavy, columns)
    return np.array(values, np.float32).T


def examples(links, similarity, unknown, random):
    """Each round's hidden links, and unknown pairs drawn by the roots of their degrees."""
    all_rows, all_columns = links.nonzero()
    tables, labels = [], []
    for number in range(ROUNDS):
        if number % PARTS == 0:
            parts = random.permutation(len(all_rows)) % PARTS
        hidden = parts == number % PARTS
        visible = links.copy()
        visible[all_rows[hidden], all_columns[hidden]] = 0
        # A name that is left without a link gives no example.
        degrees = [visible.sum(axis, float) for axis in (1, 0)]
        hidden &= (degrees[0][all_rows] > 0) & (degrees[1][all_columns] > 0)
        odds = [np.sqrt(degree + 0.5) * (degree > 0) for degree in degrees]
        drawn = [random.choice(len(p), NEGATIVES * hidden.sum(), p=p / p.sum()) for p in odds]
        kept = unknown[tuple(drawn)]
        rows = np.concatenate([all_rows[hidden], drawn[0][kept]])
        columns = np.concatenate([all_columns[hidden], drawn[1][kept]])
        tables.append(features(visible, similarity, rows, columns))
        labels.append(np.arange(len(rows)) < hidden.sum())
    return np.concatenate(tables), np.concatenate(labels)


def head(table, labels):
    """Returns the function from features to the members' mean logit."""
    scaler = StandardScaler().fit(table)
    table = scaler.transform(table).clip(-8, 8)
    steps = min(1000, 50 + 8 * len(table) // BATCH)
    with timed("trees"):
        trees = [
            HistGradientBoostingClassifier(
                max_iter=TREES,
                learning_rate=8 / TREES,
                max_leaf_nodes=12,
                min_samples_leaf=100,
                l2_regularization=10,
                max_features=0.25,
                max_bins=64,
                early_stopping=False,
                random_state=seed,
            ).fit(table, labels)
            for seed in range(MEMBERS)
        ]
    with timed("perceptrons"):
        # scikit-learn has no dropout or schedule, so this takes the mean rate.
        perceptrons = [
            MLPClassifier(
                (48, 48),
                batch_size=BATCH,
                learning_rate_init=0.005,
                alpha=0.3,
                max_iter=round(steps * BATCH / len(table)),
                random_state=seed,
            ).fit(table, labels)
            for seed in range(MEMBERS)
        ]

    def logits(fresh):
        fresh = scaler.transform(fresh).clip(-8, 8)
        chances = [member.predict_proba(fresh)[:, 1] for member in perceptrons]
        members = [member.decision_function(fresh) for member in trees]
        return np.mean(members + [special.logit(p.clip(1e-12, 1 - 1e-6)) for p in chances], 0)

    return logits


def ranker(links, semantic, unknown, tested):
    random = np.random.default_rng(1)
    similarity = hollow(semantic)
    with timed("features"):
        table, labels = examples(links, similarity, unknown, random)
    logits = head(table, labels)
    with timed("scoring"):
        distinct, twins = np.unique(links, axis=0, return_index=True, return_inverse=True)[1:]
        rows, columns = np.meshgrid(distinct, np.arange(links.shape[1]), indexing="ij")
        scores = logits(features(links, similarity, rows.ravel(), columns.ravel()))
        prior = 0.5 * np.log(np.outer(links.sum(1) + 0.5, links.sum(0) + 0.5))
        return scores.reshape(rows.shape)[twins] + prior


if __name__ == "__main__":
    warnings.simplefilter("ignore", ConvergenceWarning)
    evaluate(ranker, __doc__)
