"""Telling a measurement, a card number and an open question from a property."""

from collections.abc import Sequence
from itertools import pairwise

from kelpoly_edu.meaning import Count, Is, Meaning, Or
from kelpoly_edu.question import Kind
from kelpoly_edu.reader.roles import BOUNDS, CORNERS, LINKS, NAMES, NOUNS, SHAPES, TRAITS
from kelpoly_edu.reader.tokens import Token

_NUMBERS = ("number", "tens")
_MEASURED = CORNERS | {"side", "diagonal", "size"}
_GEOMETRY = NOUNS | TRAITS | {"size", "fold"}


def _is_open(tokens: Sequence[Token]) -> bool:
    roles = [token.role for token in tokens]
    if "question" in roles or "which" in roles:
        return True
    if "number_of" in roles and NOUNS & set(roles) and not {"number", "pair", "card"} & set(roles):
        return True
    # "Où" has lost its accent: it opens or ends the question, next to a verb.
    if roles[0] == "or" and (tokens[0].lead in ("be", "subject") or tokens[1].after("be", "have")):
        return not tokens[1].after("subject") or tokens[1].glue[0] == "be"
    return roles[-2:] == ["or", "end"] and tokens[-2].follows_verb


def _counts_nothing(token: Token, after: Token) -> bool:
    """Whether a number stands by itself rather than before what it counts."""
    if token.role not in _NUMBERS:
        return False
    if token.typed.isalpha() and token.value == 1:
        return after.role == "end" and token.lead == "article" and not after.after("figure")
    return after.role in LINKS | {"end", *_NUMBERS} or after.follows_verb or after.after("comma")


def forbidden(tokens: Sequence[Token]) -> Kind | None:
    """Return the kind of a question that is refused whatever else it says."""
    roles = {token.role for token in tokens}
    if "card" in roles and not roles & _MEASURED:
        return "card_number"
    if _is_open(tokens):
        return "open"
    if "unit" in roles and (roles & {*_NUMBERS} or not roles & {"unknown", "rank"}):
        return "measure"
    for token, after in pairwise(tokens):
        named = token.lead in ("article", "figure", "ne") and not token.after("comma")
        if (
            named
            and _counts_nothing(token, after)
            and (after.role not in LINKS or token.lead != "figure" or not roles & NOUNS)
        ):
            return "card_number"
    return None


def explained(tokens: Sequence[Token]) -> Kind:
    """Return the kind of a question that the grammar could not read."""
    roles = {token.role for token in tokens}
    if "card" in roles and "number_of" not in roles:
        return "card_number"
    for at, (token, after) in enumerate(pairwise(tokens)):
        before = {seen.role for seen in tokens[:at]}
        if token.role == "rank" and (after.after("figure") or after.role in NAMES | {"end"}):
            return "card_number"
        alone = _counts_nothing(token, after)
        if (
            token.role in _NUMBERS
            and token.value != 1
            and "size" in roles
            and after.role not in NOUNS
        ):
            return "measure"
        if not (alone or token.role == "tens" or token.value > 4) or token.follows_en:
            continue
        if before & _MEASURED or token.after("make") or (roles & _MEASURED and after.after("of")):
            if (
                token.after("of", "make")
                or token.lead in ("have", "be", "than")
                or not 0 < token.value <= 4
            ):
                return "measure"
        elif not roles & _GEOMETRY and (token.lead != "have" or token.value > 4):
            if alone or after.role in SHAPES | {"rank"} or token.lead in ("article", "the"):
                return "card_number"
    if "pair" in roles and roles <= {"pair", "number_of", "number", "not", "end"} | BOUNDS:
        return "card_number"
    return "unclear"


def is_a_choice(meaning: Meaning) -> bool:
    """Whether "ou" offers every possibility, so that the pupil wants to be told which."""
    if not isinstance(meaning, Or):
        return False
    sizes = {
        part.n
        for part in meaning.parts
        if isinstance(part, Count)
        and part.key in ("sides", "angles", "vertices")
        and part.op == "=="
    }
    sizes |= {n for n, key in ((3, "triangle"), (4, "quadrilateral")) if Is(key) in meaning.parts}
    return {3, 4} <= sizes or {Is("convex"), Is("concave")} <= set(meaning.parts)
