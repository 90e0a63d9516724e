"""The computer's average net score by deck and level, and the time that it takes to choose."""

import argparse
import json
import time
from random import Random

from kelpoly_edu.deck import DECK_KEYS, Deck, named_deck
from kelpoly_edu.figure import Figure
from kelpoly_edu.strategy import LEVELS, choose_question


def measure(deck: Deck, level: int, rounds: int) -> dict[str, float]:
    """Plays `rounds` rounds with each card as the mystery card."""
    rng = Random(level)
    net = questions = found = 0.0
    times = []
    for mystery in deck.figures * rounds:
        left, asked = deck.figures, 0
        while True:
            # Moved copies share no cached fact with earlier choices, so every choice is cold.
            shift = rng.random()
            fresh = [Figure((x + shift, y) for x, y in figure.vertices) for figure in left]
            start = time.perf_counter()
            question = choose_question(fresh, asked, rng, level, deck.topics)
            times.append(time.perf_counter() - start)
            if question is None:
                break
            left = [f for f in left if question.answer(f) == question.answer(mystery)]
            asked += 1
        # The expected result of naming one of the cards left, free of the luck of the draw.
        found += 1 / len(left)
        net += (6 - asked) * (2 / len(left) - 1)
        questions += asked
    played = rounds * len(deck)
    return {
        "net": net / played,
        "questions": questions / played,
        "found": found / played,
        "slowest_ms": 1000 * max(times),
    }


def main() -> None:
    """Prints one line for each deck and level."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=25, help="rounds for each mystery card")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    results = {
        key: {level: measure(named_deck(key), level, args.rounds) for level in LEVELS}
        for key in DECK_KEYS
    }
    if args.json:
        print(json.dumps(results))
        return
    print("deck      level  net points  questions  found  slowest choice")
    for key, levels in results.items():
        for level, row in levels.items():
            print(
                f"{key:<9} {level:>5}  {row['net']:>10.2f}  {row['questions']:>9.2f}  "
                f"{row['found']:>5.0%}  {row['slowest_ms']:>11.1f} ms"
            )


if __name__ == "__main__":
    main()
