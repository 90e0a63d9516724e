"""Kelpolygones: find the mystery polygon in five yes/no questions."""

from kelpoly_edu.deck import standard_deck
from kelpoly_edu.figure import Figure
from kelpoly_edu.reader import read_question
from kelpoly_edu.strategy import best_question

__all__ = ["Figure", "best_question", "read_question", "standard_deck"]
