"""Boom Roll: a die that rolls by itself until it explodes."""
