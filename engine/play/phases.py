"""Starts a phase. One that needs no decision is carried out at once."""

from typing import Any

from ..rules import model
from .announce import AnnounceStep
from .auction import AuctionStep
from .choose import ChooseStep
from .exchange import DiscardStep, RevealStep, TakeStep
from .position import Position
from .roll import RollStep
from .step import Step, assign, in_turn
from .tricks import TricksStep

_STEPS: dict[type[model.Phase], type[Step[Any]]] = {
    model.Auction: AuctionStep,
    model.Choose: ChooseStep,
    model.Take: TakeStep,
    model.Discard: DiscardStep,
    model.Reveal: RevealStep,
    model.Announce: AnnounceStep,
    model.Tricks: TricksStep,
    model.Roll: RollStep,
}


def start(phase: model.Phase, position: Position) -> Step[Any] | None:
    if not phase.when.run(position):
        return None
    match phase:
        case model.Move():
            for seat in in_turn(phase, position):
                position.move(phase.cards.run(position, seat), phase.to.zone, position.owner(phase.to, seat))
        case model.Show():
            position.show(phase.cards.run(position))
        case model.Assign():
            assign(position, phase.assignments)
        case model.End():
            position.has_ended = True
        case _:
            return _STEPS[type(phase)](phase, position)
    return None
