import os
import subprocess
import sys

import numpy as np
import pytest

from membench_plugin.models import embeddings
from membench_plugin.models.embeddings import embed

pytestmark = pytest.mark.real


def run_offline(code, **variables):
    return subprocess.run(
        [sys.executable, "-c", f"from membench_plugin.models.embeddings import *\n{code}"],
        env=os.environ | {"HF_HUB_OFFLINE": "1", **variables},
        capture_output=True,
        text=True,
        timeout=120,
    )


def test_rows_are_unit_vectors_in_order_whatever_the_batch():
    texts = ["A long report on quarterly sales tax in the northern region", "a cat", "", "a kitten \ud83d"] * 10
    vectors = embed(texts)
    assert (vectors.shape, vectors.dtype) == ((40, 384), np.float32)
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-5)
    assert np.allclose(vectors[[0, 37]], [embed([texts[0]])[0], embed(["a cat"])[0]], atol=1e-5)
    assert vectors[1] @ vectors[3] > 0.5 > vectors[1] @ vectors[0]
    assert embed([]).shape == (0, 384)


def test_text_is_cut_at_256_tokens_two_of_which_are_markers():
    inside = embed(["tax " * 253 + word for word in ("cat", "dog")])
    beyond = embed(["tax " * 254 + word for word in ("cat", "dog")])
    assert not np.allclose(*inside, atol=1e-5)
    assert np.allclose(*beyond, atol=1e-5)


def test_a_downloaded_model_needs_no_network():
    assert (embeddings.chroma_model_dir() / "model.onnx").is_file()
    refuse = "import socket; socket.socket.connect = socket.getaddrinfo = None"
    assert run_offline(f"{refuse}\nprint(embed(['x']).shape)", HF_HUB_OFFLINE="0").stdout == "(1, 384)\n"


def test_offline_with_no_model_is_a_set_up_error(tmp_path):
    done = run_offline("print(is_downloaded()); ensure_model()", MEMBENCH_CACHE=str(tmp_path), HF_HOME=str(tmp_path))
    assert done.stdout == "False\n"
    assert "SetupError: The embedding model" in done.stderr
