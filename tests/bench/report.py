import json


def show(title, figures):
    print(f"{title}: {json.dumps(_rounded(figures))}", flush=True)
    return figures


def finish(figures):
    """The last line of every benchmark is JSON."""
    print(json.dumps(_rounded(figures)))


def _rounded(value):
    if isinstance(value, dict):
        return {name: _rounded(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_rounded(item) for item in value]
    return round(value, 2) if isinstance(value, float) else value
