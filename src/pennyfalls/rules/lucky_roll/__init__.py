"""Lucky Roll: one die each, and the higher wins the bet."""
