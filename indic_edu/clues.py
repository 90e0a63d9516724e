"""The clue referee."""

from dataclasses import dataclass
from typing import Literal

from classroom_edu.french import fold
from indic_edu.material import Enigma

Reason = Literal["contains", "family", "translation"]
MAX_CLUE_LENGTH = 200


@dataclass(frozen=True, slots=True)
class Objection:
    """Why a clue is refused. It gives the enigma away, so only Indics may see it."""

    reason: Reason
    word: str
    message: str


def judge_clue(enigma: Enigma, clue: str) -> Objection | None:
    """Return the objection to a typed clue, or None if it is fair."""
    if fold(enigma.text) in fold(clue):
        return Objection("contains", enigma.text, f"« {enigma.text} » est dans l'énigme.")
    return None


def check_clue(enigma: str, clue: str) -> Reason | None:
    """Return why a clue is forbidden, or None."""
    objection = judge_clue(Enigma(enigma), clue)
    return objection.reason if objection else None
