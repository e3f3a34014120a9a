"""The skills that procedures test. A search tests the one that is named for its kind."""

from typing import Final

LISTEN: Final = "listen"
SECRET_DOORS: Final = "secret_doors"
ROOM_TRAPS: Final = "room_traps"
FORCE_DOORS: Final = "open_doors"
PICK_LOCKS: Final = "open_locks"
TREASURE_TRAPS: Final = "treasure_traps"
TESTED: Final = (LISTEN, SECRET_DOORS, ROOM_TRAPS, FORCE_DOORS, PICK_LOCKS, TREASURE_TRAPS)
