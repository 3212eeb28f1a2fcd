"""`make bench`. Speeds are compared as ratios from one run."""
