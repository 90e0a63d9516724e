"""Tables that really play, and time each move until it is on every other screen of the table."""

import asyncio
import time
from collections.abc import Callable
from random import Random

from seat_client import Seat

from classroom_edu.args import Json

LOST_SECONDS = 10.0
"""A move that has not arrived by then counts for this long."""
QUESTIONS = (
    "a-t-il 4 côtés ?",
    "il a un angle droit",
    "est-ce qu'il a des cotés paralèles ?",
    "a-t-il un axe de symétrie ?",
    "tous ses côtés sont égaux ?",
    "ses diagonales sont-elles perpendiculaires ?",
)
CLUES = ("très ancien", "on en voit souvent", "c'est plutôt grand", "dehors")
GUESSES = ("un château", "la girafe", "volcan", "une trottinette")


def _kelpolygones(view: Json, random: Random) -> Json | None:
    phase, role = view["phase"], view["role"]
    if phase == "review" and view["seats"][0] in view["review"]["readers"]:
        return {"action": "ready"}
    if (phase, role) == ("answer", "holder"):
        return {"action": "answer", "yes": random.random() < 0.5}
    if (phase, role) == ("ask", "guesser"):
        question = QUESTIONS[(view["round"]["index"] + len(view["round"]["lines"])) % 6]
        return {"action": "ask", "said": question}
    if (phase, role) == ("name", "guesser"):
        return {"action": "guess", "card": random.randint(1, 20)}
    return None


def _indic(view: Json, random: Random) -> Json | None:
    me = next(number for number, seat in enumerate(view["seats"]) if seat["me"])
    moves: dict[str, Json] = {
        "choose": {"number": random.randint(1, 12)},
        "remove": {"number": 1},
        "play": {},
        "clue": {"text": random.choice(CLUES)},
        "done": {},
        "perform": {},
        "guess": {"seat": me, "text": random.choice(GUESSES)},
        "next": {},
    }
    return next(({"action": name} | moves[name] for name in moves if name in view["can"]), None)


PLAYERS: dict[str, Callable[[Json, Random], Json | None]] = {
    "kelpolygones": _kelpolygones,
    "indic": _indic,
}


async def play(table: list[Seat], game: str, seconds: float, pace: float, seed: int) -> list[float]:
    """The delay of each accepted move, in seconds. A table moves every `pace` s on average."""
    random, delays = Random(seed), []
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        await asyncio.sleep(random.uniform(0, 2 * pace))
        moves = [(seat, PLAYERS[game](seat.view["table"]["view"], random)) for seat in table]
        actor, move = next(((seat, move) for seat, move in moves if move), (None, None))
        if not (actor and move):
            continue
        sent = time.perf_counter()
        try:
            async with asyncio.timeout(LOST_SECONDS):
                if "error" in await actor.call("play", table=actor.view["table"]["id"], **move):
                    continue
                seen = [await seat.first_change_after(sent) for seat in table if seat is not actor]
            delays.append(max(seen) - sent)
        except TimeoutError:
            delays.append(LOST_SECONDS)
    return delays
