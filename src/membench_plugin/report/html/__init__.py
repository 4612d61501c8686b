"""A run as one self-contained page."""

from membench_plugin.report.html.document import page

__all__ = ["page"]
