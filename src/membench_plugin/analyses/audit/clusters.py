"""Connected groups of similar rows, in memory that grows with the rows and not with the pairs."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from membench_plugin.models import embeddings

_BLOCK = 256
# In 32 bits, a cosine that is exactly the threshold can come out just below it.
_ROUNDING = 1e-6


def clusters(texts: Sequence[str], threshold: float) -> list[list[int]]:
    """The indexes of each group of two or more texts, largest group first."""
    distinct = list(dict.fromkeys(texts))
    component = dict(zip(distinct, components(embeddings.embed(distinct), threshold).tolist(), strict=True))
    members: defaultdict[int, list[int]] = defaultdict(list)
    for index, text in enumerate(texts):
        members[component[text]].append(index)
    return sorted((group for group in members.values() if len(group) > 1), key=len, reverse=True)


def components(vectors: NDArray[np.float32], threshold: float, block: int = _BLOCK) -> NDArray[np.int32]:
    """For each unit vector, the lowest index in its group. No list of pairs is ever built."""
    group = np.arange(len(vectors), dtype=np.int32)
    for start in range(0, len(vectors), block):
        is_near = vectors[start : start + block] @ vectors[start:].T >= threshold - _ROUNDING
        np.fill_diagonal(is_near, True)
        for row in np.flatnonzero(np.count_nonzero(is_near, axis=1) > 1):
            touched = group[start:][is_near[row]]
            if (lowest := touched.min()) != touched.max():
                is_merged = np.zeros(len(group), dtype=bool)
                is_merged[touched] = True
                group[is_merged[group]] = lowest
    return group
