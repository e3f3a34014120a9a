"""Arithmetic helpers shared by several rules."""


def divide_up(amount: int, divisor: int) -> int:
    return -(-amount // divisor)


def best_plus_worst(modifiers: list[int]) -> int:
    """Combine modifiers that do not stack: the largest bonus plus the largest penalty."""
    best = worst = 0
    for modifier in modifiers:
        if modifier > best:
            best = modifier
        elif modifier < worst:
            worst = modifier
    return best + worst
