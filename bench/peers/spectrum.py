"""Times the spectrum matrix of a FASTA file with CountVectorizer. Arguments: the file and k."""

import statistics
import sys
import time
from pathlib import Path

from sklearn.feature_extraction.text import CountVectorizer

k = int(sys.argv[2])
with Path(sys.argv[1]).open() as lines:
    sequences = [line.strip() for line in lines if not line.startswith(">")]

times = []
for _ in range(4):
    start = time.perf_counter()
    counts = CountVectorizer(analyzer="char", ngram_range=(k, k)).fit_transform(sequences)
    matrix = (counts @ counts.T).toarray()
    times.append(time.perf_counter() - start)
print("seconds:", statistics.median(times[1:]))
print("sum:", matrix.sum())
