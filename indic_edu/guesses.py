"""Judging a typed guess: a child's spelling is forgiven, another real word never is."""

import re
from typing import Literal

from rapidfuzz.distance import OSA

from classroom_edu.french import fold, sound
from indic_edu import lexicon, vocabulary
from indic_edu.material import Enigma
from indic_edu.morphology import same_family
from indic_edu.spelling import (
    ARTICLES,
    SMALL_WORDS,
    main_words,
    name_key,
    singular,
    split_words,
    written_out,
)

Verdict = Literal["right", "near", "wrong"]
MAX_GUESS_LENGTH = 100

_LEAD_IN = re.compile(
    r"^(?:(?:euh|heu|ah|oh|ben|bah|alors) )?(?:je (?:pense|crois|dis|dirais) (?:que |à |a )?)?"
    r"(?:(?:est ce que )?(?:c est|cest|c|cé|ce sont|peut [êe]tre) )*(?:de (?=la? ))?"
)
_GLUED_ARTICLE = re.compile(r"^(?:les?|la|une?|l(?=[aeéèêiîouh]))(?=...)")
_SAID_ALIKE = [
    (re.compile(pattern), same)
    for pattern, same in (("oi", "oua"), ("w", "ou"), ("ee", "i"), ("ch", "k"), ("ill", "il"))
]


def _named(text: str) -> list[str]:
    """Return the words that name the thing, without the article."""
    words = written_out(split_words(text))
    return words[1:] if len(words) > 1 and words[0] in ARTICLES | {"the"} else words


def _is_same_word(wanted: str, typed: str) -> bool:
    """Forgive number and forgotten accents. Accents that make another word are not a slip."""
    if lexicon.is_word(typed) and lexicon.is_word(wanted):
        if typed == wanted or typed == fold(wanted):
            return True
        one, other = sorted((wanted, typed), key=len)
        if other in (f"{one}s", f"{one}x"):
            return bool(lexicon.lemmas(one) & lexicon.lemmas(other)) or one in SMALL_WORDS
        if typed.isascii() and singular(typed) == singular(fold(wanted)):
            return True
        return any(
            one in lexicon.lemmas(plural) and plural.endswith("x")
            for one, plural in ((wanted, typed), (typed, wanted))
        )
    if singular(fold(wanted)) == singular(fold(typed)):
        return True
    return fold(typed).endswith("x") and wanted in lexicon.lemmas(typed)


def _sounds(word: str) -> set[str]:
    """Return the ways in which the word may be read, with and without its accents."""
    spellings = {word, fold(word), re.sub("e$", "é", word), re.sub("(?<=[rlc])e$", "", word)}
    return set(map(sound, spellings))


def _heard(word: str) -> set[str]:
    """Add the readings of a word whose spelling misleads: "orchestre", "week-end", "tennis"."""
    spellings = {pattern.sub(same, word) for pattern, same in _SAID_ALIKE}
    spellings |= {re.sub("(?<=[aiou])s$", "sse", word), re.sub("(?<=[td])h?$", "e", word)}
    return set(map(sound, spellings | {word, fold(word), word.removesuffix("e")}))


def _is_misspelling(wanted: str, typed: str) -> bool:
    """Say whether something that is no French word is a try at the wanted one."""
    if _sounds(typed) & _heard(wanted):
        return True
    # "Gato" is a real word too, by ear.
    if any(fold(other) != fold(wanted) for other in lexicon.sounding_like(typed)):
        return _is_slip_of_the_pen(wanted, typed)
    goal, letters = singular(fold(wanted)), singular(fold(typed))
    if len(goal) < 5 or sound(typed)[:1] != sound(wanted)[:1]:
        return False
    by_ear = min(OSA.distance(a, b) for a in _sounds(typed) for b in _heard(wanted))
    slips = OSA.distance(goal, letters)
    return slips <= (2 if len(goal) >= 10 else 1) or (by_ear <= 1 and len(sound(wanted)) >= 6)


def _is_slip_of_the_pen(wanted: str, typed: str) -> bool:
    """Say whether only a doubled letter differs, as in "vile" for "ville"."""
    one, other = (re.sub(r"([^s])\1", r"\1", singular(fold(word))) for word in (wanted, typed))
    return one == other


def _word_matches(wanted: str, typed: str) -> bool:
    if _is_same_word(wanted, typed):
        return True
    return not lexicon.lemmas(typed) and _is_misspelling(wanted, typed)


def _matches(wanted: list[str], typed: list[str]) -> bool:
    if len(wanted) == len(typed) == 1:
        bare = _GLUED_ARTICLE.sub("", typed[0])
        return _word_matches(wanted[0], typed[0]) or (
            not lexicon.lemmas(typed[0]) and _is_same_word(wanted[0], bare)
        )
    goal, attempt = "".join(wanted), "".join(typed)
    if singular(fold(goal)) == singular(fold(attempt)):
        return True
    needed, given = main_words(wanted), main_words(typed)
    if len(needed) == len(given) and not {"pas", "ni", "ou", "sans"} & (set(typed) - set(wanted)):
        # Within a name, a word that sounds right is a spelling mistake: "pomme de taire".
        return all(
            _word_matches(one, other) or (len(needed) > 1 and sound(one) == sound(other))
            for one, other in zip(needed, given, strict=True)
        )
    # The spaces are in the wrong places: "arcansiel", "hipo potame".
    said = ("".join(map(sound, words)) for words in (wanted, typed))
    if len(typed) == 1 and lexicon.lemmas(attempt):
        return False
    return len(set(said)) == 1 or (
        bool(_sounds(attempt) & _heard(goal))
        or (len(goal) >= 8 and OSA.distance(fold(goal), fold(attempt)) <= 1)
    )


def _is_near(wanted: list[str], typed: list[str]) -> bool:
    """Say whether the guess has a word of the enigma, of its family, or nearly its letters."""
    pairs = [(one, other) for one in main_words(wanted) for other in main_words(typed)]
    return any(
        OSA.normalized_similarity(fold(one), fold(other)) >= 0.75
        or sound(one) == sound(other)
        or same_family(one, other)
        for one, other in pairs
    )


def judge_guess(enigma: Enigma, guess: str) -> Verdict:
    """Say whether a guess is "right", "wrong", or wrong but "near" enough to ask the Indics."""
    if len(guess) > MAX_GUESS_LENGTH or len(enigma.text) > MAX_GUESS_LENGTH:
        return "wrong"
    if not name_key(guess) or not name_key(enigma.text):
        return "wrong"
    said = " ".join(split_words(guess))
    attempts = [_named(text) for text in dict.fromkeys((said, _LEAD_IN.sub("", said)))]
    names = [_named(name) for name in (enigma.text, *vocabulary.completed(enigma).answers)]
    pairs = [(name, attempt) for name in names for attempt in attempts if name and attempt]
    if any(_matches(*pair) for pair in pairs):
        return "right"
    return "near" if any(_is_near(*pair) for pair in pairs) else "wrong"


def is_correct_guess(enigma: str, guess: str) -> bool:
    """Say whether a guess names the enigma, whatever its article, accents, number or spelling.

    >>> is_correct_guess("la tour Eiffel", "tour eifel"), is_correct_guess("poisson", "poison")
    (True, False)
    """
    return judge_guess(Enigma(enigma), guess) == "right"
