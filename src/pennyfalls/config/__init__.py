"""Each game's config model, the shipped TOML files, and the reader that checks them."""
