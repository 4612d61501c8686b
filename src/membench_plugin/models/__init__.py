"""Model back ends, the metering gateway and embeddings."""
