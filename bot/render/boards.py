"""An uploaded board in words."""

from textwrap import shorten

from rules.board.economy import income
from rules.board.model import Board
from rules.editions import editions
from rules.wording import counted, heading

BRIEF = 160  # characters of one thing left out


def board_facts(board: Board) -> dict[str, object]:
    places = board.places.values()
    return {
        "land": sum(not place.sea for place in places),
        "sea": sum(place.sea for place in places),
        "borders": sum(len(place.neighbours) for place in places) // 2,
        "victory_cities": sum(bool(place.victory_city) for place in places),
        "outlines": sum(bool(place.outline) for place in places),
        "income": income(board, lambda zone: board.places[zone].owner),
        "left_out": list(board.left_out),
    }


def board_lines(board: Board, brief: bool = True) -> list[str]:
    places = board.places.values()
    seas, drawn = sum(p.sea for p in places), sum(bool(p.outline) for p in places)
    counts = (
        counted(len(places) - seas, "territory", "territories"),
        counted(seas, "sea zone"),
        counted(sum(len(place.neighbours) for place in places) // 2, "border"),
        counted(sum(bool(p.victory_city) for p in places), "victory city", "victory cities"),
        counted(drawn, "outline") if drawn else "no outlines",
    )
    earned = income(board, lambda zone: board.places[zone].owner)
    names = {id: power.name for id, power in board.roster.items()}
    names |= {id: f"{names[t.power]} {t.theatre.title()}" for id, t in board.treasuries.items()}
    return [
        f"{board.name}, by the rules of {editions()[board.edition].name}.",
        f"{', '.join(counts)}.",
        f"Income: {', '.join(f'{names[id]} {ipcs}' for id, ipcs in earned.items())}.",
        *left_out_lines(board, brief),
    ]


def left_out_lines(board: Board, brief: bool = False) -> list[str]:
    shown = [shorten(line, BRIEF, placeholder=" …") if brief else line for line in board.left_out]
    lines = ["", heading("Not carried over"), *(f"· {line}" for line in shown)]
    lines += ["The board's file and /rules sheet have the whole list."] * (
        tuple(shown) != board.left_out
    )
    return lines if shown else []
