"""Fits scikit-learn's forests and CatBoost on a table, at the settings of MAGCNSE's Table 7.

    python trees.py TRAINING.tsv TEST.tsv FOREST_TREES

The first column of each table is the label. Prints each learner's name, test AUC and CPU seconds
of fitting. TreePeersTest, in test/acceptance, writes the tables and compares.
"""

import sys
import time

import numpy as np
from catboost import CatBoostClassifier
from sklearn.ensemble import ExtraTreesClassifier, RandomForestClassifier
from sklearn.metrics import roc_auc_score


def forests_and_catboost(forest_trees, boosted_trees, threads):
    forest = dict(n_estimators=forest_trees, max_features=10, n_jobs=threads, random_state=1)
    return {
        "random forest": RandomForestClassifier(**forest),
        "extra trees": ExtraTreesClassifier(**forest),
        "oblivious trees": CatBoostClassifier(
            iterations=boosted_trees,
            depth=3,
            learning_rate=0.1,
            border_count=32,
            l2_leaf_reg=5,
            thread_count=threads,
            random_seed=1,
            verbose=False,
            allow_writing_files=False,
        ),
    }


def main():
    training, test = (np.loadtxt(path, dtype=np.float32) for path in sys.argv[1:3])
    for name, learner in forests_and_catboost(int(sys.argv[3]), 800, 1).items():
        start = time.process_time()
        learner.fit(training[:, 1:], training[:, 0].astype(int))
        seconds = time.process_time() - start
        auc = roc_auc_score(test[:, 0], learner.predict_proba(test[:, 1:])[:, 1])
        print(name, auc, seconds, sep="\t")


if __name__ == "__main__":
    main()
