"""Judging a typed guess."""

from typing import Literal

from classroom_edu.french import fold
from indic_edu.material import Enigma

Verdict = Literal["right", "near", "wrong"]
MAX_GUESS_LENGTH = 100


def judge_guess(enigma: Enigma, guess: str) -> Verdict:
    """Say whether a guess is right, a near miss or wrong."""
    return "right" if fold(guess) in map(fold, (enigma.text, *enigma.answers)) else "wrong"


def is_correct_guess(enigma: str, guess: str) -> bool:
    """Say whether a guess names the enigma."""
    return judge_guess(Enigma(enigma), guess) == "right"
