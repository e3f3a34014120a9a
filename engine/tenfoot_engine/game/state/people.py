"""What people remember, and the conversation that is open. The rest of their state is in built-in flags."""

from dataclasses import field

from tenfoot_engine.model.struct import struct
from tenfoot_engine.rules.creatures import Creature


@struct
class PersonMemory:
    body: Creature | None = None  # while they are not with a room's monsters or the party; rolled when first needed
    met: bool = False
    talked: bool = False
    attacked: bool = False
    gifts: int = 0  # their value, in the smallest coin
    refused_on: int = -1  # the day on which they last refused an offer of work
    quit: bool = False  # they will not serve again


@struct
class People:
    memories: dict[str, PersonMemory] = field(default_factory=dict)
    applicants: list[str] = field(default_factory=list)  # rolled retainers; their bodies are in `memories`
    talking_to: str = ""
    ill_will: bool = False  # an applicant has spread it, which takes 1 from every hiring roll
    loyalty_due: bool = False  # the party has come home, and its retainers have yet to decide

    def memory(self, person_id: str) -> PersonMemory:
        """The person's memory, created if there is none."""
        if person_id not in self.memories:
            self.memories[person_id] = PersonMemory()
        return self.memories[person_id]

    def recall(self, person_id: str) -> PersonMemory:
        """The person's memory, or a blank one that is not stored."""
        return self.memories.get(person_id) or PersonMemory()
