"""A finished round, told again: how each question split the cards, and what could be better."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from classroom_edu.args import Json
from kelpoly_edu import referee
from kelpoly_edu.actions import TRAINING, still_searching
from kelpoly_edu.card_view import card_view
from kelpoly_edu.deck import Card, Deck
from kelpoly_edu.marks import USUAL_LAYERS
from kelpoly_edu.meaning import Meaning
from kelpoly_edu.proof import prove
from kelpoly_edu.rules import Line, Round
from kelpoly_edu.state import State
from kelpoly_edu.strategy import choose_question, position_value, question_value
from kelpoly_edu.wording import as_question, as_statement


def line_view(line: Line) -> Json:
    """A question as said and as understood, and its answer as a sentence."""
    meaning, answer = line.meaning, line.answer
    reading = as_question(meaning) if meaning else None
    return {
        "said": line.said or reading or "(question effacée)",
        "reading": reading,
        "answer": answer,
        "statement": as_statement(meaning, answer) if meaning and answer is not None else None,
    }


def _split(cards: Sequence[Card], meaning: Meaning) -> Json:
    yes = [card.number for card in cards if meaning.holds(card.figure)]
    return {"yes": yes, "no": [card.number for card in cards if card.number not in yes]}


def split_view(deck: Deck, meaning: Meaning) -> Json:
    """One question and the two piles that it makes of a deck, for "kelpoly_edu/split.js"."""
    cards = [card_view(card.figure, card.number) for card in deck]
    return {"question": as_question(meaning), "cards": cards} | _split(deck, meaning)


@lru_cache(maxsize=256)
def _better(
    cards: tuple[Card, ...], asked: int, meaning: Meaning | None, topics: tuple[str, ...] | None
) -> Meaning | None:
    """A question that scores more than `meaning` and, so that a child sees why, splits better."""
    figures = [card.figure for card in cards]
    best = choose_question(figures, asked, Random(0), topics=topics) if len(cards) > 1 else None
    if best is None or best.meaning is None or meaning is None:
        return best.meaning if best else None

    def smaller_pile(question: Meaning) -> int:
        return min(map(len, _split(cards, question).values()))

    if smaller_pile(best.meaning) <= smaller_pile(meaning):
        return None
    loss = position_value(figures, asked, topics) - question_value(figures, asked, meaning, topics)
    return best.meaning if loss > 1e-9 else None


def _suggestion(deck: Deck, before: Sequence[Line], meaning: Meaning | None) -> Json | None:
    cards = tuple(referee.remaining(deck, before))
    better = _better(cards, len(before), meaning, deck.topics)
    return {"question": as_question(better)} | _split(cards, better) if better else None


def _wrongly_down(state: State, index: int, count: int) -> set[int]:
    """Cards face down after `count` answers although they agreed with all of them."""
    played = state.rounds[index]
    possible = {card.number for card in referee.remaining(state.deck, played.lines[:count])}
    return possible & state.notes[index].down(played.roles.guesser, count) if count else set()


def _analysis(state: State, index: int, at: int) -> Json:
    lines = state.rounds[index].lines
    meaning = lines[at].meaning
    if meaning is None:
        return {}
    before = referee.remaining(state.deck, lines[:at])
    step = {"split": _split(before, meaning)}
    if not all(line.meaning for line in lines[:at]):
        return step  # The guesser knew something that the referee does not.
    return step | {
        "misturned": sorted(_wrongly_down(state, index, at + 1) - _wrongly_down(state, index, at)),
        "better": _suggestion(state.deck, lines[:at], meaning),
        "needless": at > 0 and len(before) == 1,
    }


def _verdict(state: State, played: Round) -> Json:
    """Whether the card named was sure or a gamble, given the answers."""
    named = next((card for card in state.deck if card.number == played.guess), None)
    if named is None:
        return {"kind": "unknown"}
    for at, line in enumerate(played.lines):
        if not referee.fits(named, line):
            return {"kind": "excluded", "line": at}
    left = referee.remaining(state.deck, played.lines)
    if len(left) == 1:
        return {"kind": "sure"}
    if not all(line.meaning for line in played.lines):
        return {"kind": "unknown"}
    better = _suggestion(state.deck, played.lines, None)
    return {"kind": "gamble", "among": len(left), "better": better}


def replay_view(state: State, index: int) -> Json:
    """A round that is over. A false answer is proved once claimed, or too late to claim."""
    played, notes = state.rounds[index], state.notes[index]
    figure, named = state.figure(played.mystery), state.figure(played.guess)
    searching = still_searching(state, index)
    analysed = figure is not None and not searching
    claims = {claim.line: claim for claim in played.claims}
    settled = notes.closed or played.upheld or (state.variant == TRAINING and not searching)
    exposed = referee.wrong_lines(state, played) if settled else []
    steps = []
    for at, line in enumerate(played.lines):
        step = line_view(line) | (_analysis(state, index, at) if analysed else {})
        if at in claims:
            upheld = claims[at].upheld
            step["claim"] = {True: "upheld", False: "rejected", None: "open"}[upheld]
        if figure and line.meaning and (at in claims or at in exposed):
            proof = prove(line.meaning, figure)
            step["proof"] = {
                "sentence": proof.sentence,
                "wrong": proof.answer != line.answer,
                "card": card_view(figure, played.mystery, marks=proof.marks),
            }
        steps.append(step)
    award = played.award
    return played.roles._asdict() | {
        "index": index,
        "mystery": played.mystery,
        "guess": played.guess,
        "mystery_card": figure and card_view(figure, played.mystery, USUAL_LAYERS),
        "guess_card": named and card_view(named, played.guess, USUAL_LAYERS),
        "award": award and award._asdict(),
        "upheld": played.upheld,
        "searching": searching,
        "prediction": notes.prediction,
        "hints": len(notes.hints),
        "steps": steps,
        "verdict": _verdict(state, played) if analysed else {"kind": "unknown"},
    }
