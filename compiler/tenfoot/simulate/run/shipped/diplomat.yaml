description: Talks to whoever will listen, and starts a fight only when nothing else is left.
like: standard
meeting:
  - {do: attack, if: stuck and at_home}
  - {do: leave, if: peaceful}
  - {do: leave, if: cannot_hurt}
  - {do: attack, if: wanted and not at_home}
  - {do: parley, if: not foes_undead}
  - charm
  - {do: wait, if: uncertain}
  - {do: leave, if: uncertain}
  - {do: leave, if: can_talk and faster}
  - {do: leave, if: friends}
  - {do: leave, if: wandering and faster}
  - {do: leave, if: threat > 150% and not foes_surprised}
  - attack
