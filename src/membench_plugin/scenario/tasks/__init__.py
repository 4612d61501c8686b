"""Task files for live sessions: what is taught, what is then asked, and how the result is checked."""
