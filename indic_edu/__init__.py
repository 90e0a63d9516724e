"""Indic': make the detectives guess a word from clues."""

from indic_edu.clues import check_clue
from indic_edu.guesses import is_correct_guess
from indic_edu.material import enigma_cards

__all__ = ["check_clue", "enigma_cards", "is_correct_guess"]
