"""What it means for today's output to suit a program that was written against a release."""

import json


def as_known_to(old, new):
    """`new` without the keys that `old` lacks, at any depth: a later release may add keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_known_to(old[key], value) for key, value in new.items() if key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [as_known_to(*pair) for pair in zip(old, new)]
    return new


def without(value, keys):
    """Drops these keys at any depth."""
    if isinstance(value, dict):
        return {key: without(inner, keys) for key, inner in value.items() if key not in keys}
    return [without(inner, keys) for inner in value] if isinstance(value, list) else value


def json_values(text):
    """What a command printed: one value on many lines, or a value a line."""
    try:
        return [json.loads(text)]
    except json.JSONDecodeError:
        return [json.loads(line) for line in text.splitlines()]
