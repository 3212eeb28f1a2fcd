"""Royal Sands. Start reading at `steps.py`."""
