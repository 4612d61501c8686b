import os


def enabled(name):
    """Whether a feature flag is on. The platform lists those that are in FLAGS, with commas between them."""
    return name in os.environ.get("FLAGS", "").split(",")
