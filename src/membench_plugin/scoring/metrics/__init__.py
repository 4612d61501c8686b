"""From scored probes to means and paired differences."""
