"""The sequence similarity of all pairs in a FASTA file, with rapidfuzz on every core."""

import argparse
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist


def longest_sequences(fasta):
    longest = {}
    for record in ("\n" + fasta.read_text()).split("\n>")[1:]:
        header, *lines = record.splitlines()
        name, sequence = header.split()[0], "".join(lines).upper().replace("U", "T")
        longest[name] = max(longest.get(name, ""), sequence, key=len)
    return longest


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fasta", type=Path)
    parser.add_argument("--out", type=Path, required=True, help="a folder for similarity.tsv")
    options = parser.parse_args()
    longest = longest_sequences(options.fasta)
    sequences = list(longest.values())
    # Given the same list twice, cdist computes one triangle.
    values = cdist(
        sequences, sequences, scorer=Indel.normalized_similarity, dtype=np.float32, workers=-1
    )
    options.out.mkdir(parents=True, exist_ok=True)
    with open(options.out / "similarity.tsv", "w") as file:
        print("lncrna", *longest, sep="\t", file=file)
        for name, row in zip(longest, values):
            print(name, *row, sep="\t", file=file)


if __name__ == "__main__":
    main()
