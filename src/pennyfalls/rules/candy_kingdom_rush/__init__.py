"""Candy Kingdom Rush. Start reading at `steps.py`."""
