"""How far the party has come out of doors."""

from tenfoot_engine.model.struct import struct


@struct
class Journey:
    towards: str = ""  # the key of the square whose ground it is partway across
    covered: int = 0  # turns of that crossing
    length: int = 0  # the turns that all of it takes, at the last pace
    day_left: int = 0  # turns of travel before the next day's checks
    turns_unrested: int = 0  # of travel, since a day of rest
    force_marched: bool = False  # since a day of rest
