"""Rewrites that turn the many ways of saying one thing into the one that the grammar reads.

Each rule takes the tokens and returns new ones. They run once, in the order of `_RULES`.
"""

from collections.abc import Callable

from kelpoly_edu.reader.roles import CORNERS, KINDS, LINKS, NOUNS, PLACES, SHAPES, TRAITS
from kelpoly_edu.reader.tokens import Token

Tokens = list[Token]
_START = Token("start")


def _without(tokens: Tokens, drop: Callable[[Token, Token, Token], bool]) -> Tokens:
    """Drop each token that `drop(before, token, after)` picks, but keep its small words."""
    kept: Tokens = []
    glue: tuple[str, ...] = ()
    for at, token in enumerate(tokens):
        token = token._replace(glue=glue + token.glue)
        if token.role != "end" and drop(kept[-1] if kept else _START, token, tokens[at + 1]):
            glue = token.glue
        else:
            kept.append(token)
            glue = ()
    return kept


def _roles(tokens: Tokens, at: int, size: int) -> tuple[str, ...]:
    return tuple(token.role for token in tokens[at : at + size])


def _asides(tokens: Tokens) -> Tokens:
    """Brackets group only a list that stands between links. Others are pauses."""
    grouping: set[int] = set()
    opened: list[int] = []
    for at, token in enumerate(tokens):
        if token.role == "(":
            opened.append(at)
        elif token.role == ")" and opened:
            start = opened.pop()
            is_list = any(inner.role in LINKS for inner in tokens[start + 2 : at])
            if is_list and (start == 0 or tokens[start - 1].role in LINKS | {"("}):
                grouping |= {start, at}
    marked = [
        token._replace(role="pause") if token.role in ("(", ")") and at not in grouping else token
        for at, token in enumerate(tokens)
    ]
    return _without(marked, lambda _, token, __: token.role == "pause")


def _tags(tokens: Tokens) -> Tokens:
    """ "… ou pas ?" and "…, non ?" ask nothing more; "non convexe" does."""
    if _roles(tokens, len(tokens) - 3, 2) in (("or", "not"), ("or", "no")):
        tokens = [*tokens[:-3], Token("end", glue=tokens[-3].glue)]
    elif len(tokens) > 2 and tokens[-2].role == "not" and tokens[-2].glue[-2:] == ("ne", "subject"):
        tokens = [*tokens[:-2], Token("end")]

    def is_tag(before: Token, token: Token, after: Token) -> bool:
        aside = after.role in ("end", "but", "no") or after.follows_verb or after.after("comma")
        return token.role == "no" and aside and before.role not in LINKS

    tokens = _without(tokens, is_tag)
    return [token._replace(role="not") if token.role == "no" else token for token in tokens]


def _small_words(tokens: Tokens) -> Tokens:
    """Tokens that hide in small words or in one word: "n'a que", "sans", "ni", "qu'elle"."""
    found: Tokens = []
    for token in tokens:
        before = found[-1].role if found else "start"
        glue = tuple(role for role in token.glue if role not in ("some", "of", "filler"))
        if glue[-1:] == ("than",) and token.role != "end":
            opens = glue[:-1] in ((), ("comma",)) and before in LINKS | {"start", "not", "with"}
            if token.after("have", "ne") or (opens and not token.after("filler")):
                cut = token.glue.index("than")
                found.append(Token("only", "que", token.glue[:cut]))
                token = token._replace(glue=token.glue[cut + 1 :])
        if token.role == "without":
            found += [token._replace(role="with"), Token("not", token.typed)]
        elif token.role == "nor":
            found += [Token("and"), token._replace(role="not")]
        elif token.role == "right_angle":
            found += [token._replace(role="angle"), Token("right")]
        elif token.role in ("asymmetric", "irregular"):
            opposite = "symmetric" if token.role == "asymmetric" else "regular"
            found += [token._replace(role="not"), Token(opposite, token.typed)]
        else:
            found.append(token)
    return found


def _folding(tokens: Tokens) -> Tokens:
    """ "Plier en deux parties qui se superposent" is one idea: an axis of symmetry."""
    at = next((at for at, token in enumerate(tokens) if token.role == "fold"), None)
    if at is None:
        return tokens
    start = end = at
    for step in (1, -1):
        for index in range(at + step, len(tokens) if step > 0 else -1, step):
            token = tokens[index]
            if token.role in ("folded", "symmetric") or (token.role == "equal" and step > 0):
                start, end = min(start, index), max(end, index)
            elif token.role in ("side", "all") and not token.after("have", "some"):
                continue
            elif token.role not in ("and", "exactly", "equal") and token.value != 2:
                break
            elif token.role == "and" and tokens[index + 1].role in ("number", "side", "all"):
                break
    start -= start > 0 and start < at and tokens[start - 1].value == 2
    rest = tokens[end + 1 :]
    if "way" in _roles(rest, 0, 4):
        ways = [token._replace(role="axis") if token.role == "way" else token for token in rest]
        return tokens[:start] + ways
    return [*tokens[:start], tokens[at]._replace(role="symmetric"), *rest]


def _bounds(tokens: Tokens) -> Tokens:
    """ "Ou plus", "pas plus", "un ou plusieurs" and "entre 1 et 3"."""
    closing = {
        ("or", "more"): "at_least",
        ("not", "less"): "at_least",
        ("or", "less"): "at_most",
        ("not", "more"): "exactly",
    }
    found: Tokens = []
    at = 0
    while at < len(tokens):
        token, roles = tokens[at], _roles(tokens, at, 4)
        linked = roles[0] in ("and", "but") and roles[1:3] in closing
        pair = roles[linked : linked + 2]
        after = tokens[min(at + linked + 2, len(tokens) - 1)]
        ranged = roles[:2] == ("number", "number") and tokens[at + 1].glue == ("have",)
        if len(pair) == 2 and pair in closing and (after.role != "number" or after.after("comma")):
            found.append(Token(closing[pair[0], pair[1]], token.typed))
            at += 2 + linked
        elif roles[:2] == ("or", "several") and any(seen.value == 1 for seen in found[-3:]):
            found.append(Token("at_least", token.typed))
            at += 2
        elif roles == ("between", "number", "and", "number") or ranged:
            low, high = (token, tokens[at + 1]) if ranged else (tokens[at + 1], tokens[at + 3])
            if not low.value < high.value <= 4:
                return tokens
            found.append(low._replace(glue=token.glue))
            for value in range(low.value + 1, high.value + 1):
                found += [Token("or"), Token("number", high.typed, value=value)]
            at += 2 if ranged else 4
        else:
            found.append(token)
            at += 1
    return found


def _idle_links(tokens: Tokens) -> Tokens:
    """An "et" that opens the question, that stands for "est", or that joins nothing new."""

    def is_idle(before: Token, token: Token, after: Token) -> bool:
        if token.role in LINKS and (before.role == "start" or after.role == "end"):
            return token.role != "or" or (before.role == "start" and after.role != "end")
        if token.role == "with":
            return before.role in LINKS
        if token.role != "and":
            return False
        if before.role in LINKS | {"with"} or (before.role == "not" and after.role != "not"):
            return True
        describes = after.role in TRAITS | {"not"} and not after.after("some", "of", "have")
        return (
            (describes and before.role in NOUNS - {"axis"} and not _counted(tokens, before))
            or (before.role in PLACES - {"pairwise"} and after.role in KINDS)
            or (before.role in KINDS and after.role in PLACES)
        )

    return _without(tokens, is_idle)


def _counted(tokens: Tokens, noun: Token) -> bool:
    """Whether a noun is whole by itself, as in "4 côtés et…"."""
    at = next((at for at, token in enumerate(tokens) if token is noun or token == noun), 0)
    return at > 0 and tokens[at - 1].value > 2 and tokens[at - 1].lead != "the"


def _restated(tokens: Tokens) -> Tokens:
    """ "Ses angles sont des angles droits"; "une diagonale est un axe"."""
    found: Tokens = []
    for token in tokens:
        article = bool(found) and found[-1].value == 1
        head = found[: len(found) - article]
        verb = found[-1] if article else token
        floating = bool(head) and head[-1].role == "all"
        noun = head[-1 - floating].role if len(head) > floating else ""
        is_said_of = verb.after("be") or (floating and head[-1].after("be"))
        if is_said_of and (noun == token.role == "side" or {noun, token.role} <= CORNERS):
            found = head
        elif is_said_of and (noun, token.role) == ("diagonal", "axis"):
            found = [*head, Token("an_axis", token.typed)]
        else:
            found.append(token)
    return found


def _polygon(tokens: Tokens) -> Tokens:
    """ "Un polygone" is a small word, unless nothing else is asked."""
    found: Tokens = []
    for token in tokens:
        alone = token.role in LINKS | {"end"} and (not found or found[-1].role in LINKS | {"not"})
        if token.after("polygon") and alone and token.glue[0] not in ("the", "article"):
            found.append(Token("polygon", "polygone", token.glue[: token.glue.index("polygon")]))
            token = token._replace(glue=())
        found.append(token)
    return found


def _articles(tokens: Tokens) -> Tokens:
    """ "Un" before a name counts nothing: it becomes the small word "a"."""
    marked = [
        token._replace(role="a", glue=(*token.glue, "a"))
        if token.value == 1 and tokens[at + 1].role in SHAPES and not tokens[at + 1].follows_verb
        else token
        for at, token in enumerate(tokens)
    ]
    return _without(marked, lambda _, token, __: token.role == "a")


_RULES = (
    _asides,
    _tags,
    _polygon,
    _small_words,
    _folding,
    _bounds,
    _idle_links,
    _restated,
    _articles,
)


def tidy(tokens: Tokens) -> Tokens:
    """Return the tokens as the grammar wants them."""
    for rule in _RULES:
        tokens = rule(tokens)
    return tokens
