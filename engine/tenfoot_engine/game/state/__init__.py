"""The data of a game in play. The procedures that change it are in the folders beside this one."""
