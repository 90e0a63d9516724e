"""One game on paper, and the ways of typing it."""

HEADINGS = ["Tour", "Cache la carte", "Devine", "Question", "Réponse"]
HEADINGS += ["Carte proposée", "Carte mystère", "Réclamation"]
QUESTIONS = [
    "Est-ce un carré ?",
    "A-t-il 4 côtés ?",
    "Est-il convexe ?",
    "Un losange ?",
    "Isocèle ?",
]
# Holder, guesser, questions, card named, mystery card, claim.
ROUNDS = [
    ("Zoé", "Maël", 2, 5, 5, ""),  # Maël 4
    ("Maël", "Inès", 5, 8, 2, "refusée"),  # Maël 1
    ("Inès", "Zoé", 1, 11, 11, ""),  # Zoé 5
    ("Inès", "Maël", 3, 6, 16, ""),  # Inès 3
    ("Maël", "Zoé", 4, 13, 13, ""),  # Zoé 2
    ("Zoé", "Inès", 2, 19, 3, "acceptée"),  # Inès 10
]
RESULT = {"totals": {"Zoé": 7, "Maël": 5, "Inès": 13}, "winners": ["Inès"]}


def rows(
    rounds=ROUNDS, *, names_on=None, cards_on=None, answers=("OUI", "NON"), tour="{}", card="{}"
):
    """`names_on` and `cards_on` index the one line of a round that has them; None is all."""
    table = [list(HEADINGS)]
    for number, (holder, guesser, count, guess, mystery, claim) in enumerate(rounds, 1):
        for at in range(count):
            start = [tour.format(number), holder, guesser]
            end = [card.format(guess), card.format(mystery), claim]
            table.append(
                [
                    *(start if names_on is None or at == names_on % count else [""] * 3),
                    QUESTIONS[at % 5],
                    answers[(number + at) % 2],
                    *(end if cards_on is None or at == cards_on % count else [""] * 3),
                ]
            )
    return table


def changed(line, column, value, table=None):
    """`line` is counted as the user sees it."""
    table = table or rows()
    table[line - 1][column] = value
    return table
