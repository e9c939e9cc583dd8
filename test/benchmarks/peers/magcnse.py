"""MAGCNSE at the paper's settings, in PyTorch and the Python libraries.

It scores only the fold's own pairs. LncLink, with stack.preset=paper, scores all pairs.
"""

import os

import numpy as np
import torch
from lightgbm import LGBMClassifier
from sklearn.base import clone
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold
from torch import nn
from xgboost import XGBClassifier

from common import evaluate, functional, gip, timed
from trees import forests_and_catboost

WIDTH = 128
LAYERS = 2


def normalised(similarity):
    weights = torch.tensor(similarity, dtype=torch.float32).fill_diagonal_(1)
    roots = weights.sum(1).rsqrt()
    graph = roots[:, None] * weights * roots[None, :]
    graph[roots == 1] = 1 / len(graph)
    return graph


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


def embed(links, semantic, unknown):
    lncrnas = Encoder([functional(links, semantic), gip(links)])
    diseases = Encoder([semantic, gip(links.T)])
    adam = torch.optim.Adam([*lncrnas.parameters(), *diseases.parameters()], lr=0.001, fused=True)
    target, counted = torch.tensor(links), torch.tensor(links + unknown)
    for _ in range(250):
        adam.zero_grad()
        nn.functional.mse_loss(lncrnas() @ diseases().T * counted, target).backward()
        adam.step()
    with torch.no_grad():
        return lncrnas().numpy(), diseases().numpy()


def base_learners(threads):
    return forests_and_catboost(2000, 800, threads) | {
        "XGBoost": XGBClassifier(
            n_estimators=1000, learning_rate=0.05, max_depth=4, n_jobs=threads
        ),
        "LightGBM": LGBMClassifier(
            n_estimators=200,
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


def magcnse(links, semantic, unknown, tested):
    torch.manual_seed(1)
    with timed("similarities and encoder"):
        lncrnas, diseases = embed(links, semantic, unknown)

    def side_by_side(rows, columns):
        return np.hstack([lncrnas[rows], diseases[columns]])

    positives = np.flatnonzero(links)
    negatives = np.random.default_rng(1).choice(np.flatnonzero(unknown), len(positives), False)
    scores = np.full(links.shape, np.nan)
    scores[tested] = stack(
        base_learners(os.cpu_count()),
        side_by_side(*np.unravel_index(np.concatenate([positives, negatives]), links.shape)),
        np.repeat([1, 0], len(positives)),
        side_by_side(*tested),
    )
    return scores


if __name__ == "__main__":
    torch.set_flush_denormal(True)
    evaluate(magcnse, __doc__)
