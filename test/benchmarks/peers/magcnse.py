"""One fold of MAGCNSE at the paper's settings, in PyTorch and the Python libraries.

    python magcnse.py SET_FOLDER [--fold 1] [--threads 1] [--tree-share 1] [--all-pairs]

Prints each stage's CPU and wall seconds, then the AUC. The same work in LncLink is
`evaluate --model magcnse --set stack.preset=paper`, which always scores all pairs.
"""

import argparse
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from lightgbm import LGBMClassifier
from sklearn.base import clone
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold
from torch import nn
from xgboost import XGBClassifier

from trees import forests_and_catboost

WIDTH = 128
LAYERS = 2


@contextmanager
def timed(stage):
    cpu, wall = time.process_time(), time.perf_counter()
    yield
    cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
    print(f"{stage}\t{cpu:.2f}\t{wall:.2f}", flush=True)


def gip(profiles):
    norms = profiles.sum(1)
    distances = norms[:, None] + norms[None, :] - 2 * profiles @ profiles.T
    return np.exp(-distances / norms.mean()) * np.outer(norms > 0, norms > 0)


def functional(links, semantic):
    best = np.stack([semantic[row > 0].max(0, initial=0) for row in links])
    sums = best @ links.T
    counts = links.sum(1)
    return (sums + sums.T) / np.maximum(counts[:, None] + counts[None, :], 1)


def normalised(similarity):
    weights = torch.tensor(similarity, dtype=torch.float32).fill_diagonal_(1)
    roots = weights.sum(1).rsqrt()
    return roots[:, None] * weights * roots[None, :]


class Encoder(nn.Module):
    def __init__(self, views):
        super().__init__()
        self.graphs = [normalised(view) for view in views]
        features = torch.randn(len(views[0]), WIDTH)
        self.propagated = [graph @ features for graph in self.graphs]
        channels = LAYERS * len(views)
        self.layers = nn.ModuleList(nn.Linear(WIDTH, WIDTH) for _ in range(channels))
        self.attention = nn.Sequential(
            nn.Linear(channels, 5 * channels),
            nn.ReLU(),
            nn.Linear(5 * channels, channels),
            nn.Sigmoid(),
        )
        self.filters = nn.Linear(channels * WIDTH, WIDTH)

    def forward(self):
        channels = []
        for graph, propagated in zip(self.graphs, self.propagated):
            for depth in range(LAYERS):
                gathered = graph @ channels[-1] if depth else propagated
                channels.append(self.layers[len(channels)](gathered).relu())
        stacked = torch.stack(channels, 1)
        weights = self.attention(stacked.mean((0, 2)))
        return self.filters((stacked * weights[:, None]).flatten(1))


def embed(links, semantic):
    lncrnas = Encoder([functional(links, semantic), gip(links)])
    diseases = Encoder([semantic, gip(links.T)])
    adam = torch.optim.Adam([*lncrnas.parameters(), *diseases.parameters()], lr=0.001)
    target = torch.tensor(links)
    for _ in range(250):
        adam.zero_grad()
        nn.functional.mse_loss(lncrnas() @ diseases().T, target).backward()
        adam.step()
    with torch.no_grad():
        return lncrnas().numpy(), diseases().numpy()


def base_learners(share, threads):
    return forests_and_catboost(round(2000 * share), round(800 * share), threads) | {
        "XGBoost": XGBClassifier(
            n_estimators=round(1000 * share), learning_rate=0.05, max_depth=4, n_jobs=threads
        ),
        "LightGBM": LGBMClassifier(
            n_estimators=round(200 * share),
            learning_rate=0.15,
            max_depth=10,
            num_leaves=31,
            n_jobs=threads,
            verbosity=-1,
        ),
    }


def stack(learners, features, labels, fresh):
    out_of_fold = np.zeros((len(labels), len(learners)))
    means = np.zeros((len(fresh), len(learners)))
    folds = list(StratifiedKFold(5, shuffle=True, random_state=1).split(features, labels))
    for k, (name, learner) in enumerate(learners.items()):
        with timed(name):
            for training, left_out in folds:
                fitted = clone(learner).fit(features[training], labels[training])
                out_of_fold[left_out, k] = fitted.predict_proba(features[left_out])[:, 1]
                means[:, k] += fitted.predict_proba(fresh)[:, 1] / len(folds)
    return LogisticRegression(C=20, max_iter=40).fit(out_of_fold, labels).decision_function(means)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--fold", type=int, default=1)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--tree-share", type=float, default=1, help="scales each number of trees")
    parser.add_argument("--all-pairs", action="store_true", help="not only the fold's own")
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    torch.manual_seed(1)

    matrix = pd.read_csv(options.folder / "associations.tsv", sep="\t", index_col=0)
    semantic = pd.read_csv(options.folder / "disease-similarity.tsv", sep="\t", index_col=0)
    fold = pd.read_csv(options.folder / "folds.tsv", sep="\t").query("fold == @options.fold")
    tested = matrix.index.get_indexer(fold.lncrna), matrix.columns.get_indexer(fold.disease)
    truth = fold.label.to_numpy()
    links = matrix.to_numpy(np.float32, copy=True)
    links[tested] = 0
    unknown = links == 0
    unknown[tested] = truth == 1

    with timed("similarities and encoder"):
        semantic = semantic.loc[matrix.columns, matrix.columns].to_numpy(np.float32)
        lncrnas, diseases = embed(links, semantic)

    def side_by_side(cells):
        rows, columns = np.unravel_index(cells, links.shape)
        return np.hstack([lncrnas[rows], diseases[columns]])

    positives = np.flatnonzero(links)
    negatives = np.random.default_rng(1).choice(np.flatnonzero(unknown), len(positives), False)
    cells = np.ravel_multi_index(tested, links.shape)
    scores = stack(
        base_learners(options.tree_share, options.threads),
        side_by_side(np.concatenate([positives, negatives])),
        np.repeat([1, 0], len(positives)),
        side_by_side(np.arange(links.size) if options.all_pairs else cells),
    )
    print("auc", roc_auc_score(truth, scores[cells] if options.all_pairs else scores), sep="\t")


if __name__ == "__main__":
    main()
