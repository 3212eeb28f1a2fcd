"""Pages: put together here, then served or exported."""
