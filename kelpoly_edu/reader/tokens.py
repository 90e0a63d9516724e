"""From words to tokens: the longest known phrase at each place, with the small words before it."""

from collections.abc import Sequence
from typing import NamedTuple

from kelpoly_edu.reader.spelling import Word, words
from kelpoly_edu.reader.vocabulary import GAP, GLUE, Node, vocabulary

_LONGEST_GAP = 5
_SIGN_ROLES = {",": "comma", "(": "(", ")": ")"}


class Token(NamedTuple):
    """A phrase that carries meaning. `glue` holds the roles of the small words just before it."""

    role: str
    typed: str = ""
    glue: tuple[str, ...] = ()
    value: int = 0

    def after(self, *roles: str) -> bool:
        """Whether one of these small words comes before the token."""
        return any(role in self.glue for role in roles)

    @property
    def lead(self) -> str:
        """The small word that touches the token, or ""."""
        return next((role for role in reversed(self.glue) if role != "filler"), "")

    @property
    def follows_verb(self) -> bool:
        """Whether a verb or a subject comes before the token."""
        return self.after("have", "be", "make", "subject", "ne")

    @property
    def follows_en(self) -> bool:
        """Whether the token ends "il y en a", which refers to a noun said elsewhere."""
        return self.after("en") and self.after("have")


def _alone(word: Word) -> str:
    """The role of a word that starts no longer phrase."""
    first = word.readings[0] if word.readings else "?"
    if first[0].isdigit():
        return first if first.isdecimal() else "unit"
    roles = (_SIGN_ROLES.get(reading) or vocabulary().role(reading) for reading in word.readings)
    return next(filter(None, roles), "unknown")


def _longest(text: Sequence[Word], at: int, node: Node) -> tuple[int, str]:
    """The end and role of the longest phrase that goes on from `node` at this word."""
    best = (at, node.role) if node.role else (0, "")
    onward = [
        (at + 1, node.following[reading])
        for word in text[at : at + 1]
        for reading in dict.fromkeys(word.readings)
        if reading in node.following
    ]
    if gap := node.following.get(GAP):
        for end in range(at, min(at + _LONGEST_GAP + 1, len(text))):
            onward.append((end, gap))
            if _alone(text[end]) not in GLUE - {"comma", "figure"}:
                break
    for start, following in onward:
        found = _longest(text, start, following)
        if found[0] > best[0]:
            best = found
    return best


def tokens(text: str) -> list[Token]:
    """Return the tokens of a text. The last is always "end", which holds the last small words."""
    spelt = words(text)
    found: list[Token] = []
    glue: list[str] = []
    at = 0
    while at < len(spelt):
        end, role = _longest(spelt, at, vocabulary().root)
        if end <= at + 1:
            end, role = at + 1, _alone(spelt[at])
        typed = " ".join(dict.fromkeys(word.typed for word in spelt[at:end]))
        if role in GLUE:
            glue.append(role)
        else:
            number = role.isdecimal()
            found.append(
                Token("number" if number else role, typed, (*glue,), int(role) if number else 0)
            )
            glue = []
        at = end
    return [*found, Token("end", "", (*glue,))]
