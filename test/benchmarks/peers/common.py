"""What the peers share: reading a benchmark set, two similarities, and the metrics."""

import argparse
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import average_precision_score, roc_auc_score

MILLISECONDS = Counter()


@contextmanager
def timed(part):
    start = time.perf_counter()
    yield
    MILLISECONDS[part] += round(1000 * (time.perf_counter() - start))


def gip(profiles):
    norms = profiles.sum(1)
    distances = norms[:, None] + norms[None, :] - 2 * profiles @ profiles.T
    kernel = np.exp(-distances / norms.mean()) * np.outer(norms > 0, norms > 0)
    np.fill_diagonal(kernel, 1)
    return kernel


def functional(links, semantic):
    best = np.stack([semantic[row > 0].max(0, initial=0) for row in links])
    sums = best @ links.T
    counts = links.sum(1)
    similarity = (sums + sums.T) / np.maximum(counts[:, None] + counts[None, :], 1)
    np.fill_diagonal(similarity, 1)
    return similarity


def metrics(scores, links, tested, truth):
    """Only pairs whose two names keep a training link count.

    The all-pairs figures are left out where the model scored only the tested pairs.
    """
    fair = np.outer(links.any(1), links.any(0))
    figures = {"auc": roc_auc_score(truth[fair[tested]], scores[tested][fair[tested]])}
    if np.isnan(scores).any():
        return figures | {"aupr_all": np.nan, "recall_at_10": np.nan}
    ranked = fair & (links == 0)
    hidden = np.zeros(links.shape, bool)
    hidden[tested] = truth == 1
    hidden &= ranked
    top = np.argpartition(np.where(ranked, -scores, np.inf), 10, axis=0)[:10]
    found, wanted = np.take_along_axis(hidden, top, 0).sum(0), hidden.sum(0)
    return figures | {
        "aupr_all": average_precision_score(hidden[ranked], scores[ranked]),
        "recall_at_10": (found[wanted > 0] / wanted[wanted > 0]).mean(),
    }


def evaluate(model, description):
    """Cross-validates model(links, semantic, unknown, tested), which returns a matrix of scores.

    unknown marks the cells that may be negatives, and tested the fold's own pairs.
    """
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("folder", type=Path, help="a benchmark set")
    parser.add_argument("--fold", type=int, help="runs this fold alone")
    parser.add_argument("--out", type=Path, help="a folder for metrics.tsv and times.tsv")
    options = parser.parse_args()
    with timed("reading"):
        matrix = pd.read_csv(options.folder / "associations.tsv", sep="\t", index_col=0)
        semantic = pd.read_csv(options.folder / "disease-similarity.tsv", sep="\t", index_col=0)
        semantic = semantic.loc[matrix.columns, matrix.columns].to_numpy(np.float32)
        folds = pd.read_csv(options.folder / "folds.tsv", sep="\t")
    results = {}
    for number, fold in folds.groupby("fold"):
        if options.fold in (None, number):
            tested = matrix.index.get_indexer(fold.lncrna), matrix.columns.get_indexer(fold.disease)
            truth = fold.label.to_numpy()
            links = np.array(matrix, np.float32, order="C")
            links[tested] = 0
            scores = model(links, semantic, links == 0, tested)
            with timed("metrics"):
                results[number] = metrics(scores, links, tested, truth)
    table = pd.DataFrame(results).T.rename_axis("fold")
    table.loc["mean"] = table.mean()
    times = pd.Series(MILLISECONDS, name="milliseconds").rename_axis("part")
    print(table, times, sep="\n")
    if options.out:
        options.out.mkdir(parents=True, exist_ok=True)
        table.to_csv(options.out / "metrics.tsv", sep="\t")
        times.to_csv(options.out / "times.tsv", sep="\t")
