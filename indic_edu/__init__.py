"""Indic': make the detectives guess a word from clues."""
