"""From what a child typed to words of the vocabulary: by ear, glued, split or mistyped."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from classroom_edu.french import fold, sound
from kelpoly_edu.reader.vocabulary import GLUE, data_lines, vocabulary

Readings = tuple[str, ...]

_LONGEST_WORD = 40
_SIGNS = [
    (re.compile(pattern), words)
    for pattern, words in (
        (r"[:;=x]-?[)(]+|[:;]-?[dp]\b|<3$|\bxd\b|\^\^", " "),
        (r"[\U0001f44b-\U0001f44f\U0001f600-\U0001f64f\U0001f910-\U0001f92f\u2764]", " "),
        (r"≠|!=|=/=", " différent "),
        (r"\|\||∥|\\\\", " // "),
        (r"[º˚]", "°"),
        (r"(?<!\S)-(?= ?d[e'’ ])|(?<=\bau )-|(?<=\bou )-", " moins "),
        (r"[´`ʼ]", "'"),
    )
]
_PIECE = re.compile(r"\d+[.,]\d+|\d+|[^\W\d_]+|//|[^\s\w'’‘′\"«»“”*~^‐-―-]")
_PAUSES = frozenset(",;.:?!…¿")
_EST_CE_QUE = re.compile(r"(?:e|ai)(?:st?(?:[cs]e?)?|t?[cs]e?)(?:qu|k|q)(.*)")
_ELIDED = ("qu", "k", "d", "l", "n", "c", "s", "j", "t", "z", "y")


class Word(NamedTuple):
    """A word as typed, and the words of the vocabulary that it may be, likeliest first."""

    typed: str
    readings: Readings


class _Index(NamedTuple):
    written: frozenset[str]
    by_sound: dict[str, Readings]
    look_alikes: frozenset[str]


_sound = lru_cache(maxsize=4096)(sound)


@cache
def _index() -> _Index:
    known = vocabulary()
    by_sound: dict[str, dict[str, None]] = {}
    for word in known.words:
        # A letter alone ("c", "m") is an abbreviation, not a sound.
        if word.isalpha() and (len(word) > 1 or word in "aàe"):
            for key in (sound(word), sound(fold(word))):
                by_sound.setdefault(key, {})[fold(word)] = None
    return _Index(
        frozenset(map(fold, known.words)),
        {key: tuple(words) for key, words in by_sound.items()},
        frozenset(fold(" ".join(data_lines("look_alikes.txt"))).split()),
    )


def _heard(word: str) -> Readings:
    """The word itself if it is known, then the known words that sound like it."""
    index = _index()
    if word in index.look_alikes:
        return ()
    alike = index.by_sound.get(_sound(word), ())
    if word in index.written:
        return (word, *alike)
    return (word[:-1], *alike) if len(word) > 4 and word[:-1] in alike else alike


def _is_meaningful(word: str) -> bool:
    return vocabulary().role(word) not in GLUE


@cache
def _typo_targets(initial: str) -> list[tuple[str, str]]:
    """Forms to compare a typo with. The first letter must be right: "a-symétrique" is no slip."""
    return [
        (form, word)
        for key, words in _index().by_sound.items()
        for word in words
        for form in (word, key)
        if form[:1] == initial and len(word) >= 4
    ]


def _mistyped(word: str) -> Readings:
    """The nearest known word, a letter or two away, unless two meanings are as near."""
    if len(word) < 4:
        return ()
    distances: dict[str, int] = {}
    for typed in {word, _sound(word)}:
        for form, target in _typo_targets(typed[:1]):
            size = min(len(typed), len(form))
            allowed = 2 if size >= 8 else int(size >= 4 or (typed == word and form == target))
            if (distance := OSA.distance(typed, form, score_cutoff=allowed)) <= allowed:
                distances[target] = min(distance, distances.get(target, distance))
    nearest = [target for target, d in distances.items() if d == min(distances.values())]
    nearest.sort(key=lambda target: (OSA.distance(word, target), not vocabulary().role(target)))
    nearest = [t for t in nearest if OSA.distance(word, t) == OSA.distance(word, nearest[0])]
    roles = {vocabulary().role(target) for target in nearest} - {""}
    return tuple(nearest) if len(roles) <= 1 or roles <= GLUE else ()


def _elided(word: str) -> list[Readings]:
    """A lost apostrophe or a liaison: "dangle", "quun", "zangle"."""
    for head in _ELIDED:
        rest = word.removeprefix(head)
        if rest != word and rest.startswith(tuple("aeiouy")):
            readings = _heard(rest) if len(rest) > 3 or rest in _index().written else ()
            if readings:
                # The n of "un nangle" is a liaison, not a negation.
                silent = head == "z" or (head == "n" and len(rest) > 3)
                return [readings] if silent else [(head,), readings]
    return []


def _unglued(word: str) -> list[Readings]:
    """The fewest known words that spell this one: "angledroit", "ilaun"."""
    written = _index().written
    best: dict[int, list[str]] = {0: []}
    for end in range(1, len(word) + 1):
        for start in [start for start in best if end - start <= 16]:
            piece = word[start:end]
            known = piece in written or (
                len(piece) > 4 and piece[:-1] in written and piece[-1] == "s"
            )
            if known and (end not in best or len(best[start]) + 1 < len(best[end])):
                best[end] = [*best[start], piece]
    pieces = best.get(len(word), [])
    # Short pieces spell almost anything, so they must be few.
    if pieces and sum(len(piece) == 1 for piece in pieces) <= len(pieces) // 2:
        return [_heard(piece) for piece in pieces]
    for cut in range(3, min(len(word) - 2, 12)):
        halves = [_heard(word[:cut]), _heard(word[cut:])]
        if all(half and _is_meaningful(half[0]) for half in halves):
            return halves
    return []


@lru_cache(maxsize=1024)
def spell(word: str) -> tuple[Readings, ...]:
    """Return the known words in one folded word, or nothing if it is not ours."""
    if word[0].isdigit():
        return ((word, "deux") if word == "2" else (word, "un") if word == "1" else (word,),)
    if not word.isalpha():
        return ((word,),) if word in _index().written else ()
    if len(word) > _LONGEST_WORD or word in _index().look_alikes:
        return ()
    if heard := _heard(word):
        return (heard,)
    if opener := _EST_CE_QUE.fullmatch(word):
        for rest in (opener[1].removeprefix("e"), opener[1]):
            if not rest or (rest != "l" and spell(rest)):
                return (("est",), ("ce",), ("que",), *(spell(rest) if rest else ()))
    if elided := _elided(word):
        return tuple(elided)
    # A slip in one long word is likelier than two short ones, but "pasdroit" must keep its "pas".
    glued, near = _unglued(word), _mistyped(word)
    if near and not (len(glued) == 2 and len(glued[0][0]) > 1 and _is_meaningful(glued[0][0])):
        return (near,)
    return tuple(glued)


def words(text: str) -> list[Word]:
    """Cut a text into words. An unknown word has no readings; a pause reads as ","."""
    text = unicodedata.normalize("NFC", text).lower()
    text = "".join(c for c in text if c.isspace() or unicodedata.category(c) not in ("Cf", "Mn"))
    for pattern, replacement in _SIGNS:
        text = pattern.sub(replacement, text)
    typed = [piece for piece in _PIECE.findall(text) if fold(piece)]
    folded = [fold(piece) for piece in typed]
    found: list[Word] = []
    at = 0
    while at < len(typed):
        size, readings = _rejoined(folded[at : at + 3])
        if size:
            found.append(Word("".join(typed[at : at + size]), readings))
        elif typed[at] in _PAUSES or typed[at] in "()":
            found.append(Word(typed[at], ("," if typed[at] in _PAUSES else typed[at],)))
        else:
            found += [Word(typed[at], part) for part in spell(folded[at]) or ((),)]
        at += size or 1
    return found


def _rejoined(pieces: list[str]) -> tuple[int, Readings]:
    """One long word typed in two or three parts: "tri angle", "l'osange"."""
    for size in range(len(pieces), 1, -1):
        parts, whole = pieces[:size], "".join(pieces[:size])
        if not (whole.isalpha() and 5 <= len(whole) <= 18):
            continue
        if all(part in _index().written for part in parts) and whole not in _index().written:
            continue
        # A small word must not vanish into the silent letters of its neighbour.
        if any(set(_heard(part)) & set(_heard(whole)) for part in parts):
            continue
        if (readings := _heard(whole)) and _is_meaningful(readings[0]):
            return size, readings
    return 0, ()
