from tests.systems.known.mem0.conftest import bm25_folder, gateway

__all__ = ["bm25_folder", "gateway"]
