"""Kelpolygones: find the mystery polygon in five yes/no questions."""
