"""Ids that differ between osrlib 2.0.0 and Tenfoot. `nox -s interop` checks them against osrlib's catalogs."""

# These map osrlib's id to Tenfoot's.
MONSTERS = {f"{name}_monster": name for name in ("dwarf", "elf", "halfling", "invisible_stalker")} | {
    f"{element}_elemental_{size}": f"{element}_elemental_{hit_dice}"
    for element in ("air", "earth", "fire", "water")
    for size, hit_dice in (("lesser", 8), ("intermediate", 12), ("greater", 16))
}
ITEMS = {
    "oil_flask": "oil",
    "ring_of_protection": "ring_of_protection_plus_1",
    "ring_of_protection_5_radius": "ring_of_protection_plus_1_5_radius",
    **{f"ring_of_controlling_{what}": f"ring_of_control_{what}" for what in ("animals", "humans", "plants")},
    "spell_scroll_1": "scroll_of_1_spell",
    **{f"spell_scroll_{count}": f"scroll_of_{count}_spells" for count in (2, 3, 5, 7)},
}
_SHARED_CONDITIONS = (
    "afraid asleep blind charmed confused diseased entangled exhausted feebleminded invisible paralysed poisoned"
)
CONDITIONS = {name: name for name in (*_SHARED_CONDITIONS.split(), "silenced", "turned", "weakened")} | {
    "averted_eyes": "averting",
    "lycanthropy_incubation": "lycanthropy",
}
DEATHS = {"dead": "death", "petrified": "petrification"}  # conditions in osrlib, causes of death in Tenfoot
DAMAGE_KEYS = ("silver", "magic", "fire", "cold", "holy")
ELEMENTS = ("fire", "cold", "lightning", "acid", "gas", "poison", "steam")
DIE_SIZES = (2, 3, 4, 6, 8, 10, 12, 20, 100)
RECIPIENTS = {"@party": "each", "@first": "first"}

# Markers that an export writes for things osrlib cannot express, so that an import can restore them.
SEALED_FLAG = "tenfoot.sealed"  # a flag that is never set
ITEM_COUNT_GUIDANCE = "This needs {} of the item."  # a gate's guidance text
CATALOG_PAGE = "Tenfoot catalog"  # the `page` of a monster that only Tenfoot's catalog has


def reverse(ids: dict[str, str]) -> dict[str, str]:
    return {ours: theirs for theirs, ours in ids.items()}
