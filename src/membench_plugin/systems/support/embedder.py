"""The embedding model, where Chroma's library looks for it."""

from membench_plugin.host.sandbox import Sandbox
from membench_plugin.models.embeddings import chroma_model_dir


def share_embedder(sandbox: Sandbox) -> None:
    """Without it every trial would download the model again."""
    link = sandbox.home / ".cache" / "chroma" / "onnx_models" / "all-MiniLM-L6-v2" / "onnx"
    link.parent.mkdir(parents=True, exist_ok=True)
    link.unlink(missing_ok=True)
    link.symlink_to(chroma_model_dir())
