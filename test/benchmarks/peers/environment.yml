# micromamba create -p DIR -f environment.yml, then PEERS_PYTHON=DIR/bin/python
channels:
  - conda-forge
dependencies:
  - python=3.11
  - catboost=1.2.10
  - lightgbm=4.7.0
  - numpy=2.4.6
  - pandas=3.0.6
  - py-xgboost-cpu=2.1.4
  - pytorch-cpu=2.13.0
  - rapidfuzz=3.14.6
  - scikit-learn=1.9.1
  - scipy=1.17.1
