"""The descriptor file, and a trial that follows one."""
