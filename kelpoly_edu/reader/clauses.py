"""Cutting tokens into clauses, each of which says one thing.

A clause is a name or an adjective of the whole figure, or else, in almost any order::

    [pas] [au moins | plus de | seulement…] [number | tous | aucun] [paires de] [noun] [traits]
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from kelpoly_edu.reader.roles import (
    BOUNDS,
    COMPARED,
    EXACT,
    KINDS,
    NOUNS,
    SHAPES,
    TRAITS,
    Unclear,
)
from kelpoly_edu.reader.tokens import Token

_LONGEST_CLAUSE = 9
_DETERMINERS = {"the": "the", "some": "some", "of": "some"}


@dataclass
class Clause:
    """One thing said. `negated` denies it all; `denied` only the traits ("ne sont pas égaux")."""

    first: Token
    link: str = ""
    negated: bool = False
    denied: bool = False
    bounds: set[str] = field(default_factory=set)
    number: int | None = None
    scope: str = ""  # "all", "the" or "some"
    pairs: bool = False
    noun: str = ""
    traits: set[str] = field(default_factory=set)
    shape: str = ""
    article: bool = False

    @property
    def is_quantified(self) -> bool:
        """Whether the clause says how many, if only by "des"."""
        return self.number is not None or bool(self.scope)

    @property
    def is_whole(self) -> bool:
        """Whether it speaks of all the sides or angles, so that any trait is true of each."""
        return self.scope in ("all", "the") or self.number == 4 or self.noun == "diagonal"


def _whole_figure(tokens: Sequence[Token]) -> Clause | None:
    *before, last = tokens
    if [token.role for token in before] not in ([], ["not"]):
        return None
    return Clause(tokens[0], negated=bool(before), shape=last.role, article=last.after("a"))


def _take_number(clause: Clause, token: Token, before: Sequence[Token]) -> bool:
    counts = any(seen.role == "number_of" or seen.follows_en for seen in (*before, token))
    # After its noun a number is a measure ("un côté de 3"), unless the sentence says otherwise.
    if (clause.noun or clause.traits) and not counts:
        return False
    if clause.number is not None or clause.pairs:
        return False
    clause.number = 2 if token.role == "several" else token.value
    if token.role == "several":
        clause.bounds.add("at_least")
    if token.lead == "the" and token.value > 1:
        clause.scope = clause.scope or "the"
    return True


def _take_noun(clause: Clause, token: Token, before: Sequence[Token]) -> bool:
    if clause.noun or clause.traits - {"equal", "different"}:
        return False
    if before and before[-1].role == "number" and token.follows_verb:
        return False
    clause.noun = token.role
    if not clause.is_quantified and not clause.pairs:
        partitive = token.glue[-2:] in (("of", "the"), ("some", "the"))
        clause.scope = "some" if partitive else _DETERMINERS.get(token.lead, "")
    return True


def _take_trait(clause: Clause, token: Token, before: Sequence[Token]) -> bool:
    if token.role in clause.traits:
        return False
    # "De même longueur" has a "de" of its own.
    determined = token.lead == "some" or (token.lead == "of" and token.role not in _OWN_DE)
    if clause.noun and token.role in KINDS and determined and not token.after("be"):
        return (
            token.lead == "of"
            and not clause.denied
            and not clause.traits & KINDS
            and _add(clause, token)
        )
    if not clause.noun and not clause.is_quantified:
        if determined:
            clause.scope = "some"
        elif token.lead == "the" and token.role in ("equal", "different"):
            clause.scope = "the"
    return _add(clause, token)


_OWN_DE = ("equal", "different", "opposite", "bisecting", "adjacent")


def _add(clause: Clause, token: Token) -> bool:
    clause.traits.add(token.role)
    return True


def _take_negation(clause: Clause, token: Token, before: Sequence[Token]) -> bool:
    if clause.negated or clause.denied:
        return False
    if token.role == "none":
        # "Ses côtés, aucun n'est égal" is whole; "4 côtés, aucun parallèle" is two clauses.
        if clause.number is not None or (clause.traits and not token.follows_en):
            return False
        clause.negated, clause.scope = True, "some"
    elif token.follows_en or not (clause.noun or clause.is_quantified):
        clause.negated = True
    elif clause.traits & KINDS:
        return False
    else:
        clause.denied = True
    return True


def _take(clause: Clause, token: Token, before: Sequence[Token]) -> bool:
    """Fit one more token into the clause, or say that it belongs to another."""
    role = token.role
    if role in ("number", "several"):
        return _take_number(clause, token, before)
    if role in NOUNS:
        return _take_noun(clause, token, before)
    if role in TRAITS:
        return _take_trait(clause, token, before)
    if role in ("not", "none"):
        return _take_negation(clause, token, before)
    if role in BOUNDS:
        clause.bounds.add(role)
        return len(clause.bounds) == 1 or clause.bounds <= EXACT
    if role == "all" and not (clause.negated and clause.scope == "some"):
        clause.scope = "all"
        return True
    if role == "pair" and not (clause.pairs or clause.noun):
        clause.pairs = True
        return True
    return role == "number_of" and not clause.noun


def _clause(tokens: Sequence[Token]) -> Clause | None:
    """The clause that uses exactly these tokens, if there is one."""
    if tokens[-1].role in SHAPES:
        return _whole_figure(tokens)
    clause = Clause(tokens[0])
    for at, token in enumerate(tokens):
        if at and tokens[at - 1].role in COMPARED and token.role != "number":
            return None
        if not _take(clause, token, tokens[:at]):
            return None
    last = tokens[-1]
    if last.role in COMPARED or (last.role == "not" and not last.follows_en):
        return None
    if last.role == "all" and clause.noun and not clause.traits:
        return None
    says_something = clause.noun or clause.traits or clause.is_quantified
    return clause if says_something else None


def _may_follow(before: Clause, after: Clause) -> bool:
    """Whether two clauses can stand side by side with no word between them."""
    paused = after.first.after("comma") or after.first.follows_verb
    if before.shape:
        return True
    if not (before.traits or before.number is not None or before.noun in ("axis", "diagonal")):
        return False
    if not (before.noun or before.traits):
        return after.first.after("comma") and after.number is not None
    if after.shape:
        # "4 côtés symétriques" describes the sides, not the figure.
        return paused or after.article or after.negated or after.shape == "central"
    if after.first.role in TRAITS and not after.is_quantified:
        return paused
    return bool(after.noun or after.traits) or paused


def split(tokens: Sequence[Token]) -> list[Clause]:
    """Cut tokens with no link between them into the fewest clauses, at pauses if possible.

    Two cuts that are as good as each other mean two readings, so the question is unclear.
    """
    best: dict[int, tuple[tuple[int, int], list[Clause] | None]] = {0: ((0, 0), [])}
    for end in range(1, len(tokens) + 1):
        for start in range(max(0, end - _LONGEST_CLAUSE), end):
            if start not in best or not (clause := _clause(tokens[start:end])):
                continue
            (count, unpaused), head = best[start]
            if head and not _may_follow(head[-1], clause):
                continue
            paused = clause.first.after("comma") or clause.first.follows_verb
            cost = (count + 1, unpaused + (not paused))
            if end not in best or cost < best[end][0]:
                best[end] = (cost, None if head is None else [*head, clause])
            elif cost == best[end][0]:
                best[end] = (cost, None)
    clauses = best[len(tokens)][1] if len(tokens) in best else None
    if not clauses:
        raise Unclear
    return clauses
