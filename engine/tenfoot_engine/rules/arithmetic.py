"""Sums that several rules share."""


def divide_up(amount: int, divisor: int) -> int:
    return -(-amount // divisor)


def best_plus_worst(modifiers: list[int]) -> int:
    """What modifiers that do not stack come to: the largest bonus and the largest penalty."""
    best = worst = 0
    for modifier in modifiers:
        if modifier > best:
            best = modifier
        elif modifier < worst:
            worst = modifier
    return best + worst
