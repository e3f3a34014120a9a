"""The skills that the engine checks. Each kind of search uses the skill with the same name."""

from typing import Final

LISTEN: Final = "listen"
SECRET_DOORS: Final = "secret_doors"
ROOM_TRAPS: Final = "room_traps"
FORCE_DOORS: Final = "open_doors"
PICK_LOCKS: Final = "open_locks"
TREASURE_TRAPS: Final = "treasure_traps"
MOVE_SILENTLY: Final = "move_silently"
CHECKED_SKILLS: Final = (MOVE_SILENTLY, LISTEN, SECRET_DOORS, ROOM_TRAPS, FORCE_DOORS, PICK_LOCKS, TREASURE_TRAPS)
