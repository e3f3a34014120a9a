"""Sets the stored ratings beside the equivalent Hit Dice in Daniel R. Collins's Arena.

python benchmarks/arena_ratings.py
"""

from statistics import correlation

from tenfoot.srd.catalog.files import read_ratings

ARENA = {
    "kobold": 1, "goblin": 1, "orc": 1, "skeleton": 1, "stirge": 1, "gnoll": 2, "zombie": 2, "ghoul": 3, "wight": 3,
    "bugbear": 3, "ogre": 4, "wraith": 4, "gargoyle": 5, "owl_bear": 6, "minotaur": 6, "mummy": 6, "troll": 8,
    "carcass_crawler": 9, "medusa": 11, "basilisk": 20, "vampire_8": 25,
}  # fmt: skip


def ranks(values):
    """Ties share their mean rank."""
    ordered = sorted(values)
    return [ordered.index(each) + (ordered.count(each) + 1) / 2 for each in values]


def main():
    ratings = read_ratings()
    levels = [ratings[key]["level"] for key in ARENA]
    ours, theirs = ranks(levels), ranks(list(ARENA.values()))
    for key, level, our_rank, their_rank in zip(ARENA, levels, ours, theirs, strict=True):
        print(f"{key:16} Arena {ARENA[key]:2}, rank {their_rank:4}; level {level:5}, rank {our_rank:4}")
    print(f"Spearman's rank correlation: {correlation(ours, theirs):.2f}")


if __name__ == "__main__":
    main()
